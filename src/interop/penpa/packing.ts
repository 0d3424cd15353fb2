import { MAX_UNPACKED_BYTES } from "../../format/limits.js";
import { PuzzleError } from "../../puzzle/puzzle-error.js";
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
  9: "qa",
  Q: "pu_q",
  A: "pu_a",
  G: "grid",
  M: "edit_mode",
  P: "special",
  B: "board",
  R: "command_redo",
  U: "command_undo",
  8: "command_replay",
  _: "__a",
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

/**
 * Spells out the short words in a title or other free text. Links from before May 2025 write a z as it is, so a z and
 * a sign count as a quoted word only where they stand alone.
 */
export function spelledOutText(text: string): string {
  return text.replace(/z[ZO]|(?<![\p{L}\p{N}])z(\w)(?![\p{L}\p{N}])/gu, (short, sign?: string) => {
    if (short === "zZ" || short === "zO") return short === "zZ" ? "z" : "null";
    return sign !== undefined && sign in SHORT_WORDS ? `"${SHORT_WORDS[sign]}"` : short;
  });
}

/** Spells out the short words in JSON. A string holds no quoted word. */
export function spelledOutJson(text: string): string {
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|z(\w)/g, (found, sign?: string) => {
    if (sign === undefined) return found.replace(/z[ZO]/g, spelledOutText);
    return sign === "O" ? "null" : `"${SHORT_WORDS[sign] ?? found}"`;
  });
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
