// The studio's share links. The fragment holds a version, the genre for people to read, and the deflated puzzle file.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { PuzzleError } from "../format/puzzle-error.js";

const VERSION = "1";
const MOST_BYTES = 1 << 20;

function damaged(): PuzzleError {
  return new PuzzleError("this link is damaged or cut short. Ask for it again, and copy all of it.");
}

export function shareFragment(genre: string, text: string): string {
  const code = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  return `#/play/${VERSION}/${genre}/${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

function inflated(code: string): string | undefined {
  try {
    const packed = strToU8(atob(code.replaceAll("-", "+").replaceAll("_", "/")), true);
    const bytes = inflateSync(packed, { out: new Uint8Array(MOST_BYTES) });
    return packed.length > 0 && bytes.length < MOST_BYTES ? strFromU8(bytes) : undefined;
  } catch {
    return undefined;
  }
}

/** The puzzle file in a share link, or in its fragment. */
export function sharedText(link: string): string {
  const [, version, code] = /#\/play\/(\d{1,9})\/[^/]{0,99}\/([\w-]+)/.exec(link) ?? [];
  if (code === undefined) throw damaged();
  if (version !== VERSION) throw new PuzzleError("this link was made by a newer gridwright than this one.");
  const text = inflated(code);
  if (text === undefined) throw damaged();
  return text;
}
