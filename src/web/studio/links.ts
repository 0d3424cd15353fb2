import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { readPuzzle } from "../../format/read.js";
import { writePuzzle } from "../../format/write.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { fromBase64, toBase64 } from "../view/base64.js";

const VERSION = "1";
const MOST_BYTES = 1 << 20;
const DAMAGED = "This link is damaged or cut short. Ask for it again, and copy all of it.";

/** The puzzle's file, less whatever gives the solution away. */
export function unsolvedText(puzzle: Puzzle): string {
  return writePuzzle(puzzle.withDetails({ solution: undefined, answer: undefined, solutions: undefined }));
}

/** The fragment that opens a puzzle for play: a version, the genre for people to read, and the deflated file. */
export function playLink(puzzle: Puzzle): string {
  const code = toBase64(deflateSync(strToU8(unsolvedText(puzzle)), { level: 9 }));
  return `#/play/${VERSION}/${puzzle.genre.id}/${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function inflated(code: string): string {
  try {
    const packed = fromBase64(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = inflateSync(packed, { out: new Uint8Array(MOST_BYTES) });
    if (packed.length > 0 && bytes.length < MOST_BYTES) return strFromU8(bytes);
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
  throw new Error(DAMAGED);
}

export function isPlayLink(text: string): boolean {
  return /^\S*#\/play\/\S*$/.test(text.trim());
}

/** The puzzle of a share link, or of its fragment. Throws an error that says what is wrong with it. */
export function puzzleOfLink(link: string): Puzzle {
  const [, version, code] = /#\/play\/(\d+)\/[^/]*\/([\w-]+)$/.exec(link.trim()) ?? [];
  if (code === undefined) throw new Error(DAMAGED);
  if (version !== VERSION) throw new Error("This link was made by a newer gridwright than this one.");
  return readPuzzle(inflated(code), { file: "The link" });
}

export function wholeLink(fragment: string): string {
  return new URL(fragment, location.href).href;
}

export function go(fragment: string): void {
  location.hash = fragment;
}
