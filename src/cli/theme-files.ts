import { createReadStream } from "node:fs";
import { decodeText } from "../format/decode.js";
import { readPattern } from "../format/pattern.js";
import { readSource } from "../format/read.js";
import type { Source } from "../format/source.js";
import { progressOfDraft } from "../generate/theme.js";
import type { Genre } from "../puzzle/genre.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { PuzzleError } from "../puzzle/puzzle-error.js";
import type { PuzzleTheme } from "../round/generated.js";
import { fileError, readInputs } from "./inputs.js";
import { printable, UsageError } from "./output.js";
import type { ThemeFlags } from "./theme-options.js";

/** Far more than the largest grid takes. */
const MOST_PATTERN_BYTES = 1 << 20;

/** The text of a file that holds a pattern. `-` is standard input. */
async function patternFile(path: string): Promise<string> {
  const pieces: Buffer[] = [];
  let length = 0;
  try {
    for await (const piece of path === "-" ? process.stdin : createReadStream(path)) {
      pieces.push(piece);
      length += piece.length;
      if (length > MOST_PATTERN_BYTES) break;
    }
  } catch (error) {
    throw fileError(path, error);
  }
  if (length > MOST_PATTERN_BYTES) throw new UsageError(`${path}: it is too large to be a pattern`);
  const text = decodeText(Buffer.concat(pieces));
  readPattern(text, path === "-" ? "stdin" : path);
  return text;
}

/** It has only the parts that were given. */
export async function themeOfFlags({
  symmetry,
  pattern,
  clues,
  technique,
  allowSearch,
}: ThemeFlags): Promise<PuzzleTheme> {
  const text = pattern === undefined ? undefined : await patternFile(pattern);
  const parts = Object.entries({ symmetry, pattern: text, clues, technique, allowSearch });
  return Object.fromEntries(parts.filter(([, value]) => value !== undefined));
}

/** The one puzzle of a file or link, which need not be well formed yet. */
export async function draftFile(input: string, genre: Genre): Promise<Puzzle> {
  const sources: Source[] = [];
  for await (const lot of readInputs([input])) if (sources.push(...lot) > 1) break;
  const [source, second] = sources;
  if (second !== undefined)
    throw new PuzzleError("a second puzzle begins here, but a draft is one", second.file, second.line);
  const warn = (warning: string): unknown => process.stderr.write(printable(`${source.file}: warning: ${warning}\n`));
  const draft = readSource(source, { genre: genre.id, isDraft: true, warn });
  try {
    if (draft.details.progress !== undefined) progressOfDraft(draft);
  } catch (error) {
    throw error instanceof PuzzleError ? new PuzzleError(error.reason, source.file, source.line) : error;
  }
  return draft;
}
