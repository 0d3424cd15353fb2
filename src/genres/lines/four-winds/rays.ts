import type { MarkLayer } from "../../../puzzle/board.js";
import { blockedCells, inCells } from "../../../puzzle/clue-layer.js";
import { OFF, ORTHOGONAL } from "../../../puzzle/grid.js";
import { NOTHING, numberOrHidden } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { rayLook } from "./looks.js";

export const numbers = inCells(numberOrHidden());
const TOKENS = [NOTHING, ...ORTHOGONAL];
const HEADINGS: Readonly<Record<string, string>> = {
  n: "an upward",
  e: "a rightward",
  s: "a downward",
  w: "a leftward",
};

export const ray: MarkLayer = {
  name: "ray",
  place: "cell",
  look: rayLook,
  tokens: () => TOKENS,
  describe: (token) => (token === NOTHING ? "empty" : `on ${HEADINGS[token]} arrow`),
};

export function isEmpty(puzzle: Puzzle, cell: number): boolean {
  return cell !== OFF && puzzle.values(numbers)[cell] === undefined && !puzzle.values(blockedCells)[cell];
}
