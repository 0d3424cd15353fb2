import type { MarkLayer } from "../puzzle/board.js";
import { defineRule, type Rule } from "../puzzle/rule.js";
import { some } from "../techniques/latin/token-names.js";
import { paddedLineTechniques, padLength } from "../techniques/padded-lines.js";
import { holding } from "./fillings.js";
import { linesOf, surplus } from "./line-contents.js";

/** Rows and columns that hold each symbol once, and are padded with one more token. */
export interface Padding {
  readonly layer: MarkLayer;
  /** It must be the first of the layer's tokens. */
  readonly pad: string;
  /** What a symbol is called: "letter". */
  readonly one: string;
  /** What a cell of the padding is called: "empty cell". */
  readonly padCell: string;
}

export function paddedLines(padding: Padding, text: string): Rule {
  const { layer, pad, one, padCell } = padding;
  return defineRule({
    id: "line-contents",
    text,
    techniques: paddedLineTechniques(padding, linesOf),
    scopes: linesOf,
    says: ({ name, cells }, puzzle) =>
      `${name} holds each ${one} once, and ${some(Math.max(0, padLength(layer.tokens(puzzle), cells)), padCell)}`,
    check(board, line) {
      const pads = padLength(layer.tokens(board.puzzle), line.cells);
      if (pads < 0) return `${line.name} is too short to hold every ${one}`;
      return surplus(board, layer, line, (token) => (token === pad ? pads : 1));
    },
    encode(model, { cells }) {
      const tokens = layer.tokens(model.puzzle);
      model.count(holding(model, layer, cells, 0), padLength(tokens, cells));
      for (let index = 1; index < tokens.length; index++) model.exactlyOne(holding(model, layer, cells, index));
    },
  });
}
