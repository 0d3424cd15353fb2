import type { MarkLayer } from "../puzzle/board.js";
import { blockedCells, type ClueLayer, emptyCells, inCells } from "../puzzle/clue-layer.js";
import { range } from "../puzzle/grid.js";
import type { KeyStyle } from "../puzzle/key.js";
import { contents, LAST_DIGIT } from "../puzzle/key-styles.js";
import { NOTHING, number } from "../puzzle/kinds.js";
import type { Model } from "../puzzle/model.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Rule } from "../puzzle/rule.js";
import type { Lit } from "../sat/literal.js";
import { pick } from "./cell-set.js";
import { cluesGive } from "./givens.js";

export const givenNumbers = inCells(number());

/** "a 4", "an 8". */
export function aNumber(token: string): string {
  return `${/^(8|1[18]$)/.test(token) ? "an" : "a"} ${token}`;
}

export function oneTo(highest: number): string[] {
  return range(highest, 1).map(String);
}

/** A layer of numbers in cells. `empty` ends the sentence "r2c3 is …" for a cell with none. */
export function numberLayer(tokens: (puzzle: Puzzle) => readonly string[], empty = "empty"): MarkLayer {
  return {
    name: "number",
    place: "cell",
    look: { kind: "number" },
    tokens: (puzzle) => puzzle.once(tokens, tokens),
    describe: (token) => (token === NOTHING ? empty : aNumber(token)),
  };
}

/** A layer of letters in cells. */
export function letterLayer(tokens: (puzzle: Puzzle) => readonly string[], empty = "empty"): MarkLayer {
  const describe = (token: string): string => (token === NOTHING ? empty : `the letter ${token}`);
  return { ...numberLayer(tokens), name: "letter", look: { kind: "letter" }, describe };
}

/** Each clue of the layers is the mark in its cell, but a crossed or blocked cell is empty. */
export function keepsGivens(mark: MarkLayer, layers: readonly ClueLayer[], text: string): Rule {
  return cluesGive(
    mark,
    layers,
    text,
    ({ layer, token }) => (layer === emptyCells || layer === blockedCells ? NOTHING : token),
    "givens",
  );
}

/** For each cell, a literal for each of the layer's tokens. */
export function allChoices(model: Model, layer: MarkLayer): readonly (readonly Lit[])[] {
  return model.once(layer, () => model.grid.cells.map((cell) => model.choices(layer, cell)));
}

export function choicesAlong(model: Model, layer: MarkLayer, cells: readonly number[]): (readonly Lit[])[] {
  return pick(allChoices(model, layer), cells);
}

/** For each of the cells, that it holds the layer's token of this index. */
export function holding(model: Model, layer: MarkLayer, cells: readonly number[], index: number): Lit[] {
  const choices = allChoices(model, layer);
  const lits: Lit[] = [];
  for (let at = 0; at < cells.length; at++) lits.push(choices[cells[at]][index]);
  return lits;
}

/** The key that spells out the numbers of the marked lines. `what` follows the word "enter". */
export function numbersKey(what: string, form = /^\d+$/): KeyStyle {
  return contents(`${what}. ${LAST_DIGIT}`, form);
}
