import { createReadStream, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Source, Splitter } from "../format/source.js";
import { UsageError } from "./output.js";

const READ_WHOLE_BELOW_BYTES = 1 << 16;

const CAUSES: Readonly<Record<string, string>> = { ENOENT: "there is no such file", EACCES: "it may not be read" };

/** A message for a file that could not be read or written. */
export function fileError(path: string, error: unknown): UsageError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new UsageError(`${path}: ${CAUSES[code] ?? message}`);
}

function filesOf(input: string): string[] {
  try {
    if (input === "-" || !statSync(input).isDirectory()) return [input];
    const entries = readdirSync(input, { withFileTypes: true }).filter((entry) => !entry.name.startsWith("."));
    return entries
      .filter((entry) => entry.isDirectory() || /\.txt$/i.test(entry.name))
      .map((entry) => entry.name)
      .sort()
      .flatMap((name) => filesOf(join(input, name)));
  } catch (error) {
    throw error instanceof UsageError ? error : fileError(input, error);
  }
}

function bytesOf(file: string): Iterable<Uint8Array> | AsyncIterable<Uint8Array> {
  if (file === "-") return process.stdin;
  const stats = statSync(file);
  return stats.isFile() && stats.size < READ_WHOLE_BELOW_BYTES ? [readFileSync(file)] : createReadStream(file);
}

/** The puzzles of the command line's inputs, in lots as they are read. */
export async function* readInputs(inputs: readonly string[]): AsyncGenerator<Source[]> {
  let count = 0;
  for (const file of inputs.flatMap(filesOf)) {
    const splitter = new Splitter(file === "-" ? "stdin" : file);
    const decoder = new TextDecoder();
    const counted = (sources: Source[]): Source[] => {
      count += sources.length;
      return sources;
    };
    try {
      for await (const bytes of bytesOf(file)) yield counted(splitter.push(decoder.decode(bytes, { stream: true })));
    } catch (error) {
      throw fileError(file, error);
    }
    yield counted([...splitter.push(decoder.decode()), ...splitter.end()]);
  }
  if (count === 0) throw new UsageError(`${inputs.join(", ")}: there is no puzzle in it`);
}
