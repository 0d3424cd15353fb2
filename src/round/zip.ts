// The layout is that of PKWARE's APPNOTE.TXT. fflate's own readers check no CRC and offer no name's bytes.
import CRC32 from "crc-32";
import { Inflate } from "fflate";
import { PuzzleError, quoted } from "../puzzle/puzzle-error.js";
import { spellingsOf } from "./zip-names.js";

export interface ZipEntry {
  /** What its name may spell, the likeliest first. */
  readonly names: readonly string[];
  /** Unpacked. `read` never makes more than this. */
  readonly size: number;
  /** Throws a `PuzzleError` unless the bytes are those that were packed. */
  read(): Uint8Array;
}

const SIGNATURE = { file: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, end64Locator: 0x07064b50 };
const EXTRA = { zip64: 0x0001, unicodeName: 0x7075 };
const METHOD = { stored: 0, deflated: 8 };
const END_BYTES = 22;
/** Stands for a number that is in a Zip64 record. */
const OVERFLOW = 0xffffffff;
const SYMBOLIC_LINK = 0xa;
const LONGEST_NAME = 1024;
/** Deflate grows a piece about a thousandfold at most, so small pieces keep the overshoot small. */
const PIECE_BYTES = 1 << 12;

function damaged(name?: string): PuzzleError {
  return new PuzzleError(`the bundle is damaged or incomplete${name === undefined ? "" : `, at ${quoted(name)}`}`);
}

function numberAt(bytes: Uint8Array, at: number, length: number): number {
  if (at < 0 || at + length > bytes.length) throw damaged();
  return bytes.subarray(at, at + length).reduceRight((value, byte) => value * 256 + byte, 0);
}

function extraField(extras: Uint8Array, id: number): Uint8Array | undefined {
  for (let at = 0; at + 4 <= extras.length; at += 4 + numberAt(extras, at + 2, 2)) {
    if (numberAt(extras, at, 2) === id) return extras.subarray(at + 4, at + 4 + numberAt(extras, at + 2, 2));
  }
  return undefined;
}

/** Undefined if the data is unsound or comes to more than `size`, as the sizes that an archive states may be false. */
function inflated(packed: Uint8Array, size: number): Uint8Array | undefined {
  const whole = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((piece) => {
    whole.set(piece, filled);
    filled += piece.length;
  });
  try {
    for (let at = 0; at < packed.length; at += PIECE_BYTES) {
      stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
    }
  } catch {
    return undefined;
  }
  return whole.subarray(0, filled);
}

/** The entry of the central directory at `start`, and where the next begins. */
function entryAt(bytes: Uint8Array, start: number): [ZipEntry, number] {
  const field = (offset: number, length: number): number => numberAt(bytes, start + offset, length);
  if (field(0, 4) !== SIGNATURE.entry || field(28, 2) > LONGEST_NAME) throw damaged();
  const nameEnd = start + 46 + field(28, 2);
  const name = bytes.subarray(start + 46, nameEnd);
  const extras = bytes.subarray(nameEnd, nameEnd + field(30, 2));
  const unicode = extraField(extras, EXTRA.unicodeName);
  const names = spellingsOf(unicode && numberAt(unicode, 1, 4) === CRC32.buf(name) >>> 0 ? unicode.subarray(5) : name);
  let large = 0;
  const [size, packedSize, header] = [field(24, 4), field(20, 4), field(42, 4)].map((value) =>
    value === OVERFLOW ? numberAt(extraField(extras, EXTRA.zip64) ?? new Uint8Array(), 8 * large++, 8) : value,
  );
  const read = (): Uint8Array => {
    const refuse = (reason: string): PuzzleError => new PuzzleError(`${quoted(names[0])} ${reason}`);
    const method = field(10, 2);
    if (field(8, 2) & 1) throw refuse("is encrypted. Zip the round without a password");
    if (field(38, 4) >>> 28 === SYMBOLIC_LINK) throw refuse("is a symbolic link. Zip the file itself");
    if (!Object.values(METHOD).includes(method)) throw refuse('is packed in an unusual way. Zip it with "Deflate"');
    if (numberAt(bytes, header, 4) !== SIGNATURE.file) throw damaged(names[0]);
    const from = header + 30 + numberAt(bytes, header + 26, 2) + numberAt(bytes, header + 28, 2);
    const packed = bytes.subarray(from, from + packedSize);
    // Deflate never grows data by much, and entries that share one long stream would each take its time.
    if (packedSize > 2 * size + PIECE_BYTES) throw damaged(names[0]);
    const content = method === METHOD.stored ? new Uint8Array(packed) : inflated(packed, size);
    if (content?.length !== size || CRC32.buf(content) >>> 0 !== field(16, 4)) throw damaged(names[0]);
    return content;
  };
  return [{ names, size, read }, nameEnd + extras.length + field(32, 2)];
}

/** An archive's entries by its central directory, which alone tells them from the entries of an archive inside it. */
export function listZip(bytes: Uint8Array, mostEntries: number): ZipEntry[] {
  let end = bytes.length - END_BYTES;
  // A comment may follow the last record.
  while (numberAt(bytes, end, 4) !== SIGNATURE.end) if (--end < bytes.length - END_BYTES - 0xffff) throw damaged();
  const isZip64 = end >= 20 && numberAt(bytes, end - 20, 4) === SIGNATURE.end64Locator;
  const end64 = isZip64 ? numberAt(bytes, end - 12, 8) : 0;
  const count = isZip64 ? numberAt(bytes, end64 + 32, 8) : numberAt(bytes, end + 10, 2);
  let at = isZip64 ? numberAt(bytes, end64 + 48, 8) : numberAt(bytes, end + 16, 4);
  if (count > mostEntries) throw new PuzzleError(`a bundle may hold at most ${mostEntries} files and folders`);
  const entries: ZipEntry[] = [];
  while (entries.length < count) {
    const [entry, next] = entryAt(bytes, at);
    entries.push(entry);
    at = next;
  }
  return entries;
}
