import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { decodeText } from "../../format/decode.js";
import { isBundle, MAX_BUNDLE_BYTES, openBundle, TOO_LARGE } from "../../round/bundle.js";
import { pathsOf, ROUND_FILE, type Round, readRound, withFiles } from "../../round/round.js";
import { fileError } from "../inputs.js";
import { UsageError } from "../output.js";

export interface LoadedRound {
  readonly round: Round;
  /** Where its files lie; undefined for a bundle. */
  readonly folder?: string;
}

/** The bytes of a file that is no larger than a round may be. */
export function readLimited(path: string, room = MAX_BUNDLE_BYTES): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new UsageError(`${path}: it is not a file`);
    if (stats.size > room) throw new UsageError(`${path}: ${TOO_LARGE}`);
    return readFileSync(path);
  } catch (error) {
    throw error instanceof UsageError ? error : fileError(path, error);
  }
}

/** Where a round's file lies or would lie. It is refused if a symbolic link takes it out of the folder. */
export function pathInside(folder: string, inner: string): string {
  const path = join(folder, inner);
  let existing = path;
  while (!existsSync(existing)) existing = dirname(existing);
  const way = relative(realpathSync(folder), realpathSync(existing));
  if (way.split(sep)[0] === ".." || isAbsolute(way))
    throw new UsageError(`${path}: a link leads outside the round's folder`);
  return path;
}

/** Opens a round file with the files that it names, a folder that holds `round.yaml`, or a bundle. */
export function loadRound(input: string): LoadedRound {
  const file = existsSync(input) && statSync(input).isDirectory() ? join(input, ROUND_FILE) : input;
  const bytes = readLimited(file);
  if (isBundle(bytes)) return { round: openBundle(bytes, file) };
  const round = readRound(decodeText(bytes), new Map(), file);
  const folder = dirname(file);
  const files = new Map<string, Uint8Array>();
  let room = MAX_BUNDLE_BYTES - bytes.length;
  for (const inner of pathsOf(round.spec)) {
    // A folder that comes from macOS may have its accents as characters of their own.
    const path = [inner, inner.normalize("NFD")].map((spelling) => pathInside(folder, spelling)).find(existsSync);
    if (path === undefined) continue;
    const content = readLimited(path, room);
    files.set(inner, content);
    room -= content.length;
  }
  return { round: withFiles(round, files), folder };
}
