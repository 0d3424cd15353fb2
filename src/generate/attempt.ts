import { ceilingOf } from "../explain/grade.js";
import { Board } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Draft, LEVELS, type Level, type Recipe } from "../puzzle/recipe.js";
import { differingCells } from "./differences.js";
import { type Group, isSymmetric, sizeOf, symmetricSpares } from "./spares.js";
import { puzzleWith, type Stock, type Trial, thin, uniqueByFreshModels, uniqueBySelectors } from "./thinning.js";
import type { SolvingWorkshop } from "./workshop.js";

const REPAIRS_PER_CELL = 2;
/** How many changes in a row may fail to bring the level closer before a draft is given up. */
const PATIENCE = 24;

/** A unique puzzle, and what it was thinned from. */
interface Candidate {
  readonly draft: Draft;
  readonly stock: Stock;
  readonly isUnique: Trial;
  readonly kept: readonly Group[];
  readonly puzzle: Puzzle;
}

interface Graded extends Candidate {
  readonly score: number;
  /** How many levels it is above the one asked for. */
  readonly excess: number;
}

/** Takes one draft after another to a unique puzzle of the level asked for. */
export class Attempts {
  /** The levels of the printable puzzles that were met on the way. */
  readonly levelsSeen = new Set<Level>();

  constructor(
    private readonly recipe: Recipe,
    private readonly workshop: SolvingWorkshop,
  ) {}

  /** The puzzle with the solution that it was drafted for. */
  next(): Board | undefined {
    const { workshop } = this;
    workshop.spend(200 + 10 * workshop.grid.size);
    const candidate = this.finish(this.recipe.draft(workshop));
    if (candidate === undefined || !this.isPrintable(candidate)) return undefined;
    const chosen = workshop.level === undefined ? candidate : this.steer(this.graded(candidate));
    return chosen && new Board(chosen.puzzle, chosen.draft.solution);
  }

  /** Repairs a draft until it is unique, then thins it. */
  private finish(first: Draft | undefined): Candidate | undefined {
    const { workshop, recipe } = this;
    let draft = first;
    for (let repairs = 0; draft !== undefined && repairs <= REPAIRS_PER_CELL * workshop.grid.size; repairs++) {
      const [puzzle, groups] = symmetricSpares(draft, workshop);
      const rival = workshop.rival(puzzle, draft.solution);
      if (rival === "unknown") return undefined;
      if (rival === "none") {
        const stock = { puzzle, solution: draft.solution, groups };
        const areIndependent = draft.sparesAreIndependent ?? recipe.sparesAreIndependent;
        const prover = areIndependent && groups.length > 0 ? uniqueBySelectors : uniqueByFreshModels;
        const isUnique = prover(stock, workshop);
        return this.thinned({ draft, stock, isUnique }, this.inRemovalOrder(groups), isUnique);
      }
      draft = draft.repair?.(differingCells(rival, draft.solution), rival);
    }
    return undefined;
  }

  private inRemovalOrder(groups: readonly Group[]): Group[] {
    const rank = (group: Group): number => Math.max(...group.map((spare) => spare.rank ?? 0));
    return this.workshop.random.shuffled(groups).sort((a, b) => rank(a) - rank(b));
  }

  private thinned(from: Omit<Candidate, "kept" | "puzzle">, groups: readonly Group[], passes: Trial): Candidate {
    const kept = thin(groups, passes, from.draft.keeps?.[0] ?? 0);
    return { ...from, kept, puzzle: puzzleWith(from.stock, kept) };
  }

  private isPrintable({ draft, kept, puzzle }: Candidate): boolean {
    const { workshop } = this;
    return (
      sizeOf(kept) <= (draft.keeps?.[1] ?? Infinity) &&
      isSymmetric(puzzle, workshop) &&
      (this.recipe.accepts?.(new Board(puzzle, draft.solution), workshop) ?? true)
    );
  }

  private measure(puzzle: Puzzle, ceiling: number): { score: number; level?: Level; excess: number } {
    const { workshop } = this;
    const { score, level } = workshop.grade(puzzle, ceiling);
    if (level === undefined) return { score: Infinity, excess: LEVELS.length };
    return { score, level, excess: LEVELS.indexOf(level) - LEVELS.indexOf(workshop.level ?? level) };
  }

  private graded(candidate: Candidate, ceiling = Infinity): Graded {
    const { score, level, excess } = this.measure(candidate.puzzle, ceiling);
    if (level !== undefined && score < ceiling) this.levelsSeen.add(level);
    return { ...candidate, score, excess };
  }

  /** Keeps each change that moves the score towards the level, until it gets there or stops moving. */
  private steer(first: Graded): Graded | undefined {
    let best = first;
    for (let failures = 0; best.excess !== 0 && failures < PATIENCE; failures++) {
      const canEase = best.excess > 0 && failures === 0 && best.kept.length < best.stock.groups.length;
      const changed = canEase ? this.eased(best) : this.varied(best);
      if (changed === undefined || !this.isPrintable(changed)) continue;
      const next = this.graded(changed, best.excess > 0 ? best.score : Infinity);
      if (next.excess === 0 || Math.sign(best.score - next.score) === Math.sign(best.excess))
        [best, failures] = [next, -1];
    }
    return best.excess === 0 ? best : undefined;
  }

  /** Puts clues back until the puzzle is easy enough, then takes out again those that it stays so without. */
  private eased(candidate: Candidate): Candidate | undefined {
    const { stock, kept, isUnique } = candidate;
    const ceiling = ceilingOf(this.workshop.level ?? "expert");
    const isEasyEnough: Trial = (groups) => this.measure(puzzleWith(stock, groups), ceiling).excess <= 0;
    const absent = this.inRemovalOrder(stock.groups.filter((group) => !kept.includes(group)));
    for (let count = 1; count < 2 * absent.length; count *= 2) {
      const groups = [...kept, ...absent.slice(0, count)];
      if (isEasyEnough(groups))
        return this.thinned(candidate, groups, (fewer) => isUnique(fewer) && isEasyEnough(fewer));
    }
    return undefined;
  }

  /** A similar puzzle: a few clues are put back and others taken out, or the draft is changed at one cell. */
  private varied(candidate: Candidate): Candidate | undefined {
    const { draft, stock, kept, isUnique } = candidate;
    const { random, grid } = this.workshop;
    const absent = stock.groups.filter((group) => !kept.includes(group));
    if (absent.length === 0) return this.finish(draft.repair?.([random.pick(grid.cells)]));
    const added = random.shuffled(absent).slice(0, 2 + Math.floor(kept.length / 8));
    return this.thinned(candidate, [...added, ...random.shuffled(kept)], isUnique);
  }
}
