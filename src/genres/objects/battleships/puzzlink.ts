import { bankOfPieces, unlessLeftOut } from "../../../codecs/bank.js";
import { numbers, renamed } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { cells, lineCounts, type Section } from "../../../codecs/sections.js";
import { MARKED } from "../../../puzzle/board.js";
import { PuzzleError } from "../../../puzzle/puzzle-error.js";
import { fleet, lengthsOf } from "./clues.js";
import { MIDDLE, WATER, WHOLE_SHIP } from "./parts.js";

const PARTS = [WATER, "n", "s", "w", "e", MIDDLE, WHOLE_SHIP];
const NOT_STRAIGHT = "the link has ships that are not straight, which is a variant of Battleships";

function pictures(lengths: readonly number[]): string[] {
  return lengths.map((length) => MARKED.repeat(length));
}

const bank = bankOfPieces({
  c: pictures([1, 1, 1, 2, 2, 3]),
  d: pictures([1, 1, 1, 1, 2, 2, 2, 3, 3, 4]),
  e: pictures([1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5]),
});

const ships: Section = {
  read(body, _, earlier) {
    const pieces = bank.read(body);
    // The numbers after those of the parts stand for the bends of ships.
    const hasBend = earlier.grid?.some((token) => /^\d/.test(token));
    if (hasBend || pieces.some((piece) => !/^(#+|#(\/#)+)$/.test(piece))) throw new PuzzleError(NOT_STRAIGHT);
    const lengths = pieces.map((piece) => piece.replaceAll("/", "").length).sort((a, b) => b - a);
    return { [fleet.field]: lengths.map(String) };
  },
  write: (puzzle) => bank.write(pictures(lengthsOf(puzzle).reverse())),
};

export const puzzlink: Codec = {
  names: ["battleship"],
  sections: [...[lineCounts, cells(renamed(numbers(), Object.fromEntries(PARTS.entries())))].map(unlessLeftOut), ships],
};
