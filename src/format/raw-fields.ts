import { PuzzleError, quoted } from "./puzzle-error.js";
import type { Source } from "./source.js";

export interface RawRow {
  readonly text: string;
  readonly line: number;
}

/** A field as it was typed: the text after its colon, if any, and the rows below. */
export interface RawField {
  readonly name: string;
  readonly line: number;
  readonly rows: readonly RawRow[];
}

export function tokensOf({ text }: RawRow): string[] {
  return text.split(/\s+/);
}

/** A puzzle's fields by name, before their genre is known. */
export class RawFields {
  readonly byName = new Map<string, RawField>();

  constructor(readonly source: Source) {
    let rows: RawRow[] | undefined;
    source.text.split("\n").forEach((untrimmed, index) => {
      const text = untrimmed.trim();
      const line = source.line + index;
      if (text === "" || text.startsWith("//")) return;
      const header = /^([a-z][a-z-]*)\s*:\s*/i.exec(text);
      if (header === null) {
        if (rows === undefined) throw this.error(`expected a field such as "genre: tapa", not ${quoted(text)}`, line);
        rows.push({ text, line });
        return;
      }
      const name = header[1].toLowerCase();
      if (this.byName.has(name)) {
        throw this.error(`a second "${name}" field. Put a line of --- between two puzzles.`, line);
      }
      rows = header[0].length < text.length ? [{ text: text.slice(header[0].length), line }] : [];
      this.byName.set(name, { name, line, rows });
    });
  }

  /** The value of a field that takes one line; undefined if it is missing or empty. */
  value(name: string): RawRow | undefined {
    const rows = this.byName.get(name)?.rows ?? [];
    if (rows.length > 1) throw this.error(`"${name}" takes one line, so this one belongs to no field`, rows[1].line);
    return rows[0];
  }

  /** All tokens of a field, each as a row of its own so that it keeps its line. */
  tokens(name: string): RawRow[] {
    return (this.byName.get(name)?.rows ?? []).flatMap((row) =>
      tokensOf(row).map((text) => ({ text, line: row.line })),
    );
  }

  lineOf(name: string): number {
    return this.byName.get(name)?.line ?? this.source.line;
  }

  error(reason: string, line: number): PuzzleError {
    return new PuzzleError(reason, this.source.file, line);
  }
}
