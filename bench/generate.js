// node bench/generate.js [GENRE…] [--seeds N] [--level L] [--symmetry S] [--scale 1.5] [--busy] [--no-recipe]
// Times generation, and then the verdict on each puzzle, whole and with a third of its clues removed.
import { parseArgs } from "node:util";
import { GenerateError, generate, genres, solve, writePuzzle } from "../dist/index.js";
import { quantile, table, timed, withCluesRemoved } from "./support.js";

const text = { type: "string" };
const flag = { type: "boolean" };
const { values: flags, positionals: ids } = parseArgs({
  allowPositionals: true,
  options: { seeds: text, level: text, symmetry: text, scale: text, busy: flag, "no-recipe": flag },
});

function attempt(genre, options) {
  try {
    return generate(flags["no-recipe"] ? { ...genre, recipe: undefined } : genre, options);
  } catch (error) {
    if (error instanceof GenerateError) return undefined;
    throw error;
  }
}

const row = table(
  "Genre",
  "Size",
  "Different",
  "Failed",
  "Median ms",
  "Slowest ms",
  "Clues",
  "95% whole ms",
  "95% thinned ms",
);
const [medians, barren] = [[], []];
for (const genre of genres.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
  const size = (genre.size ?? [10, 10]).map((side) => Math.round(side * Number(flags.scale ?? 1)));
  const runs = Array.from({ length: Number(flags.seeds ?? 50) }, (_, seed) =>
    timed(() => attempt(genre, { seed: `${seed}`, size, level: flags.level, symmetry: flags.symmetry }), flags.busy),
  );
  const puzzles = runs.flatMap(([puzzle]) => puzzle ?? []);
  const times = runs.map(([, ms]) => ms);
  // A refusal is quick, but it is no puzzle.
  if (puzzles.length > 0) medians.push(quantile(times, 0.5));
  else barren.push(genre.id);
  const verdictMs = (puzzle) => timed(() => solve(puzzle, { timeoutMs: 10_000 }), flags.busy)[1];
  row(
    genre.id,
    size.join("x"),
    new Set(puzzles.map(writePuzzle)).size,
    runs.length - puzzles.length,
    quantile(times, 0.5),
    quantile(times, 1),
    quantile(
      puzzles.map((puzzle) => puzzle.clues(genre.clues).length),
      0.5,
    ),
    quantile(puzzles.map(verdictMs), 0.95),
    quantile(
      puzzles.map((puzzle, seed) => verdictMs(withCluesRemoved(puzzle, 1 / 3, seed))),
      0.95,
    ),
  );
}
const quick = medians.filter((ms) => ms < 1000).length;
console.log(
  `\n${quick} of ${medians.length} medians are under 1 s, and the highest is ${Math.round(Math.max(...medians))} ms.`,
);
if (barren.length > 0) console.log(`No puzzle was made of ${barren.join(", ")}.`);
