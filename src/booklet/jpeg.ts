import { decode } from "jpeg-js";
import { PuzzleError } from "../puzzle/puzzle-error.js";
import { MOST_PIXELS } from "./picture-limit.js";

const MARKER = { start: 0xd8, end: 0xd9, adobe: 0xee, fill: 0xff };
/** The frames that PDF allows: baseline, extended and progressive. */
const USUAL_FRAMES = [0xc0, 0xc1, 0xc2];
const OTHER_FRAMES = [0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];
/** Enough for the largest picture in four inks. */
const MOST_MEGABYTES = 1024;

function unusual(): PuzzleError {
  return new PuzzleError("a PDF cannot hold this kind of JPEG. Save it as an ordinary JPEG, or as a PNG");
}

/** A zero follows a byte 255 of the picture's data, and restart markers stand alone too. */
function hasLength(marker: number): boolean {
  return marker > 1 && (marker < 0xd0 || marker > MARKER.end);
}

/** The file up to its end, without the fill bytes that may stand before any marker and that mislead pdfkit. */
function withoutFill(file: Buffer): { clean: Buffer; pixels: number } {
  const clean = Buffer.alloc(file.length);
  let [at, length, marker, inks, pixels, isAdobe] = [0, 0, MARKER.start, 0, 0, false];
  while (marker !== MARKER.end) {
    let next = file.indexOf(MARKER.fill, at);
    if (next < 0) throw new RangeError("no end");
    length += file.copy(clean, length, at, next);
    while (file[next + 1] === MARKER.fill) next++;
    marker = file.readUInt8(next + 1);
    at = next + 2 + (hasLength(marker) ? file.readUInt16BE(next + 2) : 0);
    length += file.copy(clean, length, next, at);
    isAdobe ||= marker === MARKER.adobe;
    if (OTHER_FRAMES.includes(marker)) throw unusual();
    if (!USUAL_FRAMES.includes(marker)) continue;
    if (file.readUInt8(next + 4) !== 8) throw unusual();
    pixels = file.readUInt16BE(next + 7) * file.readUInt16BE(next + 5);
    inks = file[next + 9];
  }
  // Only Adobe's marker tells whether four inks are stored as a negative.
  if (inks === 2 || (inks === 4 && !isAdobe)) throw unusual();
  if (pixels === 0) throw new RangeError("no size");
  return { clean: clean.subarray(0, length), pixels };
}

/** A JPEG that can go into a PDF as it is. It is decoded only to learn that it is whole, and throws if it is not. */
export function soundJpeg(file: Buffer): Buffer {
  const { clean, pixels } = withoutFill(file);
  // A large photograph would take gigabytes to decode. That it has its end must do.
  if (pixels > MOST_PIXELS) return clean;
  decode(clean, { useTArray: true, formatAsRGBA: false, maxMemoryUsageInMB: MOST_MEGABYTES });
  return clean;
}
