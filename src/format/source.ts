/** The text of one puzzle, and where it came from. It is plain data, so it can cross to a worker. */
export interface Source {
  readonly text: string;
  readonly file?: string;
  /** The line of the file on which the text begins, from 1. */
  readonly line: number;
}

function hasContent(line: string): boolean {
  const text = line.trim();
  return text !== "" && !text.startsWith("//");
}

/** Cuts text into puzzles as it arrives, so that a file of any length streams. */
export class Splitter {
  private partial = "";
  private lines: string[] = [];
  private firstLine = 1;
  private linesRead = 0;

  constructor(private readonly file?: string) {}

  /** The puzzles that this piece of text completes. */
  push(text: string): Source[] {
    const lines = (this.partial + text).split("\n");
    this.partial = lines.pop() ?? "";
    const sources: Source[] = [];
    for (const line of lines) {
      this.linesRead++;
      if (line.trim() === "---") sources.push(...this.flush());
      else if (this.lines.length > 0) this.lines.push(line);
      else if (hasContent(line)) [this.lines, this.firstLine] = [[line], this.linesRead];
    }
    return sources;
  }

  end(): Source[] {
    return [...this.push("\n"), ...this.flush()];
  }

  private flush(): Source[] {
    const text = this.lines.join("\n");
    this.lines = [];
    return text === "" ? [] : [{ text, file: this.file, line: this.firstLine }];
  }
}

export function splitPuzzles(text: string, file?: string): Source[] {
  const splitter = new Splitter(file);
  return [...splitter.push(text), ...splitter.end()];
}

/** What a puzzle with no `id` is called. */
export function placeOf({ file, line }: Source): string {
  return `${file ?? "text"}:${line}`;
}
