// Solves the puzzles of one file on one thread and prints the measurements as JSON. A process for each file gives
// each genre its own peak of memory, and lets none profit from code that another has warmed up.
import { readFileSync } from "node:fs";
import { readPuzzle, solve, writePuzzle } from "../dist/index.js";
import { timed, withCluesRemoved } from "./support.js";

const [file, settings] = process.argv.slice(2);
const { timeoutMs, remove, maxSide, cells, passes = 1, busy } = JSON.parse(settings);

function halfMade(text, seed) {
  const puzzle = readPuzzle(text);
  if (Math.max(puzzle.grid.width, puzzle.grid.height) > maxSide) return [];
  return writePuzzle(withCluesRemoved(puzzle, remove, seed, ({ token }) => /\d/.test(token)));
}

function isInBand(text) {
  const { size } = readPuzzle(text).grid;
  return size >= cells[0] && size <= cells[1];
}

function measure(text) {
  const [result, ms] = timed(() => {
    const puzzle = readPuzzle(text);
    const { status, conflicts } = solve(puzzle, { timeoutMs });
    return { id: puzzle.details.id, cells: puzzle.grid.size, status, conflicts };
  }, busy);
  return { ...result, ms };
}

let texts = readFileSync(file, "utf8").split(/^---\r?\n/m);
if (remove > 0) texts = texts.flatMap(halfMade);
if (cells) texts = texts.filter(isInBand);
// With several passes the last one counts, when the code has been compiled. A timeout is not tried again.
let results = texts.map(measure);
for (let pass = 1; pass < passes; pass++) {
  results = results.map((before, index) => (before.status === "timeout" ? before : measure(texts[index])));
}
console.log(JSON.stringify({ results, megabytes: process.resourceUsage().maxRSS / 1024 }));
