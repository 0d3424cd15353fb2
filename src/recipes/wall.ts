import { shade } from "../puzzle/answers.js";
import type { Board } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Draft, Recipe, Workshop } from "../puzzle/recipe.js";
import { plainClue, type RingClue, runsRound } from "../rules/ring-clues.js";
import { boardOf, grown, isEvenlySpread, keepsWall, regrown, type Shading, scattered } from "./growth.js";
import { huddles, needsSides } from "./judging.js";
import { type Revelation, reveal, shareOfCells } from "./reveal.js";

/** How a genre of a wall among ring clues is drafted. */
export interface WallPlan {
  readonly layer: ClueLayer<RingClue>;
  /** The share of the cells that are set aside for clues before the wall is grown. */
  readonly planted: number;
  /** Above this share of the cells, the clues are too many to print. */
  readonly most: number;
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

function draftOf(plan: WallPlan, workshop: Workshop, planted: ReadonlySet<number>, wall: Shading): Draft {
  const { grid, random } = workshop;
  const { layer, clue = (...at) => plainClue(shadedRuns(...at)) } = plan;
  const token = (_: Board, cell: number): string | undefined =>
    wall[cell] ? undefined : clue(wall, cell, workshop)?.join();
  const draft = reveal(
    boardOf(workshop, wall),
    [...(plan.others?.(wall, planted, workshop) ?? []), { layer, token }],
    shareOfCells(workshop, 0, plan.most + 2 / grid.size),
  );
  const dullness = (cell: number): number =>
    planted.has(cell)
      ? 0
      : 1 + grid.neighbours[cell].filter((other) => planted.has(other)).length + (token0(cell) ? 2 : 0);
  const token0 = (cell: number): boolean => draft.puzzle.fields.grid[cell] === "0";
  const growth = { admits: keepsWall, barred: planted };
  return {
    ...draft,
    spares: draft.spares?.map((spare) => (spare.layer === layer ? { ...spare, rank: dullness(spare.site) } : spare)),
    ...(plan.sketch === undefined && {
      repair: (cells) => draftOf(plan, workshop, planted, regrown(workshop, wall, random.pick(cells), growth)),
    }),
  };
}

/** Grows a wall round scattered clue cells. Every other unshaded cell shows a clue too, but is the first to lose it. */
export function wallRecipe(plan: WallPlan): Recipe {
  return {
    symmetric: true,
    sparesAreIndependent: true,
    refuses: needsSides(3),
    draft(workshop) {
      const planted = scattered(workshop, workshop.grid.size * plan.planted);
      const wall = plan.sketch
        ? plan.sketch(workshop, planted)
        : grown(workshop, [], { admits: keepsWall, barred: planted });
      return wall && draftOf(plan, workshop, planted, wall);
    },
    accepts: (solved, workshop) =>
      isEvenlySpread(solved.grid, solved.marked(shade)) &&
      huddles(solved.puzzle) <= 1 + (solved.grid.size * plan.most ** 2) / 1.5 &&
      (plan.accepts?.(solved, workshop) ?? true),
  };
}
