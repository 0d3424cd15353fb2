import { shade } from "../../puzzle/answers.js";
import { Board } from "../../puzzle/board.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import type { Draft, Recipe, Workshop } from "../../puzzle/recipe.js";
import { groupsOf } from "../../puzzle/shapes.js";
import { orbit } from "../../puzzle/symmetry.js";
import {
  boardOf,
  favouring,
  type Growth,
  grown,
  isEvenlySpread,
  keepsWall,
  regrown,
  type Shading,
  scattered,
  shareShaded,
} from "../../recipes/growth.js";
import { huddles, needsSides } from "../../recipes/judging.js";
import { type Revelation, reveal, shareOfCells } from "../../recipes/reveal.js";
import { plainClue, type RingClue, runsRound } from "../../rules/ring-clues.js";

const CIRCUIT_CHANCE = 0.15;
const LEAST_SHADED = 0.48;
/** A variant that needs a larger share of clues gets too crowded to be made symmetric unasked. */
const MOST_IF_USUALLY_SYMMETRIC = 0.22;

/** How a genre of a wall among ring clues is drafted. */
export interface WallPlan {
  readonly layer: ClueLayer<RingClue>;
  /** The share of the cells that are set aside for clues before the wall is grown. */
  readonly planted: number;
  /** Above this share of the cells, the clues are too many to print. */
  readonly most: number;
  /** How many cells round each planted clue are kept unshaded, on average. */
  readonly gaps?: number;
  /** The clue of an unshaded cell, if it can have one; by default, its runs. */
  clue?(wall: Shading, cell: number, workshop: Workshop): RingClue | undefined;
  /** A wall that leaves the `planted` cells unshaded, for a genre in which not every wall will do. */
  sketch?(workshop: Workshop, planted: ReadonlySet<number>): Shading | undefined;
  /** The clues of other layers. They are read first. */
  others?(wall: Shading, planted: ReadonlySet<number>, workshop: Workshop): readonly Revelation[];
  accepts?(solved: Board, workshop: Workshop): boolean;
}

export function shadedRuns(wall: Shading, cell: number, { grid }: Workshop): number[] {
  return runsRound(grid, cell, (other) => wall[other]);
}

type WallGrowth = Growth & { readonly barred: ReadonlySet<number> };

/** A wall that closes few circuits, so that its connection decides much, and that has gaps beside the clues. */
export function wallGrowth({ grid, random }: Workshop, planted: ReadonlySet<number>, gapsEach = 0.4): WallGrowth {
  const gapsRound = (cell: number): number[] =>
    random.shuffled(grid.around(cell)).slice(0, Math.floor(gapsEach + random.next()));
  const gaps = new Set([...planted].flatMap(gapsRound));
  const mayClose = grid.cells.map(() => random.chance(CIRCUIT_CHANCE));
  return {
    barred: planted,
    admits: (_, wall, cell) =>
      !gaps.has(cell) &&
      keepsWall(grid, wall, cell) &&
      (mayClose[cell] || grid.neighbours[cell].filter((other) => wall[other]).length === 1),
  };
}

/** The cells out of all clues' sight that could change colour on their own. Each makes a rival solution. */
export function looseCells(workshop: Workshop, wall: Shading, clues: Iterable<number>): number {
  const { grid } = workshop;
  const seen = new Set([...clues].flatMap((cell) => [cell, ...grid.around(cell)]));
  workshop.spend(grid.size);
  const staysJoined = (cell: number): boolean => {
    if (grid.neighbours[cell].filter((other) => wall[other]).length < 2) return true;
    workshop.spend(grid.size / 20);
    return groupsOf(grid.neighbours, (other) => other !== cell && wall[other]).length === 1;
  };
  return grid.cells.filter((cell) => {
    if (seen.has(cell)) return false;
    if (wall[cell]) return staysJoined(cell);
    return keepsWall(grid, wall, cell) && grid.neighbours[cell].some((other) => wall[other]);
  }).length;
}

/** Small grids and symmetric patterns need a larger share of clues. */
function mostClues({ most }: WallPlan, { grid, symmetry }: Workshop): number {
  return most * (symmetry === "none" ? 1 : 1.25) + 2 / grid.size;
}

function draftOf(plan: WallPlan, workshop: Workshop, growth: WallGrowth, wall: Shading, before?: Board): Draft {
  const { grid, random } = workshop;
  const { layer, clue = (...at) => plainClue(shadedRuns(...at)) } = plan;
  const planted = growth.barred;
  const solved = boardOf(workshop, wall);
  const isAsBefore = (cell: number): boolean => before?.marked(shade)[cell] === wall[cell];
  const token = (_: Board, cell: number): string | undefined => {
    if (wall[cell]) return undefined;
    const keeps = isAsBefore(cell) && grid.around(cell).every(isAsBefore);
    return (keeps ? before?.puzzle.values(layer)[cell] : clue(wall, cell, workshop))?.join();
  };
  const rings: Revelation = { layer, token, rank: (shown) => (shown === "0" ? 2 : 0) };
  const revelations = [...(plan.others?.(wall, planted, workshop) ?? []), rings];
  const draft = favouring(
    planted,
    layer,
    reveal(solved, revelations, shareOfCells(workshop, 0, mostClues(plan, workshop))),
  );
  workshop.spend(3 * grid.size);
  if (plan.sketch !== undefined) return draft;
  return {
    ...draft,
    repair(cells, rival) {
      const before = new Board(draft.puzzle, solved.marks);
      const centre = random.pick(cells);
      // A rival is mostly the wall less some cells, which can then show clues of their own.
      const other = rival?.marked(shade) ?? wall;
      const isThinner = shareShaded(other) < shareShaded(wall) && shareShaded(other) > LEAST_SHADED;
      if (!isThinner) return draftOf(plan, workshop, growth, regrown(workshop, wall, centre, growth), before);
      const images = orbit(grid, workshop.symmetry, centre).slice(1);
      const wider = images.length === 0 ? growth : { ...growth, barred: new Set([...planted, centre, ...images]) };
      const changed = images.reduce((each, cell) => (each[cell] ? regrown(workshop, each, cell, wider) : each), other);
      return draftOf(plan, workshop, wider, changed, before);
    },
  };
}

/** Grows a wall round scattered clue cells. Every other unshaded cell shows a clue too, but is the first to lose it. */
export function wallRecipe(plan: WallPlan): Recipe {
  return {
    symmetric: true,
    symmetricShare: plan.most <= MOST_IF_USUALLY_SYMMETRIC ? 0.5 : undefined,
    sparesAreIndependent: true,
    refuses: needsSides(3),
    draft(workshop) {
      const planted = scattered(workshop, workshop.grid.size * plan.planted);
      const growth = wallGrowth(workshop, planted, plan.gaps);
      const wall = plan.sketch ? plan.sketch(workshop, planted) : grown(workshop, [], growth);
      return wall && draftOf(plan, workshop, growth, wall);
    },
    accepts: (solved, workshop) =>
      isEvenlySpread(solved.grid, solved.marked(shade)) &&
      huddles(solved.puzzle) <= 1 + (solved.grid.size * mostClues(plan, workshop) ** 2) / 1.5 &&
      (plan.accepts?.(solved, workshop) ?? true),
  };
}
