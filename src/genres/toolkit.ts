// All that a setter's own genre may be built from. It is public, so whatever is listed here is kept.
import { findGenre, type Genre } from "../puzzle/genre.js";
import { genres } from "./index.js";

export { border, line, shade, written, yesOrNo } from "../puzzle/answers.js";
export type { Answer, Board, MarkLayer } from "../puzzle/board.js";
export { blockedCells, type ClueLayer, forWholePuzzle, inCells, onCorners, outside } from "../puzzle/clue-layer.js";
export { defineGenre, type Genre } from "../puzzle/genre.js";
export type { Direction, Grid } from "../puzzle/grid.js";
export type { KeyStyle } from "../puzzle/key.js";
export { contents, rowCounts, shadingKeys } from "../puzzle/key-styles.js";
export { arrowNumber, figures, type Kind, letter, number, numberOrHidden } from "../puzzle/kinds.js";
export type { Model } from "../puzzle/model.js";
export type { Clue, Puzzle } from "../puzzle/puzzle.js";
export type { Draft, Recipe, Workshop } from "../puzzle/recipe.js";
export { defineRule, type Rule, type Scope, wholeGrid } from "../puzzle/rule.js";
export { differsFrom, reveal } from "../recipes/reveal.js";
export { searched } from "../recipes/searched.js";
export { variantRecipe } from "../recipes/variant.js";
export { type CellSet, cellsWith, otherCells } from "../rules/cell-set.js";
export { connected, reachesBorder } from "../rules/connected.js";
export { counts } from "../rules/counts.js";
export { cluesGive } from "../rules/givens.js";
export { loopAnswer, loopAvoids, loopPasses, oneLoop } from "../rules/loop.js";
export { ringClues, ringList } from "../rules/ring-clues.js";
export { noBlock, noneAdjacent, shaded, unshaded } from "../rules/shading.js";
export { FALSE, type Lit, not, TRUE } from "../sat/literal.js";
export { variantWalls } from "./tapa/variant-walls.js";

/** A known genre, to build a variant on. */
export function baseGenre(name: string): Genre {
  const genre = findGenre(genres, name);
  if (genre === undefined) throw new Error(`There is no genre "${name}" to build on.`);
  return genre;
}
