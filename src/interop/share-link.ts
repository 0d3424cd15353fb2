// The studio's share links. The fragment holds a version, the genre for people to read, and the deflated puzzle file.
import { PuzzleError } from "../puzzle/puzzle-error.js";
import { pack, unpackUpTo } from "./deflated.js";

const VERSION = "1";
const MOST_BYTES = (1 << 20) - 1;

function damaged(): PuzzleError {
  return new PuzzleError("this link is damaged or cut short. Ask for it again, and copy all of it.");
}

export function shareFragment(genre: string, text: string): string {
  const code = pack(text, { level: 9 });
  return `#/play/${VERSION}/${genre}/${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The puzzle file in a share link, or in its fragment. */
export function sharedText(link: string): string {
  const [, version, code] = /#\/play\/(\d{1,9})\/[^/]{0,99}\/([\w-]+)/.exec(link) ?? [];
  if (code === undefined) throw damaged();
  if (version !== VERSION) throw new PuzzleError("this link was made by a newer gridwright than this one.");
  const unpacked = unpackUpTo(code.replaceAll("-", "+").replaceAll("_", "/"), MOST_BYTES);
  if (typeof unpacked === "string") throw damaged();
  return unpacked.text;
}
