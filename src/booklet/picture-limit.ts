import { PuzzleError } from "../puzzle/puzzle-error.js";

/** More than an A4 page at 500 dots an inch. */
export const MOST_PIXELS = 25e6;

/** It is asked of a picture's header, before any memory is taken for its pixels. */
export function refuseSize(width: number, height: number): void {
  if (width * height === 0) throw new RangeError("no size");
  if (width * height > MOST_PIXELS) {
    throw new PuzzleError(`it has ${width}x${height} pixels, but a PNG may have at most ${MOST_PIXELS / 1e6} million`);
  }
}
