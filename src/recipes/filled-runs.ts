import { MARKED, type MarkLayer } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { OFF, range } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Draft, Recipe, Workshop } from "../puzzle/recipe.js";
import { orbit } from "../puzzle/symmetry.js";
import { plainClue, type RingClue } from "../rules/ring-clues.js";
import { grown, isEvenlySpread, keepsWall, regrown, type Shading, scattered } from "./growth.js";
import { huddles, needsSides } from "./judging.js";

const MOST_PARTS = 4;

interface Layers {
  readonly clues: ClueLayer<RingClue>;
  readonly fill: MarkLayer;
}

/** One way to cut the wall round a clue into runs: their lengths, and the digit of each of the ring's places, or 0. */
interface Cut {
  readonly lengths: readonly number[];
  readonly digits: readonly number[];
}

/** Every cut of a ring that keeps the digits already `written`. */
function cutsOf(ring: readonly number[], wall: Shading, written: readonly number[]): Cut[] {
  const cuts: Cut[] = [];
  const extend = (first: number, done: number, lengths: number[], digits: number[]): void => {
    const at = (step: number): number => (first + step) % 8;
    if (done === 8) {
      const meetsItself = lengths.length > 1 && digits[first] > 0 && digits[first] === digits[at(7)];
      if (!meetsItself) cuts.push({ lengths: [...lengths].sort(), digits });
    } else if (!wall[ring[at(done)]]) extend(first, done + 1, lengths, digits);
    for (
      let length = 1;
      done + length <= 8 && wall[ring[at(done + length - 1)]] && lengths.length < MOST_PARTS;
      length++
    ) {
      const places = range(length, done).map(at);
      if (digits[at(done + 7)] === length || places.some((place) => (written[ring[place]] || length) !== length))
        continue;
      extend(
        first,
        done + length,
        [...lengths, length],
        digits.map((digit, place) => (places.includes(place) ? length : digit)),
      );
    }
  };
  const gap = ring.findIndex((cell) => !wall[cell]);
  for (const first of gap < 0 ? range(8) : [gap])
    extend(
      first,
      0,
      [],
      ring.map(() => 0),
    );
  return cuts;
}

interface Filling {
  readonly written: readonly number[];
  readonly clues: ReadonlyMap<number, RingClue>;
}

/** Gives clues to those cells of `wanted` that can have one, keeping the digits of `before` where it can. */
function filled(workshop: Workshop, wall: Shading, wanted: readonly number[], before: readonly number[]): Filling {
  const { grid, random, symmetry } = workshop;
  const withClue = (filling: Filling | undefined, cell: number): Filling | undefined => {
    if (filling === undefined || wall[cell]) return undefined;
    const ring = grid.ring(cell);
    const changes = ({ digits }: Cut): number =>
      ring.filter((other, place) => before[other] > 0 && before[other] !== digits[place]).length;
    const cuts = random.shuffled(cutsOf(ring, wall, filling.written)).sort((a, b) => changes(a) - changes(b));
    if (cuts.length === 0) return undefined;
    const written = [...filling.written];
    for (const [place, other] of ring.entries()) if (other !== OFF) written[other] = cuts[0].digits[place];
    return { written, clues: new Map(filling.clues).set(cell, plainClue(cuts[0].lengths)) };
  };
  let filling: Filling = { written: grid.cells.map(() => 0), clues: new Map() };
  for (const cell of wanted) {
    if (!filling.clues.has(cell)) filling = orbit(grid, symmetry, cell).reduce(withClue, filling) ?? filling;
  }
  workshop.spend(30 * wanted.length);
  return filling;
}

function draftOf(layers: Layers, workshop: Workshop, wall: Shading, { written, clues }: Filling): Draft {
  const { grid, random } = workshop;
  const tokens = grid.cells.map((cell) => (wall[cell] ? String(written[cell] || MARKED) : NOTHING));
  return {
    puzzle: workshop.puzzle({ [layers.clues.field]: grid.cells.map((cell) => clues.get(cell)?.join() ?? NOTHING) }),
    solution: { [layers.fill.name]: tokens },
    repair(cells, rival) {
      const centre = random.pick(cells);
      const near = random.shuffled([centre, ...grid.around(centre)]);
      const sites = [...clues.keys()];
      const isFree = (cell: number): boolean =>
        !wall[cell] && ![cell, ...grid.neighbours[cell]].some((other) => clues.has(other));
      for (const cell of rival === undefined ? [] : near.filter(isFree)) {
        const more = filled(workshop, wall, [...sites, cell], written);
        if (more.clues.size > clues.size) return draftOf(layers, workshop, wall, more);
      }
      const stays = sites.filter((cell) => !near.includes(cell) || (rival !== undefined && random.chance(0.8)));
      const changed = random.chance(0.5)
        ? wall
        : regrown(workshop, wall, centre, { admits: keepsWall, barred: new Set(stays) });
      const kept = written.map((digit, cell) => (near.includes(cell) ? 0 : digit));
      return draftOf(layers, workshop, changed, filled(workshop, changed, stays, kept));
    },
  };
}

/** For a wall whose runs round a clue are written in digits. A clue that goes takes digits along, so none is spare. */
export function filledRunsRecipe(layers: Layers): Recipe {
  return {
    symmetric: true,
    refuses: needsSides(4),
    draft(workshop) {
      const planted = scattered(workshop, workshop.grid.size * 0.12);
      const wall = grown(workshop, [], { admits: keepsWall, barred: planted });
      return draftOf(layers, workshop, wall, filled(workshop, wall, [...planted], []));
    },
    accepts(solved) {
      const { grid, puzzle } = solved;
      const digits = solved.tokens(layers.fill).map(Number);
      const runsTouch = grid.edges.some(([a, b]) => digits[a] > 0 && digits[b] > 0 && digits[a] !== digits[b]);
      return (
        runsTouch &&
        isEvenlySpread(grid, solved.marked(layers.fill)) &&
        huddles(puzzle) <= 1 &&
        puzzle.clues(layers.clues).length <= 1 + grid.size * 0.22
      );
    },
  };
}
