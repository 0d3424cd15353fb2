import { MARKED, type MarkLayer } from "../../../puzzle/board.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { cellsWith } from "../../../rules/cell-set.js";
import { ringList } from "../../../rules/ring-clues.js";

export const DIGITS = [..."12345678"];
export const TOKENS = [NOTHING, MARKED, ...DIGITS];

export const clues = inCells(ringList(""));
export const fill: MarkLayer = {
  name: "fill",
  place: "cell",
  look: { kind: "number" },
  tokens: () => TOKENS,
  describe: (token) => (token === NOTHING ? "empty" : token === MARKED ? "filled" : `filled with ${token}`),
};
export const filled = cellsWith(fill, "filled cells");
