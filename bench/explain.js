// node bench/explain.js FILE… [--side N] [--most N] [--busy]   grades, explanations and hints, a row for each file
// node bench/explain.js --generate N                           the same on N new puzzles of each genre at contest size
// node bench/explain.js --pairs EASIER HARDER…                 how often the harder file's puzzle scores higher
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { explain, grade, hint, LEVELS } from "../dist/hints.js";
import { generate, genres, readPuzzles } from "../dist/index.js";
import { quantile, table, timed } from "./support.js";

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    side: { type: "string" },
    most: { type: "string" },
    generate: { type: "string" },
    pairs: { type: "boolean" },
    busy: { type: "boolean" },
  },
});

/** A puzzle that is not proved within this counts as not explained. The default would take minutes to run out. */
const LIMIT = { maxConflicts: 20_000 };

/** The file's puzzles of up to `--side` cells a side, thinned evenly to `--most`. */
function puzzlesOf(file) {
  const side = Number(values.side ?? Infinity);
  const all = readPuzzles(readFileSync(file, "utf8")).filter(({ grid }) => Math.max(grid.width, grid.height) <= side);
  const count = Math.min(all.length, Number(values.most ?? Infinity));
  return Array.from({ length: count }, (_, i) => all[Math.floor((i * all.length) / count)]);
}

function newPuzzlesOf(genre) {
  return Array.from({ length: Number(values.generate) }, (_, seed) => generate(genre, { seed }));
}

function marksAfter(steps) {
  const marks = {};
  for (const { layer, site, token, ruledOut } of steps.flatMap((step) => step.marks)) {
    marks[layer] ??= [];
    if (!ruledOut) marks[layer][site] = token;
  }
  return marks;
}

/** Hints are timed at the start and after each further quarter of the path. */
function measure(puzzle) {
  const [{ level }, gradeMs] = timed(() => grade(puzzle, LIMIT), values.busy);
  const [{ status, steps }, explainMs] = timed(() => explain(puzzle, LIMIT), values.busy);
  const hintMs = [0, 1, 2, 3].map((quarter) => {
    const marks = marksAfter(steps.slice(0, (steps.length * quarter) >> 2));
    return timed(() => hint(puzzle, marks, LIMIT), values.busy)[1];
  });
  const reasoned = status === "unique" && steps.every((step) => step.method !== "search");
  return { level, gradeMs, explainMs, hintMs, reasoned };
}

/** `sets` holds a name and a function that gives the puzzles, for each row. */
function benchSets(sets) {
  const row = table("file", "puzzles", "no search", ...LEVELS, "grade ms", "explain ms", "hint ms", "99%", "slowest");
  const report = (name, results) => {
    const count = (test) => results.filter(test).length;
    const ms = (key, share) =>
      quantile(
        results.flatMap((result) => result[key]),
        share,
      );
    const levels = LEVELS.map((level) => count((result) => result.level === level));
    const times = [ms("gradeMs", 0.5), ms("explainMs", 0.5), ...[0.5, 0.99, 1].map((share) => ms("hintMs", share))];
    row(
      name,
      results.length,
      count((result) => result.reasoned),
      ...levels,
      ...times,
    );
  };
  const all = sets.flatMap(([name, puzzles]) => {
    const results = puzzles().map(measure);
    if (results.length > 0) report(name, results);
    return results;
  });
  report("all", all);
}

function benchPairs() {
  const row = table("harder file", "easier median", "harder median", "% of pairs");
  for (let at = 0; at < files.length; at += 2) {
    const [easier, harder] = files
      .slice(at, at + 2)
      .map((file) => puzzlesOf(file).map((puzzle) => grade(puzzle).score));
    const agreeing = harder.flatMap((high) => easier.filter((low) => high > low)).length;
    const share = (100 * agreeing) / (easier.length * harder.length);
    row(basename(files[at + 1]), quantile(easier, 0.5), quantile(harder, 0.5), share);
  }
}

if (values.pairs) benchPairs();
else if (values.generate) benchSets(genres.map((genre) => [genre.id, () => newPuzzlesOf(genre)]));
else benchSets(files.map((file) => [basename(file, ".txt"), () => puzzlesOf(file)]));
