// Solves the puzzles of one file on one thread and prints the measurements as JSON. A process for each file gives
// each genre its own peak of memory, and lets none profit from code that another has warmed up.
import { readFileSync } from "node:fs";
import { readPuzzle, solve, writePuzzle } from "../dist/index.js";
import { timed, withCluesRemoved } from "./support.js";

const [file, settings] = process.argv.slice(2);
const { timeoutMs, remove, maxSide, busy } = JSON.parse(settings);

function halfMade(text, seed) {
  const puzzle = readPuzzle(text);
  if (Math.max(puzzle.grid.width, puzzle.grid.height) > maxSide) return [];
  return writePuzzle(withCluesRemoved(puzzle, remove, seed, ({ token }) => /\d/.test(token)));
}

const whole = readFileSync(file, "utf8").split(/^---\r?\n/m);
const results = (remove > 0 ? whole.flatMap(halfMade) : whole).map((text) => {
  const [result, ms] = timed(() => {
    const puzzle = readPuzzle(text);
    const { status, conflicts } = solve(puzzle, { timeoutMs });
    return { id: puzzle.details.id, genre: puzzle.genre.id, status, conflicts };
  }, busy);
  return { ...result, ms };
});
console.log(JSON.stringify({ results, megabytes: process.resourceUsage().maxRSS / 1024 }));
