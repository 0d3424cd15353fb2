import { lettersFrom } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { cells, hasGivens, hiddenIsNone, optional, type Section, sides } from "../../../codecs/sections.js";
import { SIDES } from "../../../puzzle/grid.js";
import { readNumber } from "../../../puzzle/kinds.js";
import { PuzzleError } from "../../../puzzle/puzzle-error.js";
import { ALPHABET, letterList, listedLetters } from "./letters.js";

/** How many letters there are. They always run from A. */
const letterCount: Section = {
  read(body) {
    const count = readNumber(body.part());
    if (!count) throw new PuzzleError("the link does not say how many letters are used");
    if (count > ALPHABET.length)
      throw new PuzzleError(`the link has ${count} letters, but they must stop short of X, which is an empty cell`);
    return { [letterList.field]: [...ALPHABET.slice(0, count)] };
  },
  write: (puzzle) => `${Math.min(ALPHABET.length, listedLetters(puzzle).length)}/`,
};

const packing = hiddenIsNone(lettersFrom(1, ALPHABET));

export const puzzlink: Codec = {
  names: ["easyasabc"],
  sections: [letterCount, sides(SIDES, packing), ...optional(hasGivens, cells(packing))],
};
