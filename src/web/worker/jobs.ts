import { brokenRules } from "../../explain/broken-rules.js";
import { techniquesOf } from "../../explain/by-technique/catalogue.js";
import { clashingClues } from "../../explain/clashing-clues.js";
import { explain } from "../../explain/explain.js";
import { grade } from "../../explain/grade.js";
import type { HintOptions } from "../../explain/hint.js";
import { dataOf, type PuzzleData, puzzleFrom } from "../../format/puzzle-data.js";
import { genreNamed } from "../../format/read.js";
import { type GenerateOptions, generate } from "../../generate/generate.js";
import { placeOptions } from "../../generate/place-options.js";
import type { Marks } from "../../puzzle/board.js";
import type { PracticeJob } from "../../round/practice.js";
import type { RoundShape } from "../../round/shape.js";
import { solve } from "../../solve/solve.js";
import { findExamples } from "../learn/find-examples.js";
import { drill } from "./drill.js";
import { type Demands, finish } from "./finish.js";
import { taughtHint } from "./hints.js";
import { spareClues } from "./spare-clues.js";

const timeoutMs = 30_000;
const SECONDS_FOR_EXAMPLES = 3;
/** Rounds need the YAML and schema libraries, which are large. */
const rounds = () => import("./rounds.js");

/** All that the page asks of a worker. What goes in and comes out is plain data. */
export const JOBS = {
  generate: (genre: string, options: GenerateOptions) => dataOf(generate(genreNamed(genre), options)),
  hint: (puzzle: PuzzleData, marks: Marks, options: HintOptions) => taughtHint(puzzleFrom(puzzle), marks, options),
  techniques: (genre: string) => techniquesOf(genreNamed(genre)),
  path: (puzzle: PuzzleData) => explain(puzzleFrom(puzzle)).steps,
  examples: (genre: string, techniques: readonly string[]) =>
    findExamples(genreNamed(genre), techniques, { seconds: SECONDS_FOR_EXAMPLES }),
  brokenRules: (puzzle: PuzzleData, marks: Marks) => brokenRules(puzzleFrom(puzzle), marks),
  verdict: (puzzle: PuzzleData) => solve(puzzleFrom(puzzle), { timeoutMs }),
  forced: (puzzle: PuzzleData) => solve(puzzleFrom(puzzle), { timeoutMs, shared: true }).shared,
  clash: (puzzle: PuzzleData) => clashingClues(puzzleFrom(puzzle)),
  grade: (puzzle: PuzzleData) => grade(puzzleFrom(puzzle)),
  spareClues: (puzzle: PuzzleData) => spareClues(puzzleFrom(puzzle)),
  finish: (puzzle: PuzzleData, demands: Demands, seed: string) => finish(puzzleFrom(puzzle), demands, seed),
  placeOptions: (puzzle: PuzzleData, field: string, site: number, marks?: Marks) =>
    placeOptions(puzzleFrom(puzzle), field, site, marks),
  drill: (genre: string, technique: string, seed: string) => dataOf(drill(genreNamed(genre), technique, seed)),
  presets: async () => Object.values((await rounds()).PRESETS),
  practiceJobs: async (shape: RoundShape, seed: string) => (await rounds()).practiceJobs(shape, seed),
  practicePuzzle: async (job: PracticeJob) => (await rounds()).runPracticeJob(job),
  practicePaper: async (shape: RoundShape, texts: string[]) => (await rounds()).practicePaper(shape, texts),
  bundlePaper: async (file: File) => (await rounds()).bundlePaper(file),
};
