import { firstFew } from "../../puzzle/listed.js";
import { PuzzleError, quoted } from "../../puzzle/puzzle-error.js";
import { filledCells, type Row } from "./rows.js";

const MOST_NAMED = 20;

/** What there is to say about a file of keys. Warnings of one kind share a sentence, so that a long file stays legible. */
export class Report {
  private readonly kinds = new Map<string, string[]>();

  constructor(private readonly file: string) {}

  error(reason: string, line?: number): PuzzleError {
    return new PuzzleError(reason, this.file, line);
  }

  warn(kind: string, subject: string, line?: number): void {
    const subjects = this.kinds.get(kind) ?? [];
    subjects.push(line === undefined ? subject : `${subject} (line ${line})`);
    this.kinds.set(kind, subjects);
  }

  unusedLine(text: string, line: number): void {
    this.warn("these lines are not used", quoted(text), line);
  }

  unusedRow(row: Row, delimiter: string): void {
    this.unusedLine(filledCells(row).join(delimiter), row.line);
  }

  warnings(): string[] {
    return [...this.kinds].map(([kind, subjects]) => `${this.file}: ${kind}: ${firstFew(subjects, MOST_NAMED)}`);
  }
}
