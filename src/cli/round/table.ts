import { printable } from "../output.js";

/** Rows as lines, with the columns lined up: to the right where `alignment` has an `r`. */
export function table(rows: readonly (readonly string[])[], alignment: string): string {
  const widths = [...alignment].map((_, x) => rows.reduce((most, row) => Math.max(most, row[x].length), 0));
  const padded = (cell: string, x: number): string =>
    alignment[x] === "r" ? cell.padStart(widths[x]) : cell.padEnd(widths[x]);
  return printable(rows.map((row) => `${row.map(padded).join("  ").trimEnd()}\n`).join(""));
}
