import { sparse } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { tokensIn } from "../../../codecs/fields.js";
import { BACKWARD, FORWARD } from "../../../puzzle/directed-edges.js";
import { PuzzleError } from "../../../puzzle/puzzle-error.js";

const CODES: Readonly<Record<string, string>> = { [BACKWARD]: "g", [FORWARD]: "h" };

const packing = sparse(
  "i",
  (code, body) => {
    if (/[\da-f.-]/.test(code))
      throw new PuzzleError(
        "this Minarism has circles that give differences. Only one with just signs is a Futoshiki.",
      );
    const token = Object.keys(CODES).find((each) => CODES[each] === code);
    if (token === undefined) throw body.unexpected();
    return token;
  },
  (token) => CODES[token],
);

/** A Minarism with nothing but signs is a Futoshiki with no givens. */
export const puzzlink: Codec = {
  names: ["minarism"],
  sections: [
    {
      read: (body, { edges }) => ({ greater: packing.read(body, edges.length) }),
      write: (puzzle) => packing.write(tokensIn(puzzle, "greater", puzzle.grid.edges.length)),
    },
  ],
};
