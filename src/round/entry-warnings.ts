import { bareKey, keyStyleOf } from "../puzzle/key.js";
import { quoted } from "../puzzle/puzzle-error.js";
import { type Entry, hasKeyForm, puzzleOf } from "./entry.js";
import type { EntrySpec } from "./schema.js";

const UNUSED_BY = {
  grid: ["solution-picture", "picture-width"],
  picture: ["key-rows", "key-columns", "key-dots", "key-style", "genre", "id"],
} as const;

/** Whether a key is as long as the right one, or else has as many parts, where lengths are free. */
function isShapedLikeAnswer(entry: Entry, key: string): boolean {
  const parts = (text: string): number => text.split(/[\s,;]+/).length;
  if (bareKey(key).length === bareKey(entry.answer).length) return true;
  if (parts(entry.answer) > 1) return parts(key) === parts(entry.answer);
  if (entry.kind === "picture") return !/^\d+$/.test(entry.answer);
  return keyStyleOf(puzzleOf(entry)).marks === "lines" && entry.alsoAccept.length === 1;
}

/** What an entry states that has no effect, or is unlikely to have the one meant. */
export function entryWarnings(entry: Entry, spec: EntrySpec): string[] {
  const kind = entry.kind === "grid" ? "a puzzle that is no picture" : "a guest puzzle";
  const unused = UNUSED_BY[entry.kind].filter((field) => spec[field] !== undefined);
  const odd = entry.alsoAccept.filter((key) => !hasKeyForm(entry, key) || !isShapedLikeAnswer(entry, key));
  const oddKeys =
    `"also-accept" gives the points for ${odd.map(quoted).join(" and for ")}, which is not the form of the key ` +
    `${quoted(entry.answer)}. Put a key that holds a comma in quotes`;
  return [...unused.map((field) => `"${field}" is not used for ${kind}`), ...(odd.length > 0 ? [oddKeys] : [])];
}
