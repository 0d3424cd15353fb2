import { lettersFrom } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { tokensIn } from "../../../codecs/fields.js";
import { cells, type Section } from "../../../codecs/sections.js";
import { range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { PuzzleError } from "../../../puzzle/puzzle-error.js";

const wordList: Section = {
  read(body) {
    const [before, count] = [body.part(), body.part()];
    if (before === "" && count === "" && body.part() === "z") return { words: [] };
    if (before !== "" || !/^\d{1,4}$/.test(count))
      throw new PuzzleError("the link has no list of words. Was it cut short?");
    const words = range(Number(count)).map(() => body.part().replace(/(?<!\.)\.+$/, ""));
    if (words.includes(""))
      throw new PuzzleError(`the link should list ${count} words, but it has fewer. Was it cut short?`);
    return { words };
  },
  write(puzzle) {
    const words = tokensIn(puzzle, "words").filter((word) => /^[A-Z]+$/.test(word));
    return ["", words.length, ...words].join("/");
  },
};

export const puzzlink: Codec = {
  names: ["scrabble"],
  sections: [cells(lettersFrom(1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")), wordList],
  option: { flag: "g", name: "given-letters", matters: (tokens) => tokens.some((token) => token !== NOTHING) },
};
