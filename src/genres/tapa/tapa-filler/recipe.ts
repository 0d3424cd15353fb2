import { MARKED, type MarkLayer } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { OFF, range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { orbit } from "../../../puzzle/symmetry.js";
import { grown, isEvenlySpread, reshaded, type Shading, scattered, shareShaded } from "../../../recipes/growth.js";
import { huddles, needsSides } from "../../../recipes/judging.js";
import { plainClue, type RingClue } from "../../../rules/ring-clues.js";

import { looseCells, wallGrowth } from "../wall-recipe.js";

const MOST_PARTS = 4;
const CHANGES_TRIED = 5;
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

/** Gives clues to those cells of `wanted` that can have one, keeping the digits of `before` where it can, and all of those round the `untouched` clues. */
function filled(
  workshop: Workshop,
  wall: Shading,
  wanted: readonly number[],
  before: readonly number[],
  untouched: Filling["clues"] = new Map(),
): Filling {
  const { grid, random, symmetry } = workshop;
  const withClue = (filling: Filling | undefined, cell: number): Filling | undefined => {
    if (filling === undefined || wall[cell]) return undefined;
    const ring = grid.ring(cell);
    const changes = ({ digits }: Cut): number =>
      ring.filter((other, place) => before[other] > 0 && before[other] !== digits[place]).length;
    const cuts = random.shuffled(cutsOf(ring, wall, filling.written));
    // Two cuts that show the same clue would be two solutions, unless a later clue tells them apart.
    const shown = cuts.map(({ lengths }) => lengths.join());
    const hasTwin = (index: number): number => Number(shown.indexOf(shown[index]) !== shown.lastIndexOf(shown[index]));
    const [best] = cuts
      .map((cut, index) => ({ cut, cost: 2 * changes(cut) + hasTwin(index) }))
      .sort((a, b) => a.cost - b.cost);
    if (best === undefined) return undefined;
    const written = [...filling.written];
    for (const [place, other] of ring.entries()) if (other !== OFF) written[other] = best.cut.digits[place];
    return { written, clues: new Map(filling.clues).set(cell, plainClue(best.cut.lengths)) };
  };
  const written = grid.cells.map(() => 0);
  for (const site of untouched.keys()) for (const cell of grid.around(site)) written[cell] = before[cell];
  let filling: Filling = { written, clues: untouched };
  for (const cell of wanted) {
    if (!filling.clues.has(cell)) filling = orbit(grid, symmetry, cell).reduce(withClue, filling) ?? filling;
  }
  workshop.spend(30 * (1 + filling.clues.size - untouched.size));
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
      const isNear = (cell: number): boolean => grid.around(cell).some((other) => near.includes(other));
      const untouched = new Map([...clues].filter(([site]) => !orbit(grid, workshop.symmetry, site).some(isNear)));
      const movesWall = rival !== undefined && rival.marked(layers.fill)[centre] !== wall[centre];
      const kept = written.map((digit, cell) => (near.includes(cell) ? 0 : digit));
      const crowding = (cell: number): number => grid.neighbours[cell].filter((other) => clues.has(other)).length;
      const room = grid.size * CLUE_SHARE[workshop.level ?? "medium"];
      const changes = range(CHANGES_TRIED).flatMap((attempt) => {
        const stays = sites.filter((cell) => !near.includes(cell) || random.chance(rival === undefined ? 0.3 : 0.85));
        const changed =
          attempt === 0
            ? wall
            : reshaded(
                workshop,
                wall,
                near.filter((cell) => !stays.includes(cell)),
              );
        if (changed === undefined) return [];
        const free = near
          .filter((cell) => !changed[cell] && !clues.has(cell))
          .sort((a, b) => crowding(a) - crowding(b));
        const added = (movesWall || stays.length < sites.length) && stays.length < room ? free.slice(0, 1) : [];
        const filling = filled(workshop, changed, [...stays, ...added], kept, untouched);
        const flaws =
          looseCells(workshop, changed, filling.clues.keys()) + added.filter((cell) => crowding(cell) > 0).length;
        return {
          changed,
          filling,
          cost: flaws + Math.max(0, sites.length - filling.clues.size) / 2 + 1.5 * random.next(),
        };
      });
      const [best] = changes.sort((a, b) => a.cost - b.cost);
      return draftOf(layers, workshop, best.changed, best.filling);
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
      const wall = grown(workshop, [], wallGrowth(workshop, planted));
      return draftOf(layers, workshop, wall, filled(workshop, wall, [...planted], []));
    },
    accepts(solved) {
      const { grid, puzzle } = solved;
      const digits = solved.tokens(layers.fill).map(Number);
      const runsTouch = grid.edges.some(([a, b]) => digits[a] > 0 && digits[b] > 0 && digits[a] !== digits[b]);
      return (
        runsTouch &&
        shareShaded(solved.marked(layers.fill)) >= 0.5 &&
        isEvenlySpread(grid, solved.marked(layers.fill)) &&
        huddles(puzzle) <= 1 + grid.size / 40 &&
        puzzle.clues(layers.clues).length <= 1 + grid.size * 0.22
      );
    },
  };
}
