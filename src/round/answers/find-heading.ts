import { quoted } from "../../puzzle/puzzle-error.js";
import { Fit, type Heading, headingOf, isKeyOfOne, PARTS_OF_A_NAME, type Role } from "./headings.js";
import type { PuzzleNames } from "./puzzle-names.js";
import { DELIMITERS, isRemark, type Row, rowsOf } from "./rows.js";

/** The heading is looked for only near the top, since parsing with a wrong delimiter is slow. */
const SEARCHED = { rows: 200, characters: 200_000, cells: 2000 };

const OF_A_PLAYER: readonly Role[] = [...PARTS_OF_A_NAME, "alias", "detail", "date"];
export const OF_A_PUZZLE: readonly Role[] = ["puzzle", "number", "puzzle-name"];

export interface HeadingRow {
  readonly line: number;
  readonly delimiter: string;
  readonly headings: readonly Heading[];
  /** Some programs write their heading after "# ". */
  readonly isRemark: boolean;
}

function has(headings: readonly Heading[], roles: readonly Role[]): boolean {
  return headings.some((heading) => roles.includes(heading.role) && !isKeyOfOne(heading));
}

/** Whether each row holds one key, and not all of one player's. */
export function hasRowForEachKey(headings: readonly Heading[]): boolean {
  // Beside "1" and "2", an "ID" and a "Code" are not a puzzle and its key.
  const exact = headings.filter(({ fit }) => fit <= Fit.exact);
  const telling = exact.filter(isKeyOfOne).length > 1 ? exact : headings;
  return has(telling, ["key"]) && has(telling, OF_A_PUZZLE);
}

function hasRowForEachPlayer(headings: readonly Heading[], names: PuzzleNames): boolean {
  const keys = headings.filter(isKeyOfOne);
  if (!keys.some(({ puzzle, mention }) => names.has(puzzle) || mention.named.length > 0)) return false;
  if (has(headings, OF_A_PLAYER)) return true;
  // With no word for the player, it must not be a line of a list of keys, such as "1: 2, 3".
  const isInOrder = keys.length > 1 && keys.every(({ puzzle }, index) => puzzle === index + 1);
  return isInOrder && (keys[0].at > 0 || keys.every(({ text }) => /\p{L}/u.test(text)));
}

function candidates(text: string, delimiters: readonly string[], names: PuzzleNames): HeadingRow[] {
  const top = text.slice(0, SEARCHED.characters).split("\n", SEARCHED.rows).join("\n");
  const isCandidate = (row: Row): boolean => !row.malformed && row.cells.length > 1 && !row.cells[0].startsWith("//");
  return delimiters.flatMap((delimiter) =>
    rowsOf(top, delimiter)
      .filter(isCandidate)
      .map((row) => {
        const headings = row.cells.slice(0, SEARCHED.cells).map((cell, at) => headingOf(cell, at, names));
        return { line: row.line, delimiter, headings, isRemark: isRemark(row) };
      }),
  );
}

/**
 * The heading of a table of keys, or undefined if the text has none. A title may use the words of a heading too, so
 * the row with the most such words is taken.
 */
export function findHeading(text: string, stated: string | undefined, names: PuzzleNames): HeadingRow | undefined {
  const weight = ({ headings }: HeadingRow): number =>
    new Set(
      headings
        .filter(({ role, puzzle }) => role !== "unknown" && (puzzle === undefined || names.has(puzzle)))
        .map(({ role, puzzle }) => `${role} ${puzzle}`),
    ).size;
  return candidates(text, stated === undefined ? DELIMITERS : [stated], names)
    .filter(({ headings }) => hasRowForEachKey(headings) || hasRowForEachPlayer(headings, names))
    .filter(({ headings, isRemark }) => !isRemark || has(headings, PARTS_OF_A_NAME))
    .sort((a, b) => Number(a.isRemark) - Number(b.isRemark) || weight(b) - weight(a) || a.line - b.line)[0];
}

/** What a line lacks to be a heading, if it seems to be meant as one. */
export function whyNoHeading(line: string, names: PuzzleNames): string | undefined {
  const headings = candidates(line, DELIMITERS, names).flatMap((row) => row.headings);
  const unknown = headings
    .filter(({ role, text }) => role === "unknown" && text !== "")
    .map(({ text }) => quoted(text));
  const others = unknown.length === 0 ? "" : ` It is not known what ${unknown.slice(0, 3).join(", ")} would hold.`;
  const puzzles = headings.filter(({ role }) => role === "puzzle");
  if (puzzles.length > 1) return `the heading ${quoted(puzzles[0].text)} must give its puzzle's number in figures`;
  if (puzzles.length > 0) return `this heading has no column "answer".${others} Each row must hold one key`;
  if (!has(headings, [...OF_A_PLAYER, "key"])) return undefined;
  return `this heading has no column "puzzle", and none for each puzzle, such as "1".${others} Name the puzzles by number`;
}
