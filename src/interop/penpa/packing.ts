import { MAX_UNPACKED_BYTES } from "../../format/limits.js";
import { PuzzleError } from "../../format/puzzle-error.js";
import { unpackUpTo } from "../deflated.js";

export function damaged(): PuzzleError {
  return new PuzzleError("this Penpa+ link is damaged. Was it cut short?");
}

export function unpack(base64: string): string {
  const unpacked = unpackUpTo(base64, MAX_UNPACKED_BYTES);
  if (unpacked === "damaged") throw damaged();
  if (unpacked !== "too large") return unpacked.text;
  throw new PuzzleError(`this link is too large: it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / 1e6} MB`);
}

/** Penpa+ shortens its common words to a z and one sign, and so writes a z of the text as zZ. */
export function escapeLetterZ(text: string): string {
  return text.replaceAll("z", "zZ");
}

const SHORT_WORDS: Readonly<Record<string, string>> = {
  S: "surface",
  L: "line",
  E: "lineE",
  W: "wall",
  C: "cage",
  N: "number",
  Y: "symbol",
  1: "numberS",
  F: "freeline",
  2: "freelineE",
  T: "thermo",
  3: "arrows",
  D: "direction",
  0: "squareframe",
  5: "polygon",
  4: "deletelineE",
  6: "killercages",
  7: "nobulbthermo",
};

/** Spells the short words out again. Those that we never look at become strings as they are. */
export function spelledOut(text: string): string {
  return text.replace(/z(\w)/g, (short, sign: string) =>
    sign === "Z" ? "z" : sign === "O" ? "null" : `"${SHORT_WORDS[sign] ?? short}"`,
  );
}

/** Penpa+ shows titles and rules as HTML, and parts them with commas. */
export function escapeText(text: string): string {
  return text
    .replace(/[&<>%]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/\s+/g, " ")
    .replaceAll(",", "%2C");
}

export function unescapeText(text: string): string {
  return text
    .replaceAll("%2C", ",")
    .replace(/&#(37|38|60|62);/g, (_, code: string) => String.fromCharCode(Number(code)));
}
