import { deflateSync } from "node:zlib";
import CRC32 from "crc-32";

// biome-ignore format: a table
const ADAM7 = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];

const word = (value) => Buffer.from(value.toString(16).padStart(8, "0"), "hex");

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  return Buffer.concat([word(data.length), body, word(CRC32.buf(body) >>> 0)]);
}

/** Samples of `depth` bits as bytes, the last filled up with zeros. */
export function packed(samples, depth) {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, "0")).join("");
  return (bits.match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
}

/** A PNG of rows of pixels, each a list of samples. `size` may claim another size than the rows have. */
export function pngOf(rows, { type, depth, interlaced = false, chunks = {}, size = [rows[0].length, rows.length] }) {
  const lines = interlaced
    ? [..."1234567"].flatMap((pass) => rows.map((row, y) => row.filter((_, x) => ADAM7[y % 8][x % 8] === pass)))
    : rows;
  const data = lines.filter((line) => line.length > 0).flatMap((line) => [0, ...packed(line.flat(), depth)]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", [...size.flatMap((side) => [...word(side)]), depth, type, 0, 0, Number(interlaced)]),
    ...Object.entries(chunks).map(([name, content]) => chunk(name, content)),
    chunk("IDAT", deflateSync(Buffer.from(data))),
    chunk("IEND", []),
  ]);
}
