import { strToU8, zipSync } from "fflate";
import { decodeText } from "../format/decode.js";
import { firstFew } from "../puzzle/listed.js";
import { PuzzleError, quoted } from "../puzzle/puzzle-error.js";
import { RoundError } from "./fault.js";
import { innerPath, leadsOutside } from "./paths.js";
import { pathsOf, ROUND_FILE, type Round, readRound, withFiles } from "./round.js";
import { listZip, type ZipEntry } from "./zip.js";

/** The most that a round's files may come to, packed or not. */
export const MAX_BUNDLE_BYTES = 32 << 20;
const MOST_FILES = 2000;
/** A fixed date, so that one round always packs into the same bytes. */
const PACKED_ON = new Date(2000, 0, 1);

export const TOO_LARGE = `a round's files may come to at most ${MAX_BUNDLE_BYTES >> 20} MB`;

export function isBundle(bytes: Uint8Array): boolean {
  // An empty archive begins with its end.
  return ["80,75,3,4", "80,75,5,6"].includes(bytes.subarray(0, 4).join());
}

/** A round as one ZIP file: `round.yaml` and the files that it names. */
export function packBundle(round: Round): Uint8Array {
  const files = [[ROUND_FILE, strToU8(round.text)] as const, ...[...round.files].sort(([a], [b]) => (a < b ? -1 : 1))];
  if (files.reduce((sum, [, bytes]) => sum + bytes.length, 0) > MAX_BUNDLE_BYTES) {
    throw new PuzzleError(TOO_LARGE, round.name);
  }
  return zipSync(Object.fromEntries(files), { mtime: PACKED_ON });
}

/** The files by their clean paths, without folders and what macOS adds. */
function filesOf(bytes: Uint8Array): Map<string, ZipEntry> {
  const entries = listZip(bytes, MOST_FILES).filter(({ names }) => !/[\\/]$|^__MACOSX\//.test(names[0]));
  if (entries.reduce((sum, { size }) => sum + size, 0) > MAX_BUNDLE_BYTES) throw new PuzzleError(TOO_LARGE);
  const files = new Map<string, ZipEntry>();
  for (const entry of entries) {
    const [name] = entry.names;
    if (leadsOutside(name)) throw new PuzzleError(`the path ${quoted(name)} leads outside the bundle`);
    const path = innerPath(name);
    if (path === undefined) continue;
    if (files.has(path)) throw new PuzzleError(`the bundle holds ${quoted(path)} twice`);
    files.set(path, entry);
  }
  return files;
}

/** The round file that lies nearest to the top. */
function roundFileIn(files: ReadonlyMap<string, ZipEntry>): [path: string, entry: ZipEntry] {
  const depth = (path: string): number => path.split("/").length;
  const [first, second] = [...files]
    .filter(([path]) => path.split("/").at(-1) === ROUND_FILE)
    .sort(([a], [b]) => depth(a) - depth(b));
  if (first !== undefined && (second === undefined || depth(second[0]) > depth(first[0]))) return first;
  const alike = [...files.keys()].filter((path) => /\.(?:ya?ml|zip)(?:\.txt)?$/i.test(path)).map(quoted);
  throw new PuzzleError(
    `a bundle must hold one ${ROUND_FILE}${alike.length > 0 ? `, but has ${firstFew(alike)}` : ""}`,
  );
}

/** Only the files that the round names are unpacked. Where a name has several spellings, the round's tells which is meant. */
function unpack(bytes: Uint8Array): Round {
  if (bytes.length > MAX_BUNDLE_BYTES) throw new PuzzleError(TOO_LARGE);
  if (!isBundle(bytes)) throw new PuzzleError("this is not a round's bundle, which is a ZIP file");
  const files = filesOf(bytes);
  const [path, roundFile] = roundFileIn(files);
  const round = readRound(decodeText(roundFile.read()));
  const folder = path.slice(0, -ROUND_FILE.length);
  const depth = folder.split("/").length - 1;
  const wanted = new Set(pathsOf(round.spec));
  const found = [...files].flatMap(([own, entry]) => {
    const spellings = own.startsWith(folder) ? entry.names : [];
    const inner = spellings.map((name) => innerPath(name)?.split("/").slice(depth).join("/") ?? "");
    const named = inner.find((each) => wanted.has(each));
    return named === undefined ? [] : [[named, entry.read()] as const];
  });
  return withFiles(round, new Map(found));
}

/** Opens a bundle, or a round's folder that was zipped by hand. Throws a `PuzzleError` if it is not one. */
export function openBundle(bytes: Uint8Array, name = "the bundle"): Round {
  try {
    return unpack(bytes);
  } catch (error) {
    throw error instanceof PuzzleError && !(error instanceof RoundError) ? new PuzzleError(error.reason, name) : error;
  }
}
