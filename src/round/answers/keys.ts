import { type Entry, isRightAnswer } from "../entry.js";

/** A key without what keeps a spreadsheet from reading it as a number, and without the ".0" that one adds. */
export function typedKey(cell: string, entry: Entry): string {
  const key = /^="(.*)"$/.exec(cell)?.[1] ?? cell.replace(/^'/, "");
  return entry.answer.includes(".") ? key : key.replace(/^(\d+)\.0+$/, "$1");
}

export function isRightCell(cell: string, entry: Entry): boolean {
  return isRightAnswer(entry, typedKey(cell, entry));
}
