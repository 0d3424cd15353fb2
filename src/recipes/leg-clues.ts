import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Random } from "../puzzle/random.js";
import type { Draft, Recipe, Workshop } from "../puzzle/recipe.js";
import { legsAt } from "../rules/legs.js";
import { needsSides } from "./judging.js";
import { type LoopStyle, windingLoop } from "./loops.js";
import { reveal, shareOfCells } from "./reveal.js";

/** On a grid with a shorter side than this, clues may be as crowded as they must. */
const ROOMY_SIDE = 7;

export interface LegStyle extends LoopStyle {
  /** The least and the most share of the cells that hold a clue. */
  readonly keeps: readonly [least: number, most: number];
  /** The clue that suits two legs, if one does. */
  token(first: number, second: number, isStraight: boolean, random: Random): string | undefined;
}

/** For clues that stand on a loop and tell of their legs. */
export function cluesOnLegs(layer: ClueLayer, style: LegStyle): Recipe {
  const draft = (workshop: Workshop): Draft => {
    const { grid, random } = workshop;
    const solved = windingLoop(workshop, style);
    const token = (_: unknown, cell: number): string | undefined => {
      const [first, second] = legsAt(solved, cell);
      return second && style.token(first.length, second.length, second.side - first.side === 2, random);
    };
    const [least, most] = style.keeps;
    const isRoomy = Math.min(grid.width, grid.height) >= ROOMY_SIDE;
    return reveal(solved, [{ layer, token }], shareOfCells(workshop, least, isRoomy ? most : 1));
  };
  return { symmetric: true, symmetricShare: 0.5, sparesAreIndependent: true, refuses: needsSides(4), draft };
}
