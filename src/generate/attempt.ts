import { Board } from "../puzzle/board.js";
import { contestSize } from "../puzzle/genre.js";
import { cellsOfSite } from "../puzzle/place.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Draft, Order, Recipe } from "../puzzle/recipe.js";
import type { Miss } from "./aim.js";
import { differingCells } from "./differences.js";
import { type Group, isSymmetric, sizeOf, symmetricSpares } from "./spares.js";
import { puzzleWith, type Stock, type Trial, thin, uniqueByFreshModels, uniqueBySelectors } from "./thinning.js";
import type { SolvingWorkshop } from "./workshop.js";

const REPAIRS_PER_CELL = 2;
/** How many changes in a row may fail to bring the aim closer before a draft is given up. */
const PATIENCE = 24;
/** How often a draft may go from too hard to too easy. */
const MOST_EASINGS = 4;
/** Where a path is stuck, one clue is put back for so many open cells. */
const OPEN_CELLS_PER_CLUE = 70;
/** It does not pay to thin again after so few were put back. */
const FEW_CLUES = 2;
const LARGE = { cells: 200, timesContestSize: 2 };

/** A unique puzzle, and what it was thinned from. */
interface Candidate {
  readonly draft: Draft;
  readonly stock: Stock;
  readonly isUnique: Trial;
  readonly kept: readonly Group[];
  readonly puzzle: Puzzle;
}

interface Judged extends Candidate {
  readonly miss: Miss;
}

/** On such a grid, thinning by the grade takes too long, so clues that were put back stay, crowded or not. */
export function isLarge({ genre, grid }: Order): boolean {
  const [width, height] = contestSize(genre);
  return grid.size > Math.min(LARGE.cells, LARGE.timesContestSize * width * height);
}

function boardOf({ puzzle, draft }: Candidate): Board {
  return new Board(puzzle, draft.solution);
}

function hasAllClues({ kept, stock }: Candidate): boolean {
  return kept.length === stock.groups.length;
}

function absentFrom({ stock, kept }: Pick<Candidate, "stock" | "kept">): Group[] {
  const present = new Set(kept);
  return stock.groups.filter((group) => !present.has(group));
}

/** Takes one draft after another to a unique puzzle that meets the aim. */
export class Attempts {
  /** Of the printable puzzles that were not too hard, the one that missed by least. */
  private nearest: Judged | undefined;

  constructor(
    private readonly recipe: Recipe,
    private readonly workshop: SolvingWorkshop,
  ) {}

  /** The puzzle with the solution that it was drafted for. */
  next(): Board | undefined {
    const { workshop } = this;
    workshop.spend(200 + 10 * workshop.grid.size);
    const draft = this.recipe.draft(workshop);
    workshop.hasDrafted ||= draft !== undefined;
    const candidate = this.finish(draft);
    if (candidate === undefined || !this.isPrintable(candidate)) return undefined;
    const chosen = this.steer(this.judged(candidate));
    return chosen && boardOf(chosen);
  }

  get nearMiss(): Board | undefined {
    return this.nearest && boardOf(this.nearest);
  }

  /** Repairs a draft until it is unique, then thins it, unless all its clues are wanted. */
  private finish(first: Draft | undefined, keepsAll = false): Candidate | undefined {
    const { workshop, recipe } = this;
    let draft = first;
    for (let repairs = 0; draft !== undefined && repairs <= REPAIRS_PER_CELL * workshop.grid.size; repairs++) {
      workshop.spend(draft.spares?.length ?? 0);
      const [puzzle, groups] = symmetricSpares(draft, workshop);
      const rival = workshop.rival(puzzle, draft.solution);
      if (rival === "unknown") return undefined;
      if (rival === "none") {
        const stock = { puzzle, solution: draft.solution, groups };
        const areIndependent = draft.sparesAreIndependent ?? recipe.sparesAreIndependent;
        const prover = areIndependent && groups.length > 0 ? uniqueBySelectors : uniqueByFreshModels;
        const isUnique = prover(stock, workshop);
        const kept = this.inRemovalOrder(groups);
        return keepsAll
          ? { draft, stock, isUnique, kept, puzzle }
          : this.thinned({ draft, stock, isUnique }, kept, isUnique);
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

  /** The recipe's taste is not asked of a large puzzle that has been eased. */
  private isPrintable(candidate: Candidate, isEased = false): boolean {
    const { workshop } = this;
    const solved = boardOf(candidate);
    if (!isSymmetric(solved.puzzle, workshop) || !workshop.theme.isKeptBy(solved)) return false;
    if (isEased && isLarge(workshop)) return true;
    const isCrowded = sizeOf(candidate.kept) > (candidate.draft.keeps?.[1] ?? Infinity);
    return !isCrowded && (this.recipe.accepts?.(solved, workshop) ?? true);
  }

  private judged(candidate: Candidate): Judged {
    const judged = { ...candidate, miss: this.workshop.aim.missOf(candidate.puzzle) };
    const { size, isWalked } = judged.miss;
    if (
      isWalked &&
      size < (this.nearest?.miss.size ?? Infinity) &&
      this.isPrintable(candidate, !hasAllClues(candidate))
    )
      this.nearest = judged;
    return judged;
  }

  /** Keeps each change that misses the aim by no more, until it is met or comes no closer. */
  private steer(first: Judged): Judged | undefined {
    let [best, easings] = [first, 0];
    const patience = this.workshop.aim.isSteep ? 4 * PATIENCE : PATIENCE;
    const mayEase = (each: Judged): boolean => each.miss.isTooHard && easings < MOST_EASINGS && !hasAllClues(each);
    for (let idle = 0; best.miss.size > 0 && idle < patience; idle++) {
      const eases = idle === 0 && mayEase(best);
      const changed = eases ? this.eased(best) : this.varied(best);
      if (eases) easings++;
      if (changed === undefined || !this.isPrintable(changed, eases)) continue;
      const next = this.judged(changed);
      const hasCrossed = eases || (!best.miss.isTooHard && mayEase(next));
      if (hasCrossed || next.miss.size < best.miss.size) idle = -1;
      if (hasCrossed || next.miss.size <= best.miss.size) best = next;
    }
    return best.miss.size === 0 ? best : undefined;
  }

  /** Puts clues back where the path gets stuck. If that overdoes it, it takes out others that are not needed now. */
  private eased(first: Judged): Candidate | undefined {
    const { aim, grid } = this.workshop;
    let eased = first;
    while (eased.miss.isTooHard) {
      const absent = this.inRemovalOrder(absentFrom(eased));
      if (absent.length === 0) {
        eased = this.redrafted(eased);
        if (eased.miss.isTooHard) return undefined;
        break;
      }
      const stuck = new Set(eased.miss.cells);
      const near = absent.filter((group) =>
        group.some(({ layer, site }) => cellsOfSite(grid, layer, site).some((cell) => stuck.has(cell))),
      );
      const added = (near.length > 0 ? near : absent).slice(0, Math.max(1, stuck.size / OPEN_CELLS_PER_CLUE));
      const kept = [...added, ...eased.kept];
      eased = this.judged({ ...eased, kept, puzzle: puzzleWith(eased.stock, kept) });
    }
    const { stock, isUnique } = eased;
    if (isLarge(this.workshop) && !hasAllClues(eased)) return eased;
    const isLean = eased.kept.length - first.kept.length <= FEW_CLUES;
    if (isLean && eased.miss.size === 0 && this.isPrintable(eased)) return eased;
    return this.thinned(eased, eased.kept, (fewer) => isUnique(fewer) && !aim.isTooHard(puzzleWith(stock, fewer)));
  }

  /** For a draft that is too hard even with all its clues: it is changed where the path gets stuck. */
  private redrafted(first: Judged): Judged {
    const { random } = this.workshop;
    let best = first;
    for (let idle = 0; best.miss.isTooHard && best.miss.cells.length > 0 && idle < PATIENCE; idle++) {
      const changed = this.finish(best.draft.repair?.([random.pick(best.miss.cells)]), true);
      const next = changed && this.judged(changed);
      if (next === undefined || (next.miss.isTooHard && next.miss.size > best.miss.size)) continue;
      if (next.miss.size < best.miss.size) idle = -1;
      best = next;
    }
    return best;
  }

  /** A similar puzzle: a few clues are put back and others taken out, or the draft is changed at one cell. */
  private varied(candidate: Judged): Candidate | undefined {
    const { draft, kept, isUnique, miss } = candidate;
    const { random, grid } = this.workshop;
    const absent = absentFrom(candidate);
    if (absent.length === 0) {
      return this.finish(draft.repair?.([random.pick(miss.cells.length > 0 ? miss.cells : grid.cells)]));
    }
    const added = random.shuffled(absent).slice(0, 2 + Math.floor(kept.length / 8));
    return this.thinned(candidate, [...added, ...random.shuffled(kept)], isUnique);
  }
}
