import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridwright, scratchFolder } from "../support/cli.js";
import { AMBIGUOUS, GUEST, IMPOSSIBLE, PICTURE, roundOf, TAPA } from "../support/rounds.js";

function workspace(puzzles, fields) {
  const cwd = scratchFolder();
  const write = (name, content) => writeFileSync(join(cwd, name), content);
  if (puzzles !== undefined) {
    write("round.yaml", roundOf(puzzles, fields).text);
    write("guest.png", PICTURE);
  }
  const run = (line, input) => gridwright(line.split(" "), { cwd, input });
  return { cwd, write, run, read: (name) => readFileSync(join(cwd, name), "utf8") };
}

test("init starts a round whose generated puzzle is made once, and which packs and prints", () => {
  const { run, read, write } = workspace();
  expect(run("init mine").status).toBe(0);
  expect(run("score mine -", "1: 2")).toMatchObject({ status: 2, stderr: expect.stringContaining("Run preflight") });
  expect(run("pack mine --out mine.zip").stderr).toContain("Generated mine/puzzles/yajilin-8x8.txt");
  const generated = read("mine/puzzles/yajilin-8x8.txt");
  expect(run("booklet mine/round.yaml --out a").status).toBe(0);
  expect(read("mine/puzzles/yajilin-8x8.txt")).toBe(generated);
  expect(run("score mine.zip a/answers.csv --json").json()[0].total).toBe(35);

  write("mine/round.yaml", "mine");
  expect(run("init mine")).toMatchObject({ status: 2, stderr: expect.stringContaining("would be overwritten") });
  expect(read("mine/round.yaml")).toBe("mine");
});

test("a round with faults is not printed, and all of them are listed", () => {
  const { cwd, run } = workspace([
    { text: AMBIGUOUS, points: 1 },
    { text: TAPA, points: 1 },
    { text: IMPOSSIBLE, points: 1 },
    GUEST,
  ]);
  const { status, stderr } = run("booklet round.yaml --out out");
  expect(status).toBe(1);
  expect(stderr).toMatch(/puzzle 1: it has several solutions.*\n.*puzzle 3: it has no solution/);
  expect(existsSync(join(cwd, "out"))).toBe(false);
  expect(
    run("preflight . --json")
      .json()
      .map((line) => line.status),
  ).toEqual(["fault", "unique", "fault", "not proved"]);
});

test("booklet replaces its own earlier files, but not one that the user has changed", () => {
  const { cwd, run, read, write } = workspace([{ text: TAPA, points: 1 }]);
  run("booklet round.yaml --out out");
  const [, password] = /password of puzzles.pdf is (\S+)/.exec(
    run("booklet round.yaml --out out --make-password").stdout,
  );
  expect(password).toHaveLength(24);
  const encrypted = read("out/puzzles.pdf");
  expect(encrypted).toContain("AESV3");

  write("out/answers.csv", "my notes");
  expect(run("booklet round.yaml --out out")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("answers.csv would be"),
  });
  expect([read("out/answers.csv"), read("out/puzzles.pdf")]).toEqual(["my notes", encrypted]);
  expect(run("booklet round.yaml --out out --force").status).toBe(0);
  expect(readdirSync(join(cwd, "out")).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test("a symbolic link may not lead out of the round's folder", () => {
  const { cwd, run, write } = workspace();
  mkdirSync(join(cwd, "round"));
  write("outside.txt", TAPA);
  symlinkSync("../outside.txt", join(cwd, "round/a.txt"));
  write("round/round.yaml", roundOf([{ file: "a.txt", points: 1 }]).text);
  expect(run("pack round")).toMatchObject({ status: 2, stderr: expect.stringContaining("leads outside") });
});

test("score marks timed keys and ranks the players", () => {
  const { run } = workspace([{ text: TAPA, points: 679 }, GUEST], { scoring: { preset: "grand-prix" } });
  const keys =
    "player,puzzle,answer,time\nB,1,1412,9:00\nB,2,312,9:30\nA,1,14 12,9:00\nA,2,0312,45:00\nA,claim,,45:54\n";
  expect(
    run("score round.yaml -", keys)
      .stdout.split("\n")
      .map((line) => line.trim().split(/ +/).join(" ")),
  ).toEqual([
    "Rank Player Total 1 2",
    "1 A 1160.0 679 40",
    "2 B 679.0 679 x",
    "An x is a wrong key, and a dot is none.",
    "",
  ]);
  expect(run("score round.yaml - --csv", keys.replaceAll("B,", "=B,")).stdout).toBe(
    "\uFEFFrank,player,total,bonus,1,2\r\n1,A,1160,441,679,40\r\n2,'=B,679,0,679,0\r\n",
  );
});

test("practice gives the same files for a seed on any number of threads, and keeps them from another seed", () => {
  const { run, read } = workspace();
  for (const jobs of [1, 2])
    expect(run(`practice tapa:8,cave:12 --seed 1 --jobs ${jobs} --out p${jobs}`).status).toBe(0);
  for (const name of ["round.yaml", "puzzles/01-tapa.txt", "puzzles/02-cave.txt", "puzzles.pdf"]) {
    expect(read(`p2/${name}`)).toBe(read(`p1/${name}`));
  }
  expect(run("practice p1/round.yaml --seed 2 --jobs 1 --out p2")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("would be overwritten"),
  });
  expect(run("practice swiss-2012 --out p3").stderr).toContain('Did you mean "swiss-2021"?');
});

test("practice takes a title and a time", () => {
  const { run, read } = workspace();
  expect(run("practice tapa:5 --seed 1 --title Club --minutes 45 --out club").status).toBe(0);
  expect(read("club/round.yaml")).toMatch(/^title: Club$.*^minutes: 45$/ms);
});
