import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { PuzzleError } from "../../src/puzzle/puzzle-error.ts";
import { openBundle } from "../../src/round/bundle.ts";
import { preflight } from "../../src/round/preflight.ts";
import { gridwright, scratchFolder } from "../support/cli.js";
import { faultFile } from "../support/faults.js";
import { roundOf, TAPA } from "../support/rounds.js";

const PUZZLE = strToU8(TAPA);
const naming = (file) => strToU8(roundOf([{ file, points: 5 }]).text);
const puzzleIn = (zip, path) => new TextDecoder().decode(openBundle(zip).files.get(path));
const plain = (level) => Buffer.from(zipSync({ "round.yaml": naming("a.txt"), "a.txt": PUZZLE }, { level }));
/** Where the central directory lists the last file. */
const lastEntry = (zip) => zip.lastIndexOf("PK\x01\x02");

test.each(["infozip-umlaut.zip", "win-umlaut.zip", "dot.zip", "mac-docx.zip", "zip64.zip"])("%s is ready", (file) => {
  expect(preflight(openBundle(faultFile(file)))).toMatchObject({ faults: [], entries: [{ kind: "grid" }] });
});

test.each([
  ["søn", [0x73, 0x9b, 0x6e]],
  ["łoś", [0x88, 0x6f, 0x98]],
  ["тапа", [0xe2, 0xa0, 0xaf, 0xa0]],
  ["表", [0x95, 0x5c]],
  ["höhle", [...Buffer.from("höhle".normalize("NFD"))]],
])("the name %s is found in the bytes that a system writes for it", (name, bytes) => {
  const stand = "Q".repeat(bytes.length);
  const zip = zipSync({ "r/round.yaml": naming(`${name}.txt`), [`r/${stand}.txt`]: PUZZLE });
  const renamed = Buffer.from(zip)
    .toString("latin1")
    .replaceAll(`${stand}.txt`, `${String.fromCharCode(...bytes)}.txt`);
  expect(puzzleIn(Buffer.from(renamed, "latin1"), `${name}.txt`)).toBe(TAPA);
});

test("a folder from macOS opens unpacked too", () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "r"));
  writeFileSync(join(cwd, "r/round.yaml"), naming("höhle.txt"));
  writeFileSync(join(cwd, "r", "höhle.txt".normalize("NFD")), PUZZLE);
  expect(gridwright(["preflight", "r"], { cwd }).status).toBe(0);
});

test("what else lies in a round's folder does no harm", () => {
  const others = { "Icon\r": PUZZLE, "notes 12:30.txt": PUZZLE, "old.zip": plain(0), old: { "round.yaml": PUZZLE } };
  const folder = { "round.yaml": naming("a.txt"), "a.txt": PUZZLE, ...others };
  expect(puzzleIn(zipSync({ r: folder, __MACOSX: { "round.yaml": PUZZLE } }, { level: 0 }), "a.txt")).toBe(TAPA);
});

test("a changed byte is refused, or changes nothing", () => {
  expect(() => openBundle(faultFile("crc.zip"), "crc.zip")).toThrow(
    'crc.zip: the bundle is damaged or incomplete, at "c/',
  );
  for (const zip of [plain(0), plain(6)]) {
    const { text } = openBundle(zip);
    for (const at of zip.keys()) {
      const changed = zip.map((byte, index) => (index === at ? byte ^ 0x41 : byte));
      let round;
      try {
        round = openBundle(changed);
      } catch (error) {
        expect(error).toBeInstanceOf(PuzzleError);
        continue;
      }
      expect([round.text, round.files.get("a.txt") ?? PUZZLE]).toEqual([text, PUZZLE]);
    }
  }
});

test.each([
  ["is encrypted", 8, 1],
  ["is packed in an unusual way", 10, 12],
  ["damaged or incomplete", 24, 9],
  ["is a symbolic link", 40, 0xa1ff],
])("a file is refused as: %s", (message, offset, value) => {
  const zip = plain(6);
  zip.writeUInt16LE(value, lastEntry(zip) + offset);
  expect(() => openBundle(zip)).toThrow(message);
});

test("a bundle with no round file names what it has instead", () => {
  expect(() => openBundle(zipSync({ "Round.yml": PUZZLE }))).toThrow('must hold one round.yaml, but has "Round.yml"');
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [index, PUZZLE]));
  expect(() => openBundle(zipSync(many, { level: 0 }))).toThrow("at most 2000 files");
});
