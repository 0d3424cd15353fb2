import { strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import { decodeText } from "../format/decode.js";
import { PuzzleError, quoted } from "../format/puzzle-error.js";
import { innerPath } from "./paths.js";
import { ROUND_FILE, type Round, readRound } from "./round.js";

/** The most that a round's files may come to, packed or not. */
export const MAX_BUNDLE_BYTES = 32 << 20;
const MOST_FILES = 2000;
/** Deflate grows a piece about a thousandfold at most, so small pieces keep the overshoot small. */
const PIECE_BYTES = 1 << 12;
/** A fixed date, so that one round always packs into the same bytes. */
const PACKED_ON = new Date(2000, 0, 1);

export const TOO_LARGE = `a round's files may come to at most ${MAX_BUNDLE_BYTES >> 20} MB`;

export function isBundle(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, at) => bytes[at] === byte);
}

/** A round as one ZIP file: `round.yaml` and the files that it names. */
export function packBundle(round: Round): Uint8Array {
  const files = [[ROUND_FILE, strToU8(round.text)] as const, ...[...round.files].sort(([a], [b]) => (a < b ? -1 : 1))];
  if (files.reduce((sum, [, bytes]) => sum + bytes.length, 0) > MAX_BUNDLE_BYTES) {
    throw new PuzzleError(TOO_LARGE, round.name);
  }
  return zipSync(Object.fromEntries(files), { mtime: PACKED_ON });
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** Counts the bytes as they come out, since the sizes that an archive states may be false. */
function unpack(bytes: Uint8Array, name: string): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const started = new Set<string>();
  let size = 0;
  let refusal: string | undefined;
  const damaged = "the bundle is damaged or incomplete";
  const archive = new Unzip((file) => {
    const path = innerPath(file.name);
    if (path === undefined) refusal ??= `the path ${quoted(file.name)} leads outside the bundle`;
    else if (started.has(path)) refusal ??= `the bundle holds ${quoted(path)} twice`;
    else if (started.size >= MOST_FILES) refusal ??= `a bundle may hold at most ${MOST_FILES} files`;
    if (path === undefined || refusal !== undefined) return;
    started.add(path);
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, final) => {
      size += piece?.length ?? 0;
      if (error || size > MAX_BUNDLE_BYTES) refusal ??= error ? damaged : TOO_LARGE;
      else pieces.push(piece);
      if (final && refusal === undefined) files.set(path, joined(pieces));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let at = 0; at < bytes.length && refusal === undefined; at += PIECE_BYTES) {
      archive.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
    }
  } catch {
    refusal ??= damaged;
  }
  if (refusal !== undefined || files.size < started.size) throw new PuzzleError(refusal ?? damaged, name);
  return files;
}

/** Opens a bundle, or a round's folder that was zipped by hand. Throws a `PuzzleError` if it is not one. */
export function openBundle(bytes: Uint8Array, name = "the bundle"): Round {
  if (bytes.length > MAX_BUNDLE_BYTES) throw new PuzzleError(TOO_LARGE, name);
  if (!isBundle(bytes)) throw new PuzzleError("this is not a round's bundle, which is a ZIP file", name);
  const files = [...unpack(bytes, name)];
  const roundFiles = files.filter(([path]) => path.split("/").at(-1) === ROUND_FILE);
  const found = roundFiles.find(([path]) => path === ROUND_FILE) ?? (roundFiles.length === 1 && roundFiles[0]);
  if (!found) throw new PuzzleError(`a bundle must hold one ${ROUND_FILE}`, name);
  const folder = found[0].slice(0, -ROUND_FILE.length);
  const inFolder = files.filter(([path]) => path.startsWith(folder));
  return readRound(
    decodeText(found[1]),
    new Map(inFolder.map(([path, content]) => [path.slice(folder.length), content])),
  );
}
