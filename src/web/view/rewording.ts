import { withoutFlags } from "../../format/flag-advice.js";

/** What the library says in terms of files and options that the studio does not show, and what to say instead. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/"(?:top|bottom)-(plus|minus)" is read/, "the columns' $1 counts are read"],
  [/"(?:left|right)-(plus|minus)" is read/, "the rows' $1 counts are read"],
  [/the symbol "\w+"/g, "a symbol"],
  [/, such as (?:in|out)-[ns][ew],?/g, ""],
  [/(?: If the puzzle states that number, write| Write) it after the link.*/, ""],
  [/the link does not give "([\w-]+)"/, "the link does not give the puzzle's $1"],
  [/Try another seed, fewer demands,/, "Try again, or choose another level"],
];

/** A message of the library, for somebody who works in the studio. */
export function reworded(message: string): string {
  return REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), withoutFlags(message));
}
