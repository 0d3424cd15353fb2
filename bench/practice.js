// node bench/practice.js [PRESET…] [--seeds N]
// Times the practice command, booklets included, and compares the grader's points with the printed ones.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { PRESETS } from "../dist/rounds.js";
import { table, timed } from "./support.js";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { seeds: { type: "string" } } });
const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const gridwright = (...args) =>
  execFileSync(process.execPath, [cli, ...args], { encoding: "utf8", maxBuffer: 1 << 28 });
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Ranks about their mean. Equal values share the mean of their ranks. */
function centredRanks(numbers) {
  return numbers.map((own) => sum(numbers.map((other) => Math.sign(own - other))) / 2);
}

function rankCorrelation(first, second) {
  const [a, b] = [first, second].map(centredRanks);
  const product = (x, y) => sum(x.map((value, i) => value * y[i]));
  return product(a, b) / Math.sqrt(product(a, a) * product(b, b));
}

const row = table(
  "Preset",
  "Seed",
  "Puzzles",
  "Points",
  "Suggested",
  "Rank correlation",
  "Off by over 1.3",
  "Need search",
  "Seconds",
);
for (const preset of positionals.length > 0 ? positionals : Object.keys(PRESETS)) {
  for (let seed = 1; seed <= Number(values.seeds ?? 1); seed++) {
    const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
    const [, ms] = timed(() => gridwright("practice", preset, "--seed", `${seed}`, "--out", folder));
    const grades = gridwright("grade", join(folder, "puzzles"), "--json").trim().split("\n");
    const suggested = grades.map((line) => JSON.parse(line).points);
    const printed = PRESETS[preset].puzzles.map((slot) => slot.points);
    const off = suggested.filter((points, at) => Math.max(points / printed[at], printed[at] / points) > 1.3);
    const paths = gridwright("explain", join(folder, "puzzles"), "--json").trim().split("\n");
    const searched = paths.filter((line) => JSON.parse(line).steps.some(({ method }) => method === "search"));
    const correlation = rankCorrelation(printed, suggested);
    row(preset, seed, grades.length, sum(printed), sum(suggested), correlation, off.length, searched.length, ms / 1000);
    rmSync(folder, { recursive: true });
  }
}
