import { sparse } from "../../codecs/body.js";
import type { Codec } from "../../codecs/codec.js";
import { cells } from "../../codecs/sections.js";
import { HIDDEN } from "../../puzzle/kinds.js";
import { firstFew } from "../../puzzle/listed.js";

/** A Tapa clue of several parts is one number: an offset, plus the parts as digits with 0 for `?`. */
const TAPA_FORMS = [
  { parts: 2, base: 6, offset: 360 },
  { parts: 3, base: 4, offset: 396 },
  { parts: 4, base: 2, offset: 460 },
];

const ringClues = sparse(
  "g",
  (sign, body) => {
    if (sign === ".") return HIDDEN;
    const first = body.digit(sign, 16);
    if (first < 10) return first === 9 ? "1,1,1,1" : sign;
    const code = first * 36 + body.number(1, 36);
    const form = TAPA_FORMS.find(({ parts, base, offset }) => code < offset + base ** parts);
    if (form === undefined) throw body.unexpected();
    return [...(code - form.offset).toString(form.base).padStart(form.parts, "0")].join(",").replaceAll("0", HIDDEN);
  },
  (token) => {
    if (token === "1,1,1,1") return "9";
    if (/^[0-8?]$/.test(token)) return token.replace(HIDDEN, ".");
    const digits = token.replaceAll(HIDDEN, "0").split(",");
    const form = TAPA_FORMS.find(({ parts, base }) => parts === digits.length && digits.every((d) => Number(d) < base));
    return form && (form.offset + Number.parseInt(digits.join(""), form.base)).toString(36);
  },
);

export const puzzlink: Codec = {
  names: ["tapa"],
  sections: [cells(ringClues)],
  caution(fields, grid) {
    const lone = grid.cells.filter((cell) => fields.grid[cell] === HIDDEN).map((cell) => grid.name(cell));
    return lone.length === 0 ? undefined : `on puzz.link a lone ? may be 0, but here it never is (${firstFew(lone)})`;
  },
};
