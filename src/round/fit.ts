import { grade } from "../explain/grade.js";
import { genreNamed } from "../format/read.js";
import { GenerateError, generate } from "../generate/generate.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Slot } from "./shape.js";

export function fitPuzzle(slot: Slot, seed: string): Puzzle {
  void grade;
  void GenerateError;
  return generate(genreNamed(slot.genre), { seed });
}
