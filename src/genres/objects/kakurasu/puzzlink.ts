import type { Packing } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { TOP_AND_LEFT } from "../../../codecs/fields.js";
import { sides } from "../../../codecs/sections.js";

/** A number for every site, in base 32. */
const sums: Packing = {
  read: (body, length) =>
    body.sites(length, (sign) => String(sign === "-" ? body.number(2, 32) : body.digit(sign, 32))),
  write: (tokens) =>
    tokens
      .map((token) => (Number(token) < 32 ** 2 ? Number(token) : 0))
      .map((sum) => (sum < 32 ? "" : "-") + sum.toString(32))
      .join(""),
};

export const puzzlink: Codec = { names: ["box"], sections: [sides(TOP_AND_LEFT, sums)] };
