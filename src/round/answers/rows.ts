import Papa from "papaparse";

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** A quoted cell does not end where it should. */
  readonly malformed: boolean;
}

export const DELIMITERS = [",", ";", "\t", "|"];

export function plain(cell: string): string {
  return cell
    .normalize("NFKC")
    .replace(/(?![\s\u200c\u200d])[\p{Cc}\p{Cf}]|\ufeff/gu, "")
    .trim();
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== "");
}

/** A name may begin with "#", but not with "# ". */
export function isRemark(row: Row): boolean {
  return /^(?:\/\/|#+\s)/.test(row.cells.find((cell) => cell !== "") ?? "");
}

export function rowsOf(text: string, delimiter: string): Row[] {
  // People type a space after a comma, but a quotation mark opens a cell only right after it.
  const tight = text.replace(/([,;\t|]) +"/g, (all, sign: string) => (sign === delimiter ? `${sign}"` : all));
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: "\n" });
  const malformed = new Set(errors.map((error) => error.row));
  let line = 1;
  return data.map((cells, index) => {
    const row = { line, cells: cells.map(plain), malformed: malformed.has(index) };
    line += cells.join("").split("\n").length;
    return row;
  });
}
