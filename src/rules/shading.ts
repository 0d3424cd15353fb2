import { shade } from "../puzzle/answers.js";
import { sheetCount } from "../puzzle/board.js";
import { cellName } from "../puzzle/cell-name.js";
import { range } from "../puzzle/grid.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Constraint, defineLemma, defineRule, type Rule, type Scope } from "../puzzle/rule.js";
import { ClausePattern } from "../sat/clause-pattern.js";
import { negated, not } from "../sat/literal.js";
import { overSet } from "../techniques/set-view.js";
import { neighboursStayOut } from "../techniques/shading/adjacent.js";
import { fourthOfBlock } from "../techniques/shading/blocks.js";
import { noCheckerboard } from "../techniques/shading/checkerboard.js";
import { type CellSet, cellsWith, otherCells } from "./cell-set.js";
import { byPattern } from "./patterns.js";
import { blockScopes, edgeScopes } from "./scopes.js";

export const shaded: CellSet = { ...cellsWith(shade, "shaded cells"), groupNoun: "wall" };
export const unshaded: CellSet = { ...otherCells(shaded, "unshaded cells"), groupNoun: "unshaded area" };

const NOT_BOTH = new ClausePattern(2, (pair) => [negated(pair)]);
const NOT_ALL_FOUR = new ClausePattern(4, (block) => [negated(block)]);
const NOT_CHECKERED = new ClausePattern(4, ([a, b, c, d]) => [
  [a, not(b), not(c), d],
  [not(a), b, c, not(d)],
]);

/** The scopes of the first sheet, and the like on every other. */
function onEverySheet(puzzle: Puzzle, first: readonly Scope[]): readonly Scope[] {
  if (sheetCount(puzzle) === 1) return first;
  const scopes = [...first];
  for (const sheet of range(sheetCount(puzzle) - 1, 1)) {
    for (const { cells } of first) scopes.push({ cells: cells.map((cell) => cell + sheet * puzzle.grid.size) });
  }
  return scopes;
}

export function noBlock(set: CellSet, id = "no-2x2"): Rule {
  return defineRule({
    id,
    text: `No 2x2 block may consist wholly of ${set.noun}.`,
    techniques: overSet(set, [fourthOfBlock]),
    scopes: (puzzle) => onEverySheet(puzzle, blockScopes(puzzle)),
    says: ({ cells }, puzzle) => `the 2x2 block at ${cellName(puzzle, cells[0])} cannot consist wholly of ${set.noun}`,
    check: (board, { cells }) =>
      cells.every((cell) => set.on(board)[cell]) ? `four ${set.noun} form a 2x2 block` : undefined,
    encode: byPattern(NOT_ALL_FOUR, (model) => set.lits(model)),
  });
}

export function noneAdjacent(set: CellSet, id = "not-adjacent"): Rule {
  return defineRule({
    id,
    text: `No two ${set.noun} may share an edge.`,
    techniques: overSet(set, [neighboursStayOut]),
    scopes: (puzzle) => onEverySheet(puzzle, edgeScopes(puzzle)),
    says: ({ cells }, puzzle) =>
      `${cellName(puzzle, cells[0])} and ${cellName(puzzle, cells[1])} cannot both be ${set.noun}`,
    check: (board, { cells }) =>
      cells.every((cell) => set.on(board)[cell]) ? `two ${set.noun} share an edge` : undefined,
    encode: byPattern(NOT_BOTH, (model) => set.lits(model)),
  });
}

/**
 * For genres where one colour is connected and the other reaches the border: the path that joins one diagonal pair
 * of a checkered block would shut one cell of the other pair in.
 */
export function noCheckeredBlock(set: CellSet): Constraint {
  return defineLemma({
    id: "no-checkered-2x2",
    techniques: overSet(set, [noCheckerboard]),
    scopes: (puzzle) => onEverySheet(puzzle, blockScopes(puzzle)),
    says: ({ cells }, puzzle) => `a checkered 2x2 block at ${cellName(puzzle, cells[0])} would cut one colour off`,
    encode: byPattern(NOT_CHECKERED, (model) => set.lits(model)),
  });
}
