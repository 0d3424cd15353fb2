// Looks for examples of techniques along the paths of a genre's own example and of small generated puzzles.
import { Finder } from "../../explain/by-technique/finder.js";
import { knowledgeAtStart } from "../../explain/by-technique/start.js";
import { explain } from "../../explain/explain.js";
import { hint } from "../../explain/hint.js";
import type { Step } from "../../explain/types.js";
import { exampleOf } from "../../format/read.js";
import { GenerateError, generate } from "../../generate/generate.js";
import { Board } from "../../puzzle/board.js";
import { contestSize, type Genre } from "../../puzzle/genre.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { onePerStretch } from "../../puzzle/stretches.js";
import { after, placed } from "../../render/argument/standing.js";
import { type Example, type StoredExamples, stored } from "./example.js";

export interface Search {
  /** It begins no new puzzle after this long. */
  readonly seconds: number;
  readonly seed?: string;
  /** Puzzles to look in before any is generated. */
  readonly puzzles?: readonly Puzzle[];
}

const MOST_GENERATED = 200;
/** It generates this many puzzles even with an example of everything, to have a choice. */
const FEWEST_GENERATED = 4;
/** How many rows and columns each generated puzzle in turn has more than the genre's example. */
const GROWTHS = [0, 1, 2, 1, 3];
const USUAL_SIDE = 5;
/** A position where something easier could be done instead teaches less. */
const BURDEN_OF_DETOUR = 6;
/** On one path a technique is tried out of turn at no more positions than this. */
const MOST_DETOURS = 3;

/** The step that an example teaches, unless its technique no longer finds one there. */
export function stepOf({ puzzle, marks, notes }: Example, technique: string): Step | undefined {
  const found = hint(puzzle, marks, { notes, technique });
  return found.kind === "step" && found.technique === technique ? found : undefined;
}

/** Lower is better to learn from: a small grid, few marks to make, and a short argument. */
function burdenOf(puzzle: Puzzle, step: Step): number {
  const marks = onePerStretch(puzzle, placed(step.marks)).length;
  const toWrite = marks === 0 ? 3 + step.notes.length : Math.max(2, marks);
  return toWrite + puzzle.grid.size / 12 + step.text.length / 80 + step.restsOn.length / 8;
}

function generated(genre: Genre, seed: string, growth: number): Puzzle | undefined {
  const { width = USUAL_SIDE, height = USUAL_SIDE } = genre.example ? exampleOf(genre).grid : {};
  const grown = (side: number, axis: number): number =>
    Math.max(side, Math.min(contestSize(genre)[axis], side + growth));
  try {
    // Only single steps are wanted, so the path need not be fair, nor the clues pretty.
    return generate(genre, { seed, size: [grown(width, 0), grown(height, 1)], symmetry: "none", allowSearch: true });
  } catch (error) {
    if (error instanceof GenerateError) return undefined;
    throw error;
  }
}

/** The best example so far of each of some techniques. */
class Collection {
  readonly best = new Map<string, { example: Example; burden: number; isEasiest: boolean }>();

  constructor(private readonly techniques: readonly string[]) {}

  get isComplete(): boolean {
    return this.techniques.every((technique) => this.best.get(technique)?.isEasiest);
  }

  lookIn(puzzle: Puzzle): void {
    const { steps, solution } = explain(puzzle);
    if (solution === undefined) return;
    const solved = Board.fromSolution(puzzle, solution).marks;
    const detours = new Map(this.techniques.map((technique) => [technique, 0]));
    let position: Example = { puzzle, marks: Board.start(puzzle).marks, notes: [] };
    for (const step of steps) {
      const { technique } = step;
      if (technique !== null && detours.has(technique) && burdenOf(puzzle, step) < this.burden(technique))
        this.offer(technique, position, true);
      const finder = new Finder(knowledgeAtStart(puzzle, position.marks, position.notes), solved);
      for (const [other, tries] of detours) {
        if (tries === MOST_DETOURS || this.best.get(other)?.isEasiest || finder.byTechnique(other).length === 0)
          continue;
        detours.set(other, tries + 1);
        this.offer(other, position, false);
      }
      position = { puzzle, ...after(puzzle, position, [step]) };
    }
  }

  private burden(technique: string): number {
    return this.best.get(technique)?.burden ?? Infinity;
  }

  /** Notes that the step can do without would only distract. */
  private offer(technique: string, position: Example, isEasiest: boolean): void {
    for (const example of position.notes.length > 0 ? [{ ...position, notes: [] }, position] : [position]) {
      const step = stepOf(example, technique);
      if (step === undefined) continue;
      const burden = burdenOf(example.puzzle, step) + (isEasiest ? 0 : BURDEN_OF_DETOUR);
      if (burden < this.burden(technique)) this.best.set(technique, { example, burden, isEasiest });
      return;
    }
  }
}

export function findExamples(genre: Genre, techniques: readonly string[], search: Search): StoredExamples {
  if (techniques.length === 0) return {};
  const { seconds, seed = "lesson", puzzles = [] } = search;
  const end = performance.now() + 1000 * seconds;
  const collection = new Collection(techniques);
  for (const puzzle of genre.example ? [exampleOf(genre), ...puzzles] : puzzles) collection.lookIn(puzzle);
  for (let index = 0; index < MOST_GENERATED && performance.now() < end; index++) {
    if (index >= FEWEST_GENERATED && collection.isComplete) break;
    const puzzle = generated(genre, `${seed} ${index}`, GROWTHS[index % GROWTHS.length]);
    if (puzzle) collection.lookIn(puzzle);
  }
  return Object.fromEntries([...collection.best].map(([technique, { example }]) => [technique, stored(example)]));
}
