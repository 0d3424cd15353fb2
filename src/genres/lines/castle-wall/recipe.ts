import { BLOCKED } from "../../../codecs/regions.js";
import { line } from "../../../puzzle/answers.js";
import type { Board } from "../../../puzzle/board.js";
import { type Direction, ORTHOGONAL } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { orbit } from "../../../puzzle/symmetry.js";
import { needsSides } from "../../../recipes/judging.js";
import { windingLoop } from "../../../recipes/loops.js";
import { reveal, shareOfCells, sketched } from "../../../recipes/reveal.js";
import { refutesAll, withRival } from "../../../recipes/rivals.js";
import { nodesOn } from "../../../rules/arms.js";
import { countOn } from "../../../rules/cell-set.js";
import { linksAhead, walls } from "./clues.js";
import { isInside } from "./sides.js";
import { writeWall } from "./wall.js";

const LOOP = { cover: 0.72, pliancy: 0.4 };
const LEAST_COVER = 0.58;
/** The share of the cells that a symmetric layout keeps off the loop. */
const RESERVED_SHARE = 0.2;
const BARE_CHANCE = 0.12;

/** For each cell, the way that its arrow would point, if it would have one. */
type Aims = readonly (Direction | undefined)[];

/** The solver leads the loop round a symmetric set of cells, since few of those that a loop misses lie opposite. */
function loopFor(workshop: Workshop): Board | undefined {
  const { grid, random, symmetry } = workshop;
  const sketch = windingLoop(workshop, LOOP);
  if (symmetry === "none") return sketch;
  const reserved = new Set<number>();
  for (const cell of random.shuffled(grid.cells.filter((each) => !nodesOn(line).on(sketch)[each]))) {
    if (reserved.size < RESERVED_SHARE * grid.size)
      for (const image of orbit(grid, symmetry, cell)) reserved.add(image);
  }
  const blocked = workshop.puzzle({
    [walls.field]: grid.cells.map((cell) => (reserved.has(cell) ? BLOCKED : NOTHING)),
  });
  const solved = workshop.complete(blocked, sketch.marks);
  return solved && sketched(workshop, solved.marks);
}

function stepsAhead(board: Board, cell: number, direction: Direction): number {
  return linksAhead(board.grid, cell, direction).filter((link) => board.marked(line)[link]).length;
}

function draftOf(workshop: Workshop, solved: Board, aims: Aims, rivals: readonly Board[]): Draft {
  const token = (_: Board, cell: number): string | undefined => {
    if (nodesOn(line).on(solved)[cell]) return undefined;
    const direction = aims[cell];
    const arrow = direction && { count: stepsAhead(solved, cell, direction), direction };
    return writeWall({ side: isInside(solved, cell) ? "in" : "out", arrow });
  };
  // Most cells that a loop misses lie outside it, so those go first.
  const rank = (clue: string): number => Number(clue.startsWith("out")) * workshop.random.below(2);
  return {
    ...reveal(solved, [{ layer: walls, token, rank }], shareOfCells(workshop, 0.15, 0.3)),
    repair: (_, rival) => rival && turned(workshop, solved, aims, withRival(rivals, rival)),
  };
}

/** Turns one arrow so that each rival breaks some clue. */
function turned(workshop: Workshop, solved: Board, aims: Aims, rivals: readonly Board[]): Draft | undefined {
  for (const { site } of workshop.random.shuffled(rivals[0].puzzle.clues(walls))) {
    for (const direction of ORTHOGONAL) {
      if (stepsAhead(solved, site, direction) === stepsAhead(rivals[0], site, direction)) continue;
      const draft = draftOf(workshop, solved, aims.with(site, direction), rivals);
      if (refutesAll(workshop, draft.puzzle, rivals)) return draft;
    }
  }
  return undefined;
}

export const wallRecipe: Recipe = {
  symmetric: true,
  symmetricShare: 0.5,
  sparesAreIndependent: true,
  refuses: needsSides(5),
  draft(workshop) {
    const { grid, random } = workshop;
    const solved = loopFor(workshop);
    if (solved === undefined || countOn(solved, nodesOn(line), grid.cells) < LEAST_COVER * grid.size) return undefined;
    // An arrow that counts many steps gives a solver more to go on.
    const aimOf = (cell: number): Direction =>
      ORTHOGONAL.map((way) => ({
        way,
        merit: random.next() * (stepsAhead(solved, cell, way) ** 2 + linksAhead(grid, cell, way).length / 4),
      })).reduce((best, other) => (other.merit > best.merit ? other : best)).way;
    return draftOf(
      workshop,
      solved,
      grid.cells.map((cell) => (random.chance(BARE_CHANCE) ? undefined : aimOf(cell))),
      [],
    );
  },
};
