import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { refuseSize } from "./picture-limit.js";

const FIRST_CHUNK = 8;
/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** The first column and row, and the steps across and down, of each pass over an interlaced picture. */
// biome-ignore format: a table
const PASSES = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** The red, green and blue of each. */
  readonly colours: Uint8Array;
}

/** How many bytes the header promises. */
function unpackedLength(file: Buffer): number {
  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  refuseSize(width, height);
  const bits = file[24] * CHANNELS[file[25]];
  return (file[28] === 0 ? [[0, 0, 1, 1]] : PASSES).reduce((sum, [x, y, across, down]) => {
    const columns = Math.ceil((width - x) / across);
    return columns > 0 ? sum + Math.ceil((height - y) / down) * (1 + Math.ceil((columns * bits) / 8)) : sum;
  }, 0);
}

/** The file up to its end. pngjs refuses bytes after that, makes up missing rows, and unpacks without a limit. */
function checked(file: Buffer): Buffer {
  const length = unpackedLength(file);
  const data: Buffer[] = [];
  let at = FIRST_CHUNK;
  for (let type = ""; type !== "IEND"; at += 12 + file.readUInt32BE(at)) {
    type = file.toString("latin1", at + 4, at + 8);
    if (type === "IDAT") data.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  }
  if (inflateSync(Buffer.concat(data), { maxOutputLength: length }).length < length) throw new RangeError("too short");
  return file.subarray(0, at);
}

/** A PNG as it looks on white paper, since some printers turn transparency black. It throws if the file is damaged. */
export function pngOnWhite(file: Buffer): Pixels {
  const { width, height, data } = PNG.sync.read(checked(file));
  const colours = new Uint8Array(width * height * 3);
  for (let from = 0, to = 0; from < data.length; from += 4) {
    for (let channel = 0; channel < 3; channel++) {
      colours[to++] = Math.round(255 - ((255 - data[from + channel]) * data[from + 3]) / 255);
    }
  }
  return { width, height, colours };
}
