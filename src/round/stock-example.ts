import { exampleOf, sampleOf } from "../format/read.js";
import { GenerateError, generate } from "../generate/generate.js";
import type { Genre } from "../puzzle/genre.js";
import { oncePer } from "../puzzle/memo.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { PuzzleError } from "../puzzle/puzzle-error.js";

/** A small grid may have no room for the rules that a variant adds. */
const LARGER_BY = [0, 1, 2, 3];

/** A genre's example. A ready-made variant has none, so one is generated, the same each time. */
export const stockExampleOf = oncePer((genre: Genre): Puzzle => {
  if (genre.example || genre.base === undefined) return exampleOf(genre);
  const { width, height } = sampleOf(genre).grid;
  for (const more of LARGER_BY) {
    try {
      return generate(genre, { seed: "example", size: [width + more, height + more] }).withDetails({ id: undefined });
    } catch (error) {
      if (!(error instanceof GenerateError)) throw error;
    }
  }
  throw new PuzzleError(`no small ${genre.name} was found. Give one of your own as its "example"`);
});
