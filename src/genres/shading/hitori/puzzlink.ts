import type { Packing } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { cells, hiddenIsNone } from "../../../codecs/sections.js";
import { HIDDEN, NOTHING } from "../../../puzzle/kinds.js";

const BASE = 36;
const SIGNS: Readonly<Record<string, string>> = { ".": NOTHING, "@": HIDDEN, "%": HIDDEN };

/** One sign for each cell. A number of two digits follows a `-`. */
const everyCell: Packing = {
  read: (body, length) =>
    body.sites(length, (sign) => SIGNS[sign] ?? String(sign === "-" ? body.number(2, BASE) : body.digit(sign, BASE))),
  write: (tokens) =>
    tokens
      .map(Number)
      .map((value) => (value < BASE ** 2 ? (value < BASE ? "" : "-") + value.toString(BASE) : "."))
      .join(""),
};

export const hitoriLink: Codec = {
  names: ["hitori"],
  sections: [cells(hiddenIsNone(everyCell))],
  caution: ({ grid }) =>
    grid.includes("0") ? "puzz.link lets a 0 repeat, but here it is a number like any other" : undefined,
};
