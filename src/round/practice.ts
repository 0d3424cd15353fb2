import { grade } from "../explain/grade.js";
import { genreNamed } from "../format/read.js";
import { writePuzzle } from "../format/write.js";
import { placeOrder } from "../generate/order.js";
import { counted } from "../puzzle/counted.js";
import { type Entry, puzzleOf } from "./entry.js";
import { fitPuzzle } from "./fit.js";
import { makeRound, type Round } from "./round.js";
import type { RoundShape, Slot } from "./shape.js";

export interface PracticeOptions {
  /** Any text. Within one version, the same shape and seed give the same round. */
  readonly seed: string;
  /** Called after each puzzle. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** One puzzle's share of the work. It is plain data and depends on no other, so any thread may do it. */
export interface PracticeJob {
  readonly slot: Slot;
  readonly seed: string;
}

/** Throws a `GenerateError` at once if a genre cannot be generated. */
export function practiceJobs(shape: RoundShape, seed: string): PracticeJob[] {
  for (const slot of shape.puzzles) placeOrder(genreNamed(slot.genre), slot.theme ?? {});
  // The whole shape enters each seed, so that two rounds with one seed share no puzzle.
  const slots = shape.puzzles.map((slot) => [genreNamed(slot.genre).id, slot.points, slot["key-style"]]);
  return shape.puzzles.map((slot, index) => ({
    slot,
    seed: JSON.stringify([seed, shape.title, shape.series, slots, index]),
  }));
}

/** The text of the job's puzzle file. */
export function runPracticeJob({ slot, seed }: PracticeJob): string {
  return writePuzzle(fitPuzzle(slot, seed).withDetails({ points: slot.points }));
}

/** The round, from the texts that its jobs gave. */
export function assemblePractice(shape: RoundShape, texts: readonly string[]): Round {
  const puzzles = shape.puzzles.map(({ genre, theme: _, ...rest }, index) => ({
    file: `puzzles/${String(index + 1).padStart(2, "0")}-${genreNamed(genre).id}.txt`,
    ...rest,
  }));
  const files = new Map(puzzles.map(({ file }, index) => [file, new TextEncoder().encode(texts[index])]));
  return makeRound({ ...shape, puzzles }, files);
}

/** Suggested points may be this many times the printed ones, or so small a part of them, and still fit. */
const FITTING_RATIO = 1.3;

/** A sentence for each puzzle of a practice round whose grade is far from its points. */
export function pointsWarnings(entries: readonly Entry[]): string[] {
  return entries.flatMap((entry) => {
    const { points = entry.points } = entry.kind === "grid" ? grade(puzzleOf(entry)) : {};
    if (points <= FITTING_RATIO * entry.points && entry.points <= FITTING_RATIO * points) return [];
    const pace = points < entry.points ? "quicker" : "slower";
    return `Puzzle ${entry.number} (${entry.name}) is ${pace} than is meant by ${counted(entry.points, "point")}: its grade suggests ${points}.`;
  });
}

/** A new round of a shape, such as `PRESETS["swiss-2021"]`, made in memory. It holds the thread meanwhile. */
export function practiceRound(shape: RoundShape, { seed, onProgress }: PracticeOptions): Round {
  const texts = practiceJobs(shape, seed).map((job, index) => {
    const text = runPracticeJob(job);
    onProgress?.(index + 1, shape.puzzles.length);
    return text;
  });
  return assemblePractice(shape, texts);
}
