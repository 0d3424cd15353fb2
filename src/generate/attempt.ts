import type { Board } from "../puzzle/board.js";
import { contestSize } from "../puzzle/genre.js";
import type { Draft, Order, Recipe } from "../puzzle/recipe.js";
import type { Miss } from "./aim.js";
import {
  absentFrom,
  boardOf,
  type Candidate,
  hasAllClues,
  inRemovalOrder,
  isCrowded,
  keeping,
  thinned,
  uncrowded,
} from "./candidate.js";
import { differingCells } from "./differences.js";
import { pastEachBlock } from "./easing.js";
import { Exhausted } from "./effort.js";
import { type Means, Prover } from "./prover.js";
import { isSymmetric, symmetricSpares } from "./spares.js";
import type { Stock, Trial } from "./thinning.js";
import type { SolvingWorkshop } from "./workshop.js";

const REPAIRS_PER_CELL = 4;
/** After more, a variation has strayed too far to keep what was good in the draft. */
const REPAIRS_OF_A_VARIATION = 3;
/** How many changes in a row may fail to bring the aim closer before a draft is given up. */
const PATIENCE = { short: 8, usual: 24, long: 96 };
/** As the size of a miss. */
const FAR_TOO_EASY = 2;
/** How often a draft may go from too hard to too easy. */
const MOST_EASINGS = 4;
/** It does not pay to thin again after so few clues were put back, or so small a share of them. */
const FEW_CLUES = { count: 2, share: 0.15 };
/** After so many clues in a row that the level cannot do without, few of the others could go. */
const MOST_FAILURES = 4;
const LARGE = { cells: 200, timesContestSize: 2 };

interface Judged extends Candidate {
  readonly miss: Miss;
}

/** On such a grid, thinning by the grade takes too long, so clues that were put back stay, crowded or not. */
export function isLarge({ genre, grid }: Order): boolean {
  const [width, height] = contestSize(genre);
  return grid.size > Math.min(LARGE.cells, LARGE.timesContestSize * width * height);
}

/** Takes one draft after another to a unique puzzle that meets the aim. */
export class Attempts {
  private readonly prover: Prover;
  /** Of the printable puzzles that were not too hard, the one that missed by least. */
  private nearest: Judged | undefined;
  private walkedSinceNearest = 0;

  constructor(
    private readonly recipe: Recipe,
    private readonly workshop: SolvingWorkshop,
  ) {
    this.prover = new Prover(workshop);
  }

  /** The puzzle with the solution that it was drafted for. */
  next(): Board | undefined {
    const { workshop } = this;
    workshop.spend(200 + 10 * workshop.grid.size);
    const draft = this.recipe.draft(workshop);
    workshop.hasDrafted ||= draft !== undefined;
    try {
      const candidate = this.finish(draft);
      if (candidate === undefined || !this.isPrintable(candidate)) return undefined;
      const chosen = this.steer(this.judged(candidate));
      return chosen && boardOf(chosen);
    } finally {
      this.prover.release();
    }
  }

  get nearMiss(): Board | undefined {
    return this.nearest && boardOf(this.nearest);
  }

  /** Repairs a draft until it is unique, then thins it, unless all its clues are wanted. */
  private finish(
    first: Draft | undefined,
    keepsAll = false,
    mostRepairs = REPAIRS_PER_CELL * this.workshop.grid.size,
  ): Candidate | undefined {
    const { workshop, recipe, prover } = this;
    let draft = first;
    for (let repairs = 0; draft !== undefined && repairs <= mostRepairs; repairs++) {
      workshop.spend(draft.spares?.length ?? 0);
      const [puzzle, groups] = symmetricSpares(draft, workshop);
      const areIndependent = groups.length > 0 && (draft.sparesAreIndependent ?? recipe.sparesAreIndependent ?? false);
      const stock = { puzzle, solution: draft.solution, groups, areIndependent };
      if (draft.repair !== undefined) {
        const rival = workshop.rival(puzzle, draft.solution);
        if (rival === "unknown") return undefined;
        if (rival !== "none") {
          draft = draft.repair(differingCells(rival, draft.solution), rival);
          continue;
        }
      }
      const all = inRemovalOrder(groups, workshop.random);
      // What the rules settle one by one is nearly easy, and that is far quicker to tell than a grade.
      const isDirect = workshop.level === "easy" && all.length > 0 && prover.proves(stock, all, "propagation");
      if (!isDirect && draft.repair === undefined && !prover.proves(stock, all, "search")) return undefined;
      if (keepsAll) return keeping({ draft, stock }, all);
      return thinned({ draft, stock }, all, this.trial(stock, isDirect ? "propagation" : "search"));
    }
    return undefined;
  }

  private trial(stock: Stock, means: Means): Trial {
    return (kept) => this.prover.proves(stock, kept, means);
  }

  /** The recipe's taste is not asked of a large puzzle that has been eased. */
  private isPrintable(candidate: Candidate, isEased = false): boolean {
    const { workshop } = this;
    const solved = boardOf(candidate);
    if (!isSymmetric(solved.puzzle, workshop) || !workshop.theme.isKeptBy(solved)) return false;
    if (isEased && isLarge(workshop)) return true;
    return !isCrowded(candidate) && (this.recipe.accepts?.(solved, workshop) ?? true);
  }

  private judged(candidate: Candidate): Judged {
    const judged = { ...candidate, miss: this.workshop.aim.missOf(boardOf(candidate)) };
    const { size, isWalked } = judged.miss;
    if (
      isWalked &&
      size < (this.nearest?.miss.size ?? Infinity) &&
      this.isPrintable(candidate, !hasAllClues(candidate))
    )
      [this.nearest, this.walkedSinceNearest] = [judged, 0];
    if (isWalked && this.nearest && this.workshop.aim.isOutOfReach(this.nearest.miss, this.walkedSinceNearest++))
      throw new Exhausted();
    return judged;
  }

  /** Keeps each change that misses the aim by no more, until it is met or comes no closer. */
  private steer(first: Judged): Judged | undefined {
    let [best, easings] = [first, 0];
    // Points, and the expert level, are worth a long walk along the brink of the unfair.
    const isPersistent = this.workshop.aim.isSteep || this.workshop.level === "expert";
    const mayEase = (each: Judged): boolean => each.miss.isTooHard && easings < MOST_EASINGS && !hasAllClues(each);
    for (let idle = 0; best.miss.size > 0 && idle < this.patienceWith(best); idle++) {
      if (easings === MOST_EASINGS && best.miss.isTooHard && !hasAllClues(best) && !isPersistent) return undefined;
      const eases = idle === 0 && mayEase(best);
      const changed = eases ? this.eased(best) : this.varied(best);
      if (eases) easings++;
      if (eases && changed === undefined) return undefined;
      if (changed === undefined || !this.isPrintable(changed, eases)) continue;
      const next = this.judged(changed);
      const hasCrossed = eases || (!best.miss.isTooHard && mayEase(next));
      if (hasCrossed || next.miss.size < best.miss.size) idle = -1;
      if (hasCrossed || next.miss.size <= best.miss.size) best = next;
    }
    return best.miss.size === 0 ? best : undefined;
  }

  private patienceWith({ stock, miss }: Judged): number {
    if (this.workshop.aim.isSteep) return PATIENCE.long;
    if (miss.isTooHard) return PATIENCE.usual;
    // Without spares each change is small, and few make a puzzle harder. With them, a new draft is soon thinned.
    if (stock.groups.length === 0) return PATIENCE.long;
    return miss.size > FAR_TOO_EASY && this.workshop.level !== "expert" ? PATIENCE.short : PATIENCE.usual;
  }

  /** Puts clues back where the path gets stuck. If that overdoes it, it takes out others that are not needed now. */
  private eased(first: Judged): Candidate | undefined {
    const { workshop } = this;
    let eased = first;
    while (eased.miss.isTooHard && !hasAllClues(eased)) eased = this.judged(pastEachBlock(eased, eased.miss, workshop));
    eased = this.redrafted(eased);
    if (eased.miss.isTooHard) return undefined;
    if (isLarge(workshop) && !hasAllClues(eased)) return eased;
    const few = Math.max(FEW_CLUES.count, FEW_CLUES.share * first.kept.length);
    const isLean = workshop.level === "easy" || eased.kept.length - first.kept.length <= few;
    if (isLean && eased.miss.size === 0 && this.isPrintable(eased)) return eased;
    const isOnlyCrowded = isLean && eased.miss.size === 0 && isCrowded(eased);
    const passes = this.trialByGrade(eased);
    const fewer = isOnlyCrowded ? uncrowded(eased, passes) : thinned(eased, eased.kept, passes);
    // The trial does not follow the hints' path, which may turn out to be unfair.
    const isSpoilt =
      eased.miss.size === 0 &&
      this.isPrintable(eased) &&
      !(this.isPrintable(fewer) && this.judged(fewer).miss.size === 0);
    return isSpoilt ? eased : fewer;
  }

  /** Passes fewer clues if they are not too hard. Once the aim is met, it gives up after a few failures in a row. */
  private trialByGrade(eased: Judged): Trial {
    const isUnique = this.trial(eased.stock, "search");
    let [isMet, failures] = [eased.miss.size === 0 && !isCrowded(eased), 0];
    return (kept) => {
      if ((isMet && failures >= MOST_FAILURES) || !isUnique(kept)) return false;
      const fewer = keeping(eased, kept);
      const { isTooHard, size } = this.workshop.aim.roughMissOf(boardOf(fewer));
      if (isTooHard) failures++;
      else [isMet, failures] = [size === 0 && !isCrowded(fewer), 0];
      return !isTooHard;
    };
  }

  /** For a draft that is too hard even with all its clues: it is changed where the path gets stuck. */
  private redrafted(first: Judged): Judged {
    const { random } = this.workshop;
    let best = first;
    for (let idle = 0; best.miss.isTooHard && best.miss.cells.length > 0 && idle < PATIENCE.usual; idle++) {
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
    const { draft, stock, kept, miss } = candidate;
    const { random, grid } = this.workshop;
    const absent = absentFrom(candidate);
    if (absent.length === 0) {
      const cell = random.pick(miss.cells.length > 0 ? miss.cells : grid.cells);
      return this.finish(draft.repair?.([cell]), false, REPAIRS_OF_A_VARIATION);
    }
    const added = random.shuffled(absent).slice(0, 2 + Math.floor(kept.length / 8));
    return thinned(candidate, [...added, ...random.shuffled(kept)], this.trial(stock, "search"));
  }
}
