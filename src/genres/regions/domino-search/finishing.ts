import type { Board, Marks } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { Puzzle, tokenAt } from "../../../puzzle/puzzle.js";
import type { Draft, Workshop } from "../../../puzzle/recipe.js";
import { withMarks } from "../../../recipes/drawn-marks.js";
import { rubbedOutNear } from "../../../recipes/redraw.js";
import { cut, emptyCellsApart, inDominoes, pips } from "./rules.js";

const RETILINGS_PER_CELL = 10;

type Pair<T> = readonly [T, T];

interface Dealt {
  readonly tiling: Board;
  readonly tokens: readonly string[];
  /** The cells of the places that no domino was left for. */
  readonly unfilled: readonly number[];
}

export function fullSet(digits: readonly string[]): Pair<string>[] {
  return digits.flatMap((high, at) => digits.slice(0, at + 1).map((low) => [low, high] as const));
}

/** Deals as many dominoes to the places of a tiling as can agree with the setter's numbers. Each tries `before` first. */
function dealt(
  workshop: Workshop,
  start: Puzzle,
  tiling: Board,
  set: readonly Pair<string>[],
  before: readonly string[],
): Dealt {
  const { grid, random } = workshop;
  const places = random.shuffled(grid.edges.filter((_, edge) => !tiling.marked(cut)[edge]));
  const fits = (cells: readonly number[], halves: Pair<string>): boolean =>
    cells.every((cell, half) => [NOTHING, halves[half]].includes(tokenAt(start, pips.field, cell)));
  const all = set.flatMap(([a, b], domino) => [[a, b] as const, [b, a] as const].map((halves) => ({ domino, halves })));
  const options = places.map((cells) => {
    const isAsBefore = ({ halves }: (typeof all)[number]): number =>
      Number(cells.every((cell, half) => before[cell] === halves[half]));
    return random
      .shuffled(all.filter(({ halves }) => fits(cells, halves)))
      .sort((a, b) => isAsBefore(b) - isAsBefore(a));
  });
  workshop.spend(places.length * set.length);
  const holders = new Map<number, { place: number; halves: Pair<string> }>();
  const seat = (place: number, tried: Set<number>): boolean => {
    const free = options[place].find(({ domino }) => !holders.has(domino));
    const taken =
      free ??
      options[place].find(
        ({ domino }) => !tried.has(domino) && seat(holders.get(domino)?.place ?? place, tried.add(domino)),
      );
    if (taken !== undefined) holders.set(taken.domino, { place, halves: taken.halves });
    return taken !== undefined;
  };
  const isKept = (place: number): number => Number(places[place].every((cell) => before[cell] !== undefined));
  const order = [...places.keys()].sort((a, b) => isKept(b) - isKept(a));
  const unfilled = order.filter((place) => !seat(place, new Set())).flatMap((place) => places[place]);
  const tokens = grid.cells.map(() => NOTHING);
  for (const { place, halves } of holders.values())
    for (const half of [0, 1]) tokens[places[place][half]] = halves[half];
  return { tiling, tokens, unfilled };
}

/** Numbers the setter's empty cells so that the grid holds the full set. Cells that are left over are those furthest out. */
export function completedSet(
  workshop: Workshop,
  { puzzle: start, marks }: Board,
  digits: readonly number[],
): Draft | undefined {
  const { genre, grid, random } = workshop;
  const set = fullSet(digits.map(String));
  const offCentre = (cell: number): number =>
    tokenAt(start, pips.field, cell) !== NOTHING
      ? -1
      : Math.hypot(grid.x(cell) + 0.5 - grid.width / 2, grid.y(cell) + 0.5 - grid.height / 2) + random.next();
  const ranked = grid.cells.map((cell) => ({ cell, far: offCentre(cell) })).sort((a, b) => a.far - b.far);
  const used = new Set(ranked.slice(0, 2 * set.length).map(({ cell }) => cell));
  const shape = { [pips.field]: grid.cells.map((cell) => (used.has(cell) ? "0" : NOTHING)) };
  const tiled = withMarks(
    new Puzzle({ ...genre, rules: [emptyCellsApart, inDominoes], lemmas: [] }, grid, shape),
    marks,
  );
  const drafted = (wanted?: Marks, before: readonly string[] = []): Draft | undefined => {
    const deal = (sketch?: Marks): Dealt | undefined => {
      const tiling = workshop.complete(tiled, sketch);
      return tiling && dealt(workshop, start, tiling, set, before);
    };
    let best = deal(wanted);
    for (let tries = 0; best && best.unfilled.length > 0 && tries < RETILINGS_PER_CELL * grid.size; tries++) {
      const centre = random.pick(random.chance(0.5) ? best.unfilled : grid.cells);
      const next = deal(rubbedOutNear(best.tiling, centre, random.between(1, 2)));
      if (next && next.unfilled.length <= best.unfilled.length) best = next;
    }
    if (best === undefined || best.unfilled.length > 0) return undefined;
    const { tiling, tokens } = best;
    return {
      puzzle: start.withFields({ [pips.field]: tokens }),
      solution: tiling.marks,
      repair(cells) {
        const centre = random.pick(cells);
        const kept = [...tokens];
        for (const cell of [centre, random.pick(grid.cells), random.pick(grid.cells)]) delete kept[cell];
        return drafted(rubbedOutNear(tiling, centre, random.below(2)), kept);
      },
    };
  };
  return drafted();
}
