import { headerOf, ONE_LINE_FIELDS, plainSigns, TEXT_FIELDS } from "./lines.js";
import { PuzzleError } from "./puzzle-error.js";
import type { Source } from "./source.js";

export interface RawRow {
  /** Without the space round it. It is empty for a line of only tabs. */
  readonly text: string;
  readonly line: number;
  /** The tokens, where the input has already parted them. */
  readonly tokens?: readonly string[];
  /** The line cut at its tabs, if it has any. */
  readonly cells?: readonly string[];
}

/** A field as it was typed: the text after its colon, if any, and the rows below. */
export interface RawField {
  readonly name: string;
  readonly line: number;
  readonly rows: readonly RawRow[];
}

export function tokensOf({ text, tokens }: RawRow): readonly string[] {
  return tokens ?? (text === "" ? [] : text.split(/\s+/));
}

function rowOf(typed: string, line: number, isText = false): RawRow {
  const plain = isText ? typed : plainSigns(typed);
  return { text: plain.trim(), line, cells: plain.includes("\t") ? plain.split("\t") : undefined };
}

/** A puzzle's fields by name, before their genre is known. */
export class RawFields {
  readonly byName = new Map<string, RawField>();
  /** The lines that belong to no field: a heading, or a bare grid. */
  readonly loose: RawRow[] = [];

  constructor(readonly source: Source) {}

  static parse(source: Source): RawFields {
    const raw = new RawFields(source);
    let name = "";
    let rows = raw.loose;
    source.text.split("\n").forEach((typed, index) => {
      const line = source.line + index;
      const text = typed.trim();
      if (text.startsWith("//") || (text === "" && !typed.includes("\t"))) return;
      const header = headerOf(typed.trimStart());
      if (header !== undefined) [name, rows] = [header.name, raw.add(header.name, line)];
      const isText = (TEXT_FIELDS as readonly string[]).includes(name);
      if (header === undefined) {
        const isFull = ONE_LINE_FIELDS.includes(name) && (rows.length > 0 || text === "");
        if (isFull) raw.loose.push(rowOf(typed, line));
        else rows.push(rowOf(typed, line, isText));
      } else if (header.rest.trim() !== "") rows.push(rowOf(header.rest.replace(/^ *\t/, ""), line, isText));
    });
    return raw;
  }

  /** Adds a field, and gives its rows to be filled in. */
  add(name: string, line: number): RawRow[] {
    if (this.byName.has(name)) {
      throw this.error(`a second "${name}" field. Put a line of --- between two puzzles.`, line);
    }
    const rows: RawRow[] = [];
    this.byName.set(name, { name, line, rows });
    return rows;
  }

  /** Whether a field is there and holds anything. */
  has(name: string): boolean {
    return this.byName.get(name)?.rows.some((row) => row.text !== "") ?? false;
  }

  /** The value of a field that takes one line; undefined if it is missing or empty. */
  value(name: string): RawRow | undefined {
    return this.byName.get(name)?.rows[0];
  }

  /** All tokens of a field, each as a row of its own so that it keeps its line. */
  tokens(name: string): RawRow[] {
    return (this.byName.get(name)?.rows ?? []).flatMap((row) =>
      tokensOf(row).map((text) => ({ text, line: row.line })),
    );
  }

  /** The items of a field in which a comma can only part them, as in `2, 5`. */
  items(name: string): RawRow[] {
    return this.tokens(name).flatMap(({ text, line }) =>
      text.split(/[,;]/).flatMap((item) => (item === "" ? [] : [{ text: item, line }])),
    );
  }

  lineOf(name: string): number {
    return this.byName.get(name)?.line ?? this.source.line;
  }

  error(reason: string, line: number): PuzzleError {
    return new PuzzleError(reason, this.source.file, line);
  }
}
