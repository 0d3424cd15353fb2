// node bench/stopping.js [GENRE…]
// How soon a solve stops on the largest grids: how far it overruns a time limit, and the longest that the asynchronous
// solve keeps the thread, which is how long an AbortSignal can go unseen.
import { exampleOf, genres, PuzzleError, readPuzzle, solve, solveAsync } from "../dist/index.js";
import { table } from "./support.js";

const LIMITS_MS = [30, 400];
const WATCHED_MS = 1500;

/** The genre's example repeated over a large grid, with only every `keep`th clue in the copies. */
function enlarged(genre, side, keep) {
  const { fields, grid } = exampleOf(genre);
  const lines = [`genre: ${genre.id}`, `size: ${side}x${side}`];
  let seen = 0;
  for (const [field, tokens] of Object.entries(fields)) {
    const { place, onGridLines, kind } = genre.clues.find((layer) => layer.field === field);
    const extra = place === "corner" || onGridLines ? 1 : 0;
    const thinned = (token) => (token === "." || seen++ % keep === 0 ? token : ".");
    const row = (token) => Array.from({ length: side + extra }, (_, x) => token(x)).join(" ");
    if (place === "whole") lines.push(`${field}: ${tokens.join(" ")}`);
    else if (place === "cell" || place === "corner") {
      const [width, height] = [grid.width + extra, grid.height + extra];
      const tokenAt = (x, y) => {
        const token = tokens[(y % height) * width + (x % width)];
        const tile = `${Math.floor(x / width)}-${Math.floor(y / height)}`;
        if (kind.look.kind === "region") return `${tile}-${token}`;
        return tile === "0-0" ? token : keep === Infinity ? "." : thinned(token);
      };
      lines.push(`${field}:`, ...Array.from({ length: side + extra }, (_, y) => row((x) => tokenAt(x, y))));
    } else if (place !== "edge") lines.push(`${field}: ${row((x) => thinned(tokens[x % tokens.length]))}`);
  }
  return readPuzzle(lines.join("\n"));
}

/** At the largest size that the genre allows. */
function largest(genre, keep) {
  for (const [side, share] of [100, 99, 96, 60, 36, 26, 24].flatMap((side) => [
    [side, keep],
    [side, Infinity],
  ])) {
    try {
      return enlarged(genre, side, share);
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
    }
  }
  throw new Error(`No large ${genre.id} is well formed.`);
}

async function longestHold(puzzle) {
  let [last, longest] = [performance.now(), 0];
  const tick = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  await solveAsync(puzzle, { timeoutMs: WATCHED_MS }).catch(unlessRefused);
  tick();
  clearInterval(timer);
  return longest;
}

/** A grid that would outgrow the solver's memory is refused, which is one more way to stop. */
function unlessRefused(error) {
  if (error.name !== "ModelTooLarge") throw error;
}

function overrun(puzzle, timeoutMs) {
  const start = performance.now();
  try {
    solve(puzzle, { timeoutMs });
  } catch (error) {
    unlessRefused(error);
  }
  return performance.now() - start - timeoutMs;
}

const ids = process.argv.slice(2);
const row = table("Genre", "Side", "Overrun ms", "Longest hold ms");
for (const genre of genres.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
  const puzzles = [1, 40].map((keep) => largest(genre, keep));
  const overruns = puzzles.flatMap((puzzle) => LIMITS_MS.map((timeoutMs) => overrun(puzzle, timeoutMs)));
  const holds = [];
  for (const puzzle of puzzles) holds.push(await longestHold(puzzle));
  row(genre.id, puzzles[0].grid.width, Math.round(Math.max(0, ...overruns)), Math.round(Math.max(...holds)));
}
