import { grade } from "../explain/grade.js";
import { genreNamed } from "../format/read.js";
import { fulfil } from "../generate/generate.js";
import { GenerateError, placeOrder, type Request } from "../generate/order.js";
import { contestSize, type Genre } from "../puzzle/genre.js";
import { withSolution } from "../puzzle/key.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Level } from "../puzzle/recipe.js";
import { keyWeakness } from "./prove.js";
import type { Slot } from "./shape.js";

/** The search is bounded by counts and not by time, so that a seed ends alike everywhere. */
const TRIES = 8;
/** Of the usual allowance of work, at the first try. Each later one gets a little more. */
const SHARE = { first: 0.1, growth: 0.03 };
/** Where another size can be tried, one that stays far off is soon left. See `Request`. */
const PERSISTENCE = 4;
/** In most genres a fair puzzle seldom earns more than this. A size that would have to gets only a share of the persistence. */
const POINTS_PER_CELL = 0.6;
const PROBING = 0.3;
/** The most that the area usually changes from one try to the next, so that a puzzle gets harder and not just larger. */
const LONGEST_STEP = 1.5;
/** A misfit is the logarithm of the ratio of suggested to printed points, and more for a key that is easy to guess. */
const MISFIT = { weakKey: 1, goodEnough: Math.log(1.2), leewayPerTry: 0.01 };
/** The shorter side as a share of the contest size. */
const SCALES = { least: 0.6, most: 1.9 };
const LEAST_SIDE = 4;

/** From small to large. Both sides change by the same number of cells, which keeps shapes such as n+1 by n. */
function sizesFor(genre: Genre, request: Request): (readonly [number, number] | undefined)[] {
  if (request.pattern !== undefined) return [undefined];
  const [width, height] = contestSize(genre);
  const side = Math.min(width, height);
  const sizes: [number, number][] = [];
  for (
    let other = Math.min(side, Math.max(LEAST_SIDE, Math.ceil(SCALES.least * side)));
    other <= SCALES.most * side;
    other++
  ) {
    const size: [number, number] = [width + other - side, height + other - side];
    try {
      placeOrder(genre, { ...request, size });
      sizes.push(size);
    } catch (error) {
      if (!(error instanceof GenerateError)) throw error;
    }
  }
  return sizes;
}

/** The cells to try after a puzzle whose points were `ratio` times the wanted ones. */
function nextArea(cells: number, ratio: number, points: number): number {
  const most = Math.max(LONGEST_STEP * cells, Math.min(LONGEST_STEP ** 2 * cells, points / POINTS_PER_CELL));
  return Math.max(cells / LONGEST_STEP, Math.min(most, cells / ratio ** 0.8));
}

function inStyle(puzzle: Puzzle, keyStyle: string | undefined): Puzzle {
  const { solution = [] } = puzzle.details;
  return keyStyle === undefined
    ? puzzle
    : withSolution(puzzle.withDetails({ keyStyle, keyMarks: undefined }), solution);
}

/**
 * A fair puzzle for which the grader suggests about the slot's points. The generator comes as near as it can at one
 * size, beginning with the contest size, and the next size and the sort of draft are chosen by how far that is off.
 */
export function fitPuzzle(slot: Slot, seed: string): Puzzle {
  const genre = genreNamed(slot.genre);
  const points = Math.max(1, slot.points);
  const request = { ...slot.theme, points };
  const sizes = sizesFor(genre, request);
  const nearest = (cells: number): number => {
    const misses = sizes.map(([width, height] = [0, 0]) => Math.abs(width * height - cells));
    return misses.indexOf(Math.min(...misses));
  };
  const contestCells = contestSize(genre)[0] * contestSize(genre)[1];
  const start = nearest(contestCells);
  let best: { puzzle: Puzzle; misfit: number; at: number } | undefined;
  let leaning: Level | undefined;
  let failure: GenerateError | undefined;
  for (let [tries, at, largest] = [0, start, sizes.length - 1]; tries < TRIES; tries++) {
    try {
      // With nothing to show so far, the last try gets the whole allowance.
      const share = best === undefined && tries === TRIES - 1 ? 1 : SHARE.first + SHARE.growth * tries;
      const isProbe = tries === 0 && points > POINTS_PER_CELL * contestCells;
      const persistence = sizes.length === 1 ? Infinity : PERSISTENCE * (isProbe ? PROBING : 1 + tries);
      const puzzle = inStyle(
        fulfil(genre, { ...request, size: sizes[at], persistence, leaning }, `${seed} ${tries}`, share),
        slot["key-style"],
      );
      const ratio = (grade(puzzle).points ?? 1) / points;
      const misfit = Math.abs(Math.log(ratio)) + (keyWeakness(puzzle) ? MISFIT.weakKey : 0);
      if (best === undefined || misfit < best.misfit) best = { puzzle, misfit, at };
      if (best.misfit <= MISFIT.goodEnough + MISFIT.leewayPerTry * tries) break;
      if (Math.abs(Math.log(ratio)) <= MISFIT.goodEnough) continue;
      // In some genres a larger grid is easier.
      const hasBackfired = ratio < 1 && at > best.at && misfit > best.misfit + MISFIT.goodEnough;
      at = hasBackfired ? best.at : Math.min(largest, nearest(nextArea(puzzle.grid.size, ratio, points)));
      leaning = ratio < 1 ? "hard" : "medium";
    } catch (error) {
      if (!(error instanceof GenerateError)) throw error;
      failure = error;
      // A size that gave nothing costs a whole share, and a larger one is no likelier to give something.
      if (at > start) largest = at - 1;
      at = start + Math.trunc((at - start) / 2);
    }
  }
  if (best === undefined) throw failure;
  return best.puzzle;
}
