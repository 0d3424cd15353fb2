import Papa from "papaparse";
import type { Entry } from "../round/entry.js";

/** Spreadsheets refuse longer text in a formula. */
const LONGEST_CONSTANT = 250;

/** Text that no spreadsheet runs as a formula. */
export function asText(text: string): string {
  return /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
}

/** A key that a spreadsheet could take for a number or a date is written as the constant `="007"`. */
function asKey(key: string): string {
  if (!/^[\s(.]*\d/.test(key)) return asText(key);
  return key.length <= LONGEST_CONSTANT && !key.includes('"') ? `="${key}"` : `'${key}`;
}

export function csvOf(rows: (string | number)[][]): string {
  // The byte order mark tells Excel that this is UTF-8.
  return `\uFEFF${Papa.unparse(rows)}\r\n`;
}

export function answersCsv(entries: readonly Entry[]): Uint8Array {
  const data = entries.map(({ number, name, points, answer }) => [number, asText(name), points, asKey(answer)]);
  return new TextEncoder().encode(csvOf([["puzzle", "genre", "points", "answer"], ...data]));
}
