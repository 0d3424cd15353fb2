// node bench/patterns.js FILE… [--count N]
// Takes the clue cells of puzzles of up to 10x10, evenly through each file, and times how they are filled anew.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { GenerateError, generate, readPuzzles } from "../dist/index.js";
import { quantile, table, timed } from "./support.js";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { count: { type: "string" } } });

function isFilled({ genre, grid, fields }) {
  const pattern = grid.rows
    .map((row) => row.map((cell) => (fields.grid[cell] === "." ? "." : "o")).join(""))
    .join("\n");
  try {
    return generate(genre, { seed: "1", pattern }) !== undefined;
  } catch (error) {
    if (error instanceof GenerateError) return false;
    throw error;
  }
}

const row = table("Genre", "Patterns", "Of 10x10", "Filled", "Median s", "Slowest s");
for (const file of positionals) {
  const all = readPuzzles(readFileSync(file, "utf8")).filter(({ grid }) => Math.max(grid.width, grid.height) <= 10);
  const count = Math.min(all.length, Number(values.count ?? 20));
  const chosen = Array.from({ length: count }, (_, at) => all[Math.floor(((at + 0.5) * all.length) / count)]);
  const runs = chosen.map((puzzle) => timed(() => isFilled(puzzle)));
  // A pattern that was not filled counts with the time until it was given up.
  const seconds = runs.map(([, ms]) => ms / 1000);
  row(
    chosen[0].genre.id,
    count,
    chosen.filter(({ grid }) => grid.size === 100).length,
    runs.filter(([filled]) => filled).length,
    quantile(seconds, 0.5),
    quantile(seconds, 1),
  );
}
