import { bankOfPieces, unlessLeftOut } from "../../../codecs/bank.js";
import { dense } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { cells, type Section } from "../../../codecs/sections.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { PuzzleError } from "../../../puzzle/puzzle-error.js";
import { BLACK, bank, picturesOf, WHITE } from "./clues.js";
import { picturesIn, readShape, tokensFor } from "./shapes.js";

const PRESETS = { p: ["pentominoes"], t: ["tetrominoes"], d: ["tetrominoes", "tetrominoes"] };

function pieces(): ReturnType<typeof bankOfPieces> {
  return bankOfPieces(Object.fromEntries(Object.entries(PRESETS).map(([letter, sets]) => [letter, picturesIn(sets)])));
}

const shapes: Section = {
  read(body) {
    const pictures = pieces().read(body).map(readShape);
    if (pictures.length === 0) throw new PuzzleError("the link has no shapes to place");
    if (!pictures.every((picture) => picture !== undefined))
      throw new PuzzleError("the link has a shape that is not in one piece");
    return { [bank.field]: tokensFor(pictures) };
  },
  write: (puzzle) => pieces().write(picturesIn(tokensFor(picturesOf(puzzle)))),
};

export const puzzlink: Codec = {
  names: ["statuepark"],
  sections: [unlessLeftOut(cells(dense([NOTHING, WHITE, BLACK], 3))), shapes],
};
