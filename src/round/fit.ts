import { grade } from "../explain/grade.js";
import { genreNamed } from "../format/read.js";
import { generate } from "../generate/generate.js";
import { GenerateError, type GenerateOptions, placeOrder } from "../generate/order.js";
import { contestSize, type Genre } from "../puzzle/genre.js";
import { withSolution } from "../puzzle/key.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { LEVELS, type Level } from "../puzzle/recipe.js";
import { keyWeakness } from "./prove.js";
import type { Slot } from "./shape.js";

type Rung = Pick<GenerateOptions, "size" | "level">;

/** The search is bounded by a count and not by time, so that a seed ends alike everywhere. A level takes longer to make. */
const WORK = { allowed: 32, plain: 1, easy: 3, medium: 3, hard: 3, expert: 8 };
/** The printed points from which a puzzle should be medium, hard and expert. */
const LEVEL_STARTS = [20, 45, 100];
/** A misfit is the logarithm of the ratio of suggested to printed points, plus these. */
const MISFIT = { perLevelOff: 0.06, weakKey: 1, goodEnough: 0.14, leewayPerWork: 0.008 };
/** A candidate that misses by more than this moves the search on at once. */
const FAR_OFF = Math.log(4);

/**
 * Shares of the contest size with levels, from the quickest puzzles to the slowest. With no level a recipe leaves as
 * few clues as it can, which is cheap and varies widely, so the search starts there.
 */
// biome-ignore format: a table
const LADDER: readonly (readonly [number, Level?])[] = [
  [0.7, "easy"], [0.8, "easy"], [0.9, "easy"], [1, "easy"], [1, "medium"],
  [1], [1.1], [1.2], [1.3],
  [1.1, "hard"], [1.3, "hard"], [1.3, "expert"], [1.5, "expert"],
];

function canBeOrdered(genre: Genre, rung: Rung): boolean {
  try {
    placeOrder(genre, rung);
    return true;
  } catch (error) {
    if (error instanceof GenerateError) return false;
    throw error;
  }
}

/** Both sides change by the same number of cells, which keeps shapes such as n+1 by n. */
function sized(genre: Genre, scale: number, level?: Level): Rung {
  const [width, height] = contestSize(genre);
  const change = Math.round(Math.min(width, height) * (scale - 1));
  return { size: [width + change, height + change], level };
}

/** The rungs that a genre's recipe can be asked for, up to one level above the wanted one. */
function ladderOf(genre: Genre, wanted: number): Rung[] {
  const steps = LADDER.filter(([, level = "easy"]) => LEVELS.indexOf(level) <= wanted + 1);
  const rungs = new Map(
    steps.map(([scale, level]) => sized(genre, scale, level)).map((rung) => [JSON.stringify(rung), rung]),
  );
  return [...rungs.values()].filter((rung) => canBeOrdered(genre, rung));
}

/** Giving up is the dearest outcome, so no level is asked for again on that side of the start: only the sizes. */
function afterFailure(ladder: readonly Rung[], failed: number): Rung[] {
  if (ladder[failed].level === undefined) return ladder.filter((_, at) => at !== failed);
  const isGentle = ({ level }: Rung): boolean => level === "easy" || level === "medium";
  return ladder.map((rung) => (rung.level && isGentle(rung) === isGentle(ladder[failed]) ? { size: rung.size } : rung));
}

/** 1 to climb, -1 to go down, or 0 to stay at a rung whose candidates have missed by these amounts. */
function direction(excesses: readonly number[]): number {
  const [last, ...earlier] = excesses.slice(-3).reverse();
  const allAlike = earlier.every((excess) => Math.sign(excess) === Math.sign(last));
  return allAlike && (earlier.length > 0 || Math.abs(last) > FAR_OFF) ? -Math.sign(last) : 0;
}

function inStyle(puzzle: Puzzle, keyStyle: string | undefined): Puzzle {
  const { solution = [] } = puzzle.details;
  return keyStyle === undefined
    ? puzzle
    : withSolution(puzzle.withDetails({ keyStyle, keyMarks: undefined }), solution);
}

/**
 * A puzzle for which the grader suggests about the slot's points. It climbs the ladder while candidates are too
 * quick and goes down while they are too slow, and takes the first that fits well, or else the best.
 */
export function fitPuzzle(slot: Slot, seed: string): Puzzle {
  const genre = genreNamed(slot.genre);
  const wanted = LEVEL_STARTS.filter((start) => slot.points >= start).length;
  let ladder = ladderOf(genre, wanted);
  const misses = new Map<Rung, number[]>();
  let at = ladder.findIndex(({ level }) => level === undefined);
  let best: { puzzle: Puzzle; misfit: number } | undefined;
  for (let work = 0; work < WORK.allowed && ladder.length > 0; ) {
    at = Math.max(0, Math.min(ladder.length - 1, at));
    const rung = ladder[at];
    work += WORK[rung.level ?? "plain"];
    try {
      const puzzle = inStyle(generate(genre, { ...rung, seed: `${seed} ${work}` }), slot["key-style"]);
      const { points = 1, level = "easy" } = grade(puzzle);
      const excess = Math.log(points / Math.max(1, slot.points));
      const levelsOff = Math.abs(LEVELS.indexOf(level) - wanted);
      const misfit = Math.abs(excess) + MISFIT.perLevelOff * levelsOff + (keyWeakness(puzzle) ? MISFIT.weakKey : 0);
      if (best === undefined || misfit < best.misfit) best = { puzzle, misfit };
      if (best.misfit <= MISFIT.goodEnough + MISFIT.leewayPerWork * work) break;
      misses.set(rung, [...(misses.get(rung) ?? []), excess]);
      at += direction(misses.get(rung) ?? []);
    } catch (error) {
      if (!(error instanceof GenerateError)) throw error;
      ladder = afterFailure(ladder, at);
    }
  }
  if (best === undefined) throw new GenerateError(`No ${genre.name} was found.`);
  return best.puzzle;
}
