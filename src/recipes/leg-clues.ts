import type { Board } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Draft, Level, Recipe, Workshop } from "../puzzle/recipe.js";
import { legsAt } from "../rules/legs.js";
import { needsSides } from "./judging.js";
import { type LoopStyle, rewound, windingLoop } from "./loops.js";
import { reveal, shareOfCells } from "./reveal.js";

/** On a grid with a shorter side than this, clues may be as crowded as they must. */
const ROOMY_SIDE = 7;
const LARGE = 4;

/** By how much of the grid each level has more clues. */
const MORE_CLUES: Readonly<Record<Level, number>> = { easy: 0.07, medium: 0.02, hard: -0.03, expert: -0.05 };

export interface LegStyle extends LoopStyle {
  /** The least and the most share of the cells that hold a clue at about medium level. */
  readonly keeps: readonly [least: number, most: number];
  /** The clue that suits two legs, if one does. */
  token(first: number, second: number, isStraight: boolean, workshop: Workshop): string | undefined;
}

/** For clues that stand on a loop and tell of their legs. */
export function cluesOnLegs(layer: ClueLayer, style: LegStyle): Recipe {
  const draftOf = (workshop: Workshop, solved: Board): Draft => {
    const { grid, level = "medium" } = workshop;
    const token = (_: Board, cell: number): string | undefined => {
      const [first, second] = legsAt(solved, cell);
      return second && style.token(first.length, second.length, second.side - first.side === 2, workshop);
    };
    const [least, most] = style.keeps.map((share) => share + MORE_CLUES[level]);
    const isRoomy = Math.min(grid.width, grid.height) >= ROOMY_SIDE;
    // Long legs are soon placed, so a hard puzzle loses most of its large numbers first.
    const isHard = level === "hard" || level === "expert";
    const rank = (clue: string): number =>
      Number(isHard && Number(/\d+/.exec(clue)) >= LARGE && workshop.random.chance(0.7));
    return {
      ...reveal(solved, [{ layer, token, rank }], shareOfCells(workshop, least, isRoomy ? most : 1)),
      repair: (cells) => draftOf(workshop, rewound(workshop, solved, workshop.random.pick(cells), 2, style.pliancy)),
    };
  };
  return {
    symmetric: true,
    symmetricShare: 0.5,
    sparesAreIndependent: true,
    refuses: needsSides(4),
    draft: (workshop) => draftOf(workshop, windingLoop(workshop, style)),
  };
}
