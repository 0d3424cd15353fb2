import { distance } from "fastest-levenshtein";

/** Input that is not a puzzle. The message names the file, the line and the cause. */
export class PuzzleError extends Error {
  constructor(
    readonly reason: string,
    readonly file?: string,
    readonly line?: number,
  ) {
    const where = [file, line === undefined ? undefined : `line ${line}`].filter((part) => part !== undefined);
    super(where.length === 0 ? reason : `${where.join(", ")}: ${reason}`);
    this.name = "PuzzleError";
  }
}

const LONGEST_QUOTE = 40;

/** A user's text in quotes, cut short and with control characters spelt out. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** Such as `"º" (U+00BA)`, since many characters look alike or do not show. */
export function characterName(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return `${JSON.stringify(character)} (U+${code})`;
}

/** A sentence to append, that offers the closest of `known`; empty if none is close. */
export function didYouMean(text: string, known: readonly string[]): string {
  const typed = text.toLowerCase().slice(0, LONGEST_QUOTE);
  const [closest] = [...known].sort((a, b) => distance(typed, a) - distance(typed, b));
  const near = closest !== undefined && distance(typed, closest) <= Math.max(2, typed.length / 3);
  return near ? ` Did you mean "${closest}"?` : "";
}
