import { grade } from "../explain/grade.js";
import { genreNamed } from "../format/read.js";
import { GenerateError, type GenerateOptions, generate, placeOrder } from "../generate/generate.js";
import { contestSize, type Genre } from "../puzzle/genre.js";
import { withSolution } from "../puzzle/key.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { LEVELS, type Level } from "../puzzle/recipe.js";
import { keyWeakness } from "./prove.js";
import type { Slot } from "./shape.js";

type Rung = Pick<GenerateOptions, "size" | "level">;

const MOST_CANDIDATES = 24;
/** The printed points from which a puzzle should be medium, hard and expert. */
const LEVEL_STARTS = [20, 45, 100];
/** A misfit is the logarithm of the ratio of suggested to printed points, plus these. */
const MISFIT = { perLevelOff: 0.06, weakKey: 1, goodEnough: 0.16 };
/** As shares of the contest size. */
const SCALES = { smaller: [0.7, 0.8, 0.9], larger: [1.1, 1.2, 1.3] };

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

/** What may be asked of a genre's recipe, from the quickest puzzles to the slowest. */
function ladderOf(genre: Genre): Rung[] {
  const rungs = [
    ...SCALES.smaller.map((scale) => sized(genre, scale, "easy")),
    sized(genre, 1, "easy"),
    sized(genre, 1, "medium"),
    sized(genre, 1),
    ...SCALES.larger.map((scale) => sized(genre, scale)),
  ];
  return [...new Map(rungs.map((rung) => [JSON.stringify(rung), rung])).values()].filter((rung) => canBeOrdered(genre, rung));
}

function inStyle(puzzle: Puzzle, keyStyle: string | undefined): Puzzle {
  const { solution = [] } = puzzle.details;
  return keyStyle === undefined ? puzzle : withSolution(puzzle.withDetails({ keyStyle, keyMarks: undefined }), solution);
}

/**
 * A puzzle for which the grader suggests about the slot's points. It climbs the ladder after a candidate that is too
 * quick and goes down after one that is too slow, and takes the first that fits well, or else the best.
 */
export function fitPuzzle(slot: Slot, seed: string): Puzzle {
  const genre = genreNamed(slot.genre);
  const ladder = ladderOf(genre);
  const wanted = LEVEL_STARTS.filter((start) => slot.points >= start).length;
  let at = ladder.findIndex(({ level }) => level === undefined);
  let best: { puzzle: Puzzle; misfit: number } | undefined;
  for (let count = 0; count < MOST_CANDIDATES && ladder.length > 0; count++) {
    at = Math.max(0, Math.min(ladder.length - 1, at));
    try {
      const puzzle = inStyle(generate(genre, { ...ladder[at], seed: `${seed} ${count}` }), slot["key-style"]);
      const { points = 1, level = "easy" } = grade(puzzle);
      const excess = Math.log(points / Math.max(1, slot.points));
      const levelsOff = Math.abs(LEVELS.indexOf(level) - wanted);
      const misfit = Math.abs(excess) + MISFIT.perLevelOff * levelsOff + (keyWeakness(puzzle) ? MISFIT.weakKey : 0);
      (globalThis as any).LOG?.(ladder[at], points, level);
      if (best === undefined || misfit < best.misfit) best = { puzzle, misfit };
      if (misfit <= MISFIT.goodEnough) break;
      at -= Math.sign(excess);
    } catch (error) {
      (globalThis as any).LOG?.(ladder[at], "FAIL", "");
      if (!(error instanceof GenerateError) || (ladder.length === 1 && best === undefined)) throw error;
      ladder.splice(at, 1);
    }
  }
  if (best === undefined) throw new GenerateError(`No ${genre.name} was found.`);
  return best.puzzle;
}
