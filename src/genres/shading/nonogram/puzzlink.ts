import type { Codec } from "../../../codecs/codec.js";
import { type Section, stacks } from "../../../codecs/sections.js";
import { HIDDEN, NOTHING } from "../../../puzzle/kinds.js";
import type { Fields } from "../../../puzzle/puzzle.js";

function rewritten(fields: Fields, change: (token: string) => string): Fields {
  return Object.fromEntries(Object.entries(fields).map(([field, tokens]) => [field, tokens.map(change)]));
}

/** There a line with no numbers is empty, and no line is free. Its checker never counts a ? as met. */
const everyLine: Section = {
  read: (...link) => rewritten(stacks.read(...link), (token) => (token === NOTHING ? "0" : token)),
  write: (puzzle) =>
    stacks.write(
      puzzle.withFields(
        rewritten(puzzle.fields, (token) => (token === "0" || token.includes(HIDDEN) ? NOTHING : token)),
      ),
    ),
};

export const puzzlink: Codec = { names: ["nonogram"], sections: [everyLine] };
