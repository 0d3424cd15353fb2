import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { encode } from "jpeg-js";
import { expect, test } from "vitest";
import { booklets } from "../../src/booklet/booklets.ts";
import { proveRound } from "../../src/round/preflight.ts";
import { scratchFolder } from "../support/cli.js";
import { amongFaults, faultFile } from "../support/faults.js";
import { packed, pngOf } from "../support/png.js";
import { GUEST, roundOf } from "../support/rounds.js";

const print = (bytes) => booklets(proveRound(roundOf([GUEST], {}, { "guest.png": bytes })));

/** Prints a guest picture and has poppler make a file of it, which is given as rows of red, green and blue. */
async function printed(bytes, tool = ["pdfimages"], file = "out-000.ppm") {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "puzzles.pdf"), (await print(bytes))["puzzles.pdf"]);
  expect(spawnSync(tool[0], [...tool.slice(1), "puzzles.pdf", "out"], { cwd, encoding: "utf8" }).stderr).toBe("");
  const ppm = readFileSync(join(cwd, file));
  const [width, height] = ppm.toString("latin1", 3, 20).match(/\d+/g).map(Number);
  const data = ppm.subarray(-3 * width * height);
  return gridOf(width, height, (x, y) => [...data.subarray(3 * (y * width + x), 3 * (y * width + x + 1))]);
}

function gridOf(width, height, pixel) {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => pixel(x, y)));
}

const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
const KINDS = Object.entries(DEPTHS).flatMap(([type, depths]) =>
  depths.flatMap((depth) => [false, true].map((interlaced) => ({ type: Number(type), depth, interlaced }))),
);

test.each(KINDS)("the clear parts of a PNG are white: %j", async (kind) => {
  const { type, depth } = kind;
  const full = 2 ** depth - 1;
  // Where one colour stands for clear, it is the darkest, and the ink is the next.
  const { ink, clear, chunks } = {
    0: { ink: [1], clear: [0], chunks: { tRNS: packed([0], 16) } },
    2: { ink: [0, 0, 1], clear: [0, 0, 0], chunks: { tRNS: packed([0, 0, 0], 16) } },
    3: { ink: [1], clear: [0], chunks: { PLTE: [9, 9, 9, 0, 0, 0], tRNS: [0] } },
    4: { ink: [0, full], clear: [0, 0] },
    6: { ink: [0, 0, 0, full], clear: [0, 0, 0, 0] },
  }[type];
  const least = Math.round(255 / full);
  const seen = { 0: [least, least, least], 2: [0, 0, least] }[type] ?? [0, 0, 0];
  const isInk = (x, y) => (x * x + 3 * y) % 5 < 2;
  const png = pngOf(
    gridOf(11, 9, (x, y) => (isInk(x, y) ? ink : clear)),
    { ...kind, chunks },
  );
  expect(await printed(png)).toEqual(gridOf(11, 9, (x, y) => (isInk(x, y) ? seen : [255, 255, 255])));
});

test("a gray picture with a clear colour shows its lines on white, whatever follows its end", async () => {
  const reds = (await printed(Buffer.concat([faultFile("colour-key-gray.png"), Buffer.from("more")])))
    .flat()
    .map(([red]) => red);
  expect(reds.filter((red) => red === 255).length).toBeGreaterThan(reds.length / 2);
  expect(Math.min(...reds)).toBeLessThan(64);
});

test.each([
  ["progressive.jpg", "left"],
  ["cmyk.jpg", "left"],
  ["turned.jpg", "above"],
])("on the page, %s has its red box %s of its blue disc", async (file, side) => {
  const page = await printed(faultFile(file), ["pdftoppm", "-r", "30", "-f", "2", "-singlefile"], "out.ppm");
  const middleOf = (channel) => {
    const isPure = (pixel) => pixel.every((value, index) => index === channel || value < pixel[channel] - 70);
    const spots = page.flatMap((row, y) => row.flatMap((pixel, x) => (isPure(pixel) ? [[x, y]] : [])));
    return [0, 1].map((axis) => spots.reduce((sum, spot) => sum + spot[axis], 0) / spots.length);
  };
  const [red, blue] = [middleOf(0), middleOf(2)];
  const [across, down] = [blue[0] - red[0], blue[1] - red[1]];
  expect(side === "left" ? across - Math.abs(down) : down - Math.abs(across)).toBeGreaterThan(0);
});

test("a JPEG may have fill bytes", async () => {
  expect((await printed(faultFile("fill-byte.jpg"))).length).toBeGreaterThan(8);
});

test("preflight finds half a JPEG", () => {
  const refused = { status: 2, stderr: expect.stringContaining("truncated.jpg: the picture is damaged") };
  expect(amongFaults(["preflight", "truncated.yaml"])).toMatchObject(refused);
});

const GRAY = { type: 0, depth: 8 };
const DOTS = gridOf(40, 40, (x, y) => [(x * y) % 256]);

test.each([
  [
    "a JPEG that was cut and closed",
    Buffer.concat([faultFile("truncated.jpg"), Buffer.from([255, 217])]),
    "is damaged",
  ],
  ["a JPEG without its last scans", faultFile("progressive.jpg").subarray(0, -200), "is damaged"],
  ["an arithmetic JPEG", faultFile("arithmetic.jpg"), "a PDF cannot hold this kind of JPEG"],
  ["a PNG that lacks rows", pngOf(DOTS, { ...GRAY, size: [40, 60] }), "is damaged"],
  ["a PNG with more data than pixels", pngOf(DOTS, { ...GRAY, interlaced: true, size: [2, 2] }), "is damaged"],
  ["a PNG with a changed byte", pngOf(DOTS, GRAY).map((byte, at) => (at === 200 ? byte ^ 1 : byte)), "is damaged"],
  ["a huge PNG", pngOf(DOTS, { ...GRAY, size: [6000, 5000] }), "may have at most 25 million"],
])("%s is refused", async (_, bytes, reason) => {
  await expect(print(bytes)).rejects.toThrow(reason);
});

test("a photograph that is too large to decode is printed, unless it is cut short", async () => {
  const [width, height] = [5008, 5008];
  const { data } = encode({ width, height, data: Buffer.alloc(4 * width * height, 200) }, 10);
  expect(Buffer.from((await print(data))["puzzles.pdf"]).toString("latin1")).toContain("/Width 5008");
  await expect(print(data.subarray(0, -200))).rejects.toThrow("is damaged");
});
