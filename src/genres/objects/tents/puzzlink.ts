import type { Packing } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { gap } from "../../../codecs/fields.js";
import { cells, lineCounts } from "../../../codecs/sections.js";
import { NOTHING } from "../../../puzzle/kinds.js";

const LONGEST_CLEARING = 18;

/** Each sign is a tree or an empty cell, and the empty cells after it. */
const trees: Packing = {
  read: (body, length) =>
    body.sites(length, (sign) => {
      const code = body.digit(sign, 36);
      return [code < LONGEST_CLEARING ? "T" : NOTHING, ...gap(code % LONGEST_CLEARING)];
    }),
  write: (tokens) =>
    tokens
      .map((token) => (token === "T" ? token : NOTHING))
      .join("")
      .replace(/.\.{0,17}/g, (run) => (run.length - 1 + (run[0] === "T" ? 0 : LONGEST_CLEARING)).toString(36)),
};

export const puzzlink: Codec = { names: ["tents"], sections: [lineCounts, cells(trees)] };
