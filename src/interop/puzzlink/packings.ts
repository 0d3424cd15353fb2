// The packings that belong to one genre each.
import { HIDDEN, NOTHING } from "../../puzzle/kinds.js";
import { gap } from "../codec.js";
import { BLOCKED } from "../regions.js";
import { type Packing, sparse } from "./body.js";

/** A Tapa clue of several parts is one number: an offset, plus the parts as digits with 0 for `?`. */
const TAPA_FORMS = [
  { parts: 2, base: 6, offset: 360 },
  { parts: 3, base: 4, offset: 396 },
  { parts: 4, base: 2, offset: 460 },
];

export const tapaClues = sparse(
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

const ARROWS = ["", "n", "s", "w", "e"];

/** A number with no arrow is read as just the number, which is no token. With no number either, the cell is out of play. */
export const arrowClues = sparse(
  "a",
  (sign, body) => {
    const code = sign === "-" ? body.number(1, 5) : body.digit(sign, 10);
    const isHidden = sign !== "-" && code < 5 && body.rest.startsWith(".") && body.sign() !== undefined;
    const count = isHidden ? HIDDEN : body.number(sign === "-" ? 3 : code < 5 ? 1 : 2, 16);
    return code % 5 === 0 && isHidden ? BLOCKED : `${count}${ARROWS[code % 5]}`;
  },
  (token) => {
    if (token === BLOCKED) return "0.";
    const arrow = ARROWS.indexOf(token.slice(-1));
    const count = token.startsWith(HIDDEN) ? "." : Number(token.slice(0, -1)).toString(16);
    return [`${arrow}${count}`, `${arrow + 5}${count}`, `-${arrow}${count}`][count.length - 1];
  },
);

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

const LONGEST_CLEARING = 18;

/** Each sign is a tree or an empty cell, and the empty cells after it. */
export const trees: Packing = {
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

/** Each sign is some corners without a dot and then one with; a full stop is 36 without. */
export const dots: Packing = {
  read(body, length) {
    const tokens = body.sites(Math.max(1, length), (sign) =>
      sign === "." ? gap(36) : [...gap(body.digit(sign, 36)), "o"],
    );
    return tokens.slice(0, length);
  },
  write: (tokens) =>
    tokens.join("").replace(/\.{36}|\.*o|\.+/g, (run) => {
      const without = run.replace("o", "").length;
      return without === 36 ? "." : without.toString(36);
    }) || "0",
};

/** A number for every site, in base 32. */
export const sums: Packing = {
  read: (body, length) =>
    body.sites(length, (sign) => String(sign === "-" ? body.number(2, 32) : body.digit(sign, 32))),
  write: (tokens) =>
    tokens
      .map((token) => (Number(token) < 32 ** 2 ? Number(token) : 0))
      .map((sum) => (sum < 32 ? "" : "-") + sum.toString(32))
      .join(""),
};
