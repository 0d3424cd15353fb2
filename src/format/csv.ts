import Papa from "papaparse";
import { NOTHING } from "../puzzle/kinds.js";
import { PuzzleError } from "../puzzle/puzzle-error.js";
import { headerOf, isProse, ONE_LINE_FIELDS } from "./lines.js";
import type { Source } from "./source.js";

/** A cell with nothing left in it that could be taken for the space between two cells. */
function asToken(cell: string): string {
  const text = cell.trim();
  return isProse(text) ? text : text.replace(/[\s,]+/g, ",") || NOTHING;
}

function tabbed(cells: string[], delimiter: string): string {
  const name = headerOf(cells[0].trim())?.name;
  if (cells[0].startsWith("//")) return "";
  if (cells.length === 1) return cells[0];
  if (name === undefined) return cells.map(asToken).join("\t");
  const filled = cells.slice(0, cells.findLastIndex((cell) => cell.trim() !== "") + 1);
  const hasValue = !cells[0].trim().endsWith(":");
  if (hasValue) return filled.join(delimiter);
  return ONE_LINE_FIELDS.includes(name) ? filled[0] + filled.slice(1).join(delimiter) : cells.join("\t");
}

/** CSV as the same lines with tabs between the cells, which is how a spreadsheet pastes them. */
export function csvAsTabs({ text, file, line }: Source): Source {
  const stated = /^sep=(.)\n/.exec(text);
  const body = text.slice(stated?.[0].length);
  const bare = body.replace(/"[^"]*"|^[^\n,;]*:.*/gm, "");
  const delimiter = stated?.[1] ?? (bare.includes(";") || /;\s*$/m.test(body) ? ";" : ",");
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: "\n" });
  const firstLine = line + (stated === null ? 0 : 1);
  if (errors.length > 0)
    throw new PuzzleError("a quoted cell does not end where it should", file, firstLine + (errors[0].row ?? 0));
  const lines = data.map((cells) =>
    tabbed(
      cells.map((cell) => cell.replace(/[\n\t]/g, " ")),
      delimiter,
    ),
  );
  return { text: lines.join("\n"), file, line: firstLine };
}
