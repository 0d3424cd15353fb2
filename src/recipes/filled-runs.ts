import { MARKED, type MarkLayer } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { OFF, range } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Draft, Recipe, Workshop } from "../puzzle/recipe.js";
import { orbit } from "../puzzle/symmetry.js";
import { plainClue, type RingClue } from "../rules/ring-clues.js";
import { type Growth, grown, isEvenlySpread, regrown, type Shading, scattered, shareShaded } from "./growth.js";
import { huddles, needsSides } from "./judging.js";

import { looseCells, wallGrowth } from "./wall.js";

const MOST_PARTS = 4;
const CHANGES_TRIED = 3;
const CLUE_SHARE = { easy: 0.22, medium: 0.2, hard: 0.15, expert: 0.14 };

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
    const cuts = random.shuffled(cutsOf(ring, wall, filling.written));
    // Two cuts that show the same clue would be two solutions, unless a later clue tells them apart.
    const twins = ({ lengths }: Cut): number => cuts.filter((other) => other.lengths.join() === lengths.join()).length;
    const [best] = cuts
      .map((cut) => ({ cut, cost: 9 * changes(cut) + Math.min(2, twins(cut)) }))
      .sort((a, b) => a.cost - b.cost);
    if (best === undefined) return undefined;
    const written = [...filling.written];
    for (const [place, other] of ring.entries()) if (other !== OFF) written[other] = best.cut.digits[place];
    return { written, clues: new Map(filling.clues).set(cell, plainClue(best.cut.lengths)) };
  };
  let filling: Filling = { written: grid.cells.map(() => 0), clues: new Map() };
  for (const cell of wanted) {
    if (!filling.clues.has(cell)) filling = orbit(grid, symmetry, cell).reduce(withClue, filling) ?? filling;
  }
  workshop.spend(30 * wanted.length);
  return filling;
}

function draftOf(
  layers: Layers,
  workshop: Workshop,
  growth: Growth,
  wall: Shading,
  { written, clues }: Filling,
): Draft {
  const { grid, random } = workshop;
  const tokens = grid.cells.map((cell) => (wall[cell] ? String(written[cell] || MARKED) : NOTHING));
  return {
    puzzle: workshop.puzzle({ [layers.clues.field]: grid.cells.map((cell) => clues.get(cell)?.join() ?? NOTHING) }),
    solution: { [layers.fill.name]: tokens },
    repair(cells, rival) {
      const centre = random.pick(cells);
      const near = random.shuffled([centre, ...grid.around(centre)]);
      // The clues far from the change go first, so that they keep their digits.
      const isTouched = (cell: number): number => Number(grid.around(cell).some((other) => near.includes(other)));
      const sites = [...clues.keys()].sort((a, b) => isTouched(a) - isTouched(b));
      const isFree = (cell: number): boolean =>
        !wall[cell] && ![cell, ...grid.neighbours[cell]].some((other) => clues.has(other));
      const movesWall = rival !== undefined && rival.marked(layers.fill)[centre] !== wall[centre];
      const hasRoom = clues.size < grid.size * CLUE_SHARE[workshop.level ?? "medium"];
      for (const cell of movesWall && hasRoom ? near.filter(isFree) : []) {
        const more = filled(workshop, wall, [...sites, cell], written);
        if (more.clues.size > clues.size) return draftOf(layers, workshop, growth, wall, more);
      }
      const kept = written.map((digit, cell) => (near.includes(cell) ? 0 : digit));
      const changes = range(movesWall ? CHANGES_TRIED : 1).map(() => {
        const stays = sites.filter((cell) => !near.includes(cell) || (rival !== undefined && random.chance(0.8)));
        const keepsWall = !movesWall && random.chance(0.5);
        const changed = keepsWall
          ? wall
          : regrown(workshop, wall, random.pick(near), { ...growth, barred: new Set(stays) });
        const moved =
          stays.length < sites.length ? near.filter((cell) => !changed[cell] && !clues.has(cell)).slice(0, 1) : [];
        const filling = filled(workshop, changed, [...stays, ...moved], kept);
        const shifts = grid.cells.filter((cell) => changed[cell] !== wall[cell]).length;
        return { changed, filling, cost: looseCells(workshop, changed, filling.clues.keys()) + shifts / 10 };
      });
      const [best] = changes.sort((a, b) => a.cost - b.cost);
      return draftOf(layers, workshop, growth, best.changed, best.filling);
    },
  };
}

/** For a wall whose runs round a clue are written in digits. A clue that goes takes digits along, so none is spare. */
export function filledRunsRecipe(layers: Layers): Recipe {
  return {
    symmetric: true,
    refuses: needsSides(4),
    draft(workshop) {
      const planted = scattered(workshop, workshop.grid.size * (CLUE_SHARE[workshop.level ?? "medium"] - 0.05));
      const growth = wallGrowth(workshop, planted);
      const wall = grown(workshop, [], growth);
      return draftOf(layers, workshop, growth, wall, filled(workshop, wall, [...planted], []));
    },
    accepts(solved) {
      const { grid, puzzle } = solved;
      const digits = solved.tokens(layers.fill).map(Number);
      const runsTouch = grid.edges.some(([a, b]) => digits[a] > 0 && digits[b] > 0 && digits[a] !== digits[b]);
      return (
        runsTouch &&
        shareShaded(solved.marked(layers.fill)) >= 0.5 &&
        isEvenlySpread(grid, solved.marked(layers.fill)) &&
        huddles(puzzle) <= 1 + grid.size / 50 &&
        puzzle.clues(layers.clues).length <= 1 + grid.size * 0.22
      );
    },
  };
}
