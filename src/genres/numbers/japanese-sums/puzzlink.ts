import type { Codec } from "../../../codecs/codec.js";
import { tokensIn } from "../../../codecs/fields.js";
import { hasGivens, numberCells, optional, type Section, stacks } from "../../../codecs/sections.js";
import { digitSpan } from "../../../puzzle/kinds.js";
import { PuzzleError } from "../../../puzzle/puzzle-error.js";

/** The digits, which always run from 1. */
const highestDigit: Section = {
  read(body) {
    const highest = body.part();
    if (!/^[1-9]\d?$/.test(highest)) throw new PuzzleError("the link does not say which digits are used");
    return { digits: [highest === "1" ? highest : `1-${highest}`] };
  },
  write: (puzzle) => `${Math.max(1, ...tokensIn(puzzle, "digits").flatMap((token) => digitSpan.read(token) ?? []))}/`,
};

export const puzzlink: Codec = {
  names: ["japanesesums"],
  refusesZero: true,
  sections: [highestDigit, stacks, ...optional(hasGivens, numberCells)],
};
