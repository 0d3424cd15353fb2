import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readPuzzles } from "../../src/index.js";
import { gridwright, scratchFolder } from "../support/cli.js";

const PATTERN = "o . . . o\n. . o . .\n. . . . .\n. . o . .\no . . . o\n";

function inFolder(files) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return (...args) => gridwright(args, { cwd });
}

test("a theme holds for every puzzle of a run, on any number of threads", () => {
  const run = inFolder({ "p.txt": PATTERN, "d.txt": `grid:\n3 . . . .\n${". . . . .\n".repeat(4)}` });
  const args = [
    "generate",
    "cave",
    "--pattern",
    "p.txt",
    "--from",
    "d.txt",
    "--clues",
    "2 3 4 5",
    "--count",
    "3",
    "--seed",
    "1",
  ];
  const { status, stdout } = run(...args, "--jobs", "2");
  expect(status).toBe(0);
  const grids = readPuzzles(stdout).map(({ fields }) => fields.grid.join(""));
  expect(grids.map((grid) => grid[0] + grid.replace(/[2-5]/g, "o"))).toEqual(
    new Array(3).fill(`3${PATTERN.replace(/\s/g, "")}`),
  );
  expect(run(...args, "--jobs", "1").stdout).toBe(stdout);
});

test("a draft may have half of its regions", () => {
  const run = inFolder({ "d.txt": "genre: suguru\nregions:\na a . .\na . . .\n. . . .\n. . . .\n" });
  const [{ fields }] = readPuzzles(run("generate", "suguru", "--from", "d.txt", "--seed", "1").stdout);
  expect(fields.regions.flatMap((label, cell) => (label === "a" ? cell : []))).toEqual([0, 1, 4]);
});

test.each([
  [["--pattern", "gone.txt"], "gone.txt: there is no such file"],
  [["--pattern", "ragged.txt"], "ragged.txt, line 2: this row has 1 cell,"],
  [["--from", "two.txt"], /two.txt, line \d: a second puzzle begins here/],
  [["--from", "cave.txt"], "the draft is a Cave"],
  [["--from", "clash.txt"], "its clues clash. The 8 at r1c1 cannot be met"],
  [["--technique", "only-way-ot"], 'Did you mean "only-way-out"'],
])("generate tapa %s is refused at once", (flags, message) => {
  const run = inFolder({
    "ragged.txt": "o .\no\n",
    "two.txt": "size: 4x4\n---\nsize: 4x4\n",
    "cave.txt": "genre: cave\nsize: 4x4\n",
    "clash.txt": "8 . .\n. . .\n. . .\n",
  });
  expect(run("generate", "tapa", ...flags)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("practice gives a theme to the genres that take it, and says what it could not do", () => {
  const run = inFolder({});
  const { status, stderr } = run(
    "practice",
    "cave:8",
    "kakurasu:1",
    "--symmetry",
    "mirror",
    "--seed",
    "1",
    "--out",
    "r",
  );
  expect(status).toBe(0);
  expect(stderr).toMatch(/warning: Kakurasu cannot be generated so: .* Its puzzles are made as usual/);
  expect(stderr).toContain("warning: Puzzle 2 (Kakurasu) is slower than is meant by 1 point");
  const { grid } = run("convert", "r/puzzles/01-cave.txt", "--to", "json").json()[0];
  const pattern = grid.map((row) => row.map((token) => token !== "."));
  expect(pattern.map((row) => row.toReversed())).toEqual(pattern);
}, 120_000);
