import { HIDDEN, NOTHING } from "../puzzle/kinds.js";
import { type Packing, sparse } from "./body.js";
import { gap } from "./fields.js";

const SMALL_BASE = 5;

const smallCodes = sparse(
  "g",
  (sign, body) => {
    if (sign === ".") return HIDDEN;
    const code = body.digit(sign, 3 * SMALL_BASE);
    return [String(code % SMALL_BASE), ...gap(Math.floor(code / SMALL_BASE))];
  },
  (code) => code.replace(HIDDEN, "."),
);

/** Numbers up to 4. A sign also stands for up to two empty cells after its number. */
export const smallNumbers: Packing = {
  read: smallCodes.read,
  write(tokens) {
    const signs = tokens.map((token) => (/^[0-4?]$/.test(token) ? token : NOTHING)).join("");
    const codes = signs.replace(/\d\.{0,2}/g, (run) => (Number(run[0]) + SMALL_BASE * (run.length - 1)).toString(16));
    return smallCodes.write([...codes]);
  },
};
