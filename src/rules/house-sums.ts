// The rule of 45. A house is a row, column or region that holds each of 1 to N once, so its sum is known.
import { type Automaton, DEAD } from "../propagators/diagram.js";
import { listed } from "../puzzle/listed.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Constraint, defineLemma, type Scope } from "../puzzle/rule.js";
import { cellsNamed } from "../techniques/names.js";
import { sumOf } from "../techniques/sums/arithmetic.js";
import type { Technique } from "../techniques/technique.js";
import type { SumGroup } from "./distinct-sums.js";
import { bandsOf, latinNumbers } from "./latin-squares.js";
import type { Group } from "./line-contents.js";
import { postDiagram } from "./line-pattern.js";

const MOST_CELLS = 6;
const LARGEST_SIDE = 16;

/** Some houses set against the cages that nearly cover them. Its `cells` are the innies and then the outies. */
export interface HouseSum extends Scope {
  /** Such as "rows 1 to 3". */
  readonly name: string;
  readonly houses: number;
  readonly area: readonly number[];
  readonly areaTotal: number;
  readonly cages: readonly Required<SumGroup>[];
  /** The cells of the houses that those cages miss, and the cells of the cages that lie outside. */
  readonly innies: readonly number[];
  readonly outies: readonly number[];
  /** The sum of the innies less that of the outies. */
  readonly balance: number;
}

export interface SummedHouses {
  /** The regions that are houses. Rows and columns always are. */
  regions(puzzle: Puzzle): readonly Group[];
  /** The cages whose sum is stated. */
  cages(puzzle: Puzzle): readonly Required<SumGroup>[];
}

/** Each region, and each two or three that hang together. */
function regionAreas({ grid }: Puzzle, regions: readonly Group[]): Group[] {
  const regionAt = new Map(regions.flatMap(({ cells }, index) => cells.map((cell) => [cell, index])));
  const beside = regions.map(
    ({ cells }) => new Set(cells.flatMap((cell) => grid.neighbours[cell].flatMap((next) => regionAt.get(next) ?? []))),
  );
  const sets = new Map<string, number[]>();
  for (const [middle, others] of beside.entries()) {
    for (const first of others) {
      for (const second of others) {
        const set = [...new Set([middle, first, second])].sort((a, b) => a - b);
        sets.set(set.join(), set);
      }
    }
  }
  return [...sets.values()].map((set) => ({
    cells: set.flatMap((index) => regions[index].cells),
    name: listed(set.map((index) => regions[index].name)),
  }));
}

/** The ways to balance an area: with the cages inside it, with all that meet it, or with those that lie mostly inside. */
function balancesOf(area: Group, cageAt: readonly Required<SumGroup>[], side: number): HouseSum[] {
  const inside = new Set(area.cells);
  const met = [...new Set(area.cells.flatMap((cell) => cageAt[cell] ?? []))];
  const shares = met.map(({ cells }) => cells.filter((cell) => inside.has(cell)).length / cells.length);
  const houses = area.cells.length / side;
  const areaTotal = (houses * side * (side + 1)) / 2;
  return [1, 0, 0.5].flatMap((least): HouseSum | [] => {
    const cages = met.filter((_, index) => shares[index] >= least);
    const innies = area.cells.filter((cell) => !cages.includes(cageAt[cell]));
    const outies = cages.flatMap(({ cells }) => cells.filter((cell) => !inside.has(cell)));
    const cells = [...innies, ...outies];
    if (cages.length === 0 || cells.length === 0 || cells.length > MOST_CELLS) return [];
    const balance = areaTotal - sumOf(cages.map(({ total }) => total));
    return { cells, name: area.name, houses, area: area.cells, areaTotal, cages, innies, outies, balance };
  });
}

/** Of those that speak of the same cells, only the one with the least to add up is kept. */
function houseSumsOf(puzzle: Puzzle, { regions, cages }: SummedHouses): HouseSum[] {
  const { width, height } = puzzle.grid;
  if (width !== height || width > LARGEST_SIDE) return [];
  const cageAt: Required<SumGroup>[] = [];
  for (const cage of cages(puzzle)) for (const cell of cage.cells) cageAt[cell] = cage;
  const whole = regions(puzzle).filter(({ cells }) => cells.length === width);
  const areas = [...bandsOf(puzzle), ...regionAreas(puzzle, whole)];
  const sums = new Map<string, HouseSum>();
  for (const area of areas.sort((a, b) => a.cells.length - b.cells.length)) {
    for (const sum of balancesOf(area, cageAt, width)) {
      const key = [sum.innies, sum.outies]
        .map((cells) => cells.toSorted().join())
        .sort()
        .join(" ");
      if (!sums.has(key)) sums.set(key, sum);
    }
  }
  return [...sums.values()];
}

/** An outie x counts as N + 1 − x, so that the state only grows. */
function balancing({ cells, innies, outies, balance }: HouseSum, side: number): Automaton {
  const total = balance + outies.length * (side + 1);
  return {
    length: cells.length,
    symbols: side,
    step(sum, symbol, position) {
      const next = sum + (position < innies.length ? symbol + 1 : side - symbol);
      return next > total ? DEAD : next;
    },
    accepts: (sum) => sum === total,
  };
}

/** What the totals of cages say of the few cells by which they differ from whole houses. */
export function houseSums({ techniques, ...houses }: SummedHouses & { techniques: readonly Technique[] }): Constraint {
  return defineLemma<HouseSum>({
    id: "house-sums",
    forHardPuzzles: true,
    techniques,
    scopes: (puzzle) => puzzle.once(houses, () => houseSumsOf(puzzle, houses)),
    says({ name, innies, outies, balance }, puzzle) {
      const [inner, outer] = [innies, outies].map((cells) => cellsNamed(puzzle, cells));
      const what = outies.length === 0 ? inner : innies.length === 0 ? outer : `${inner} less ${outer}`;
      return `the sum of ${name} leaves ${innies.length === 0 ? -balance : balance} for ${what}`;
    },
    encode(model, sum) {
      const side = model.grid.width;
      const key = `house-sum ${side} ${sum.innies.length} ${sum.outies.length} ${sum.balance}`;
      postDiagram(model, latinNumbers, sum.cells, { key, automaton: balancing(sum, side) });
    },
  });
}
