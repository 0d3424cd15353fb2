import { Board, type Marks } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Draft } from "../../puzzle/recipe.js";
import type { Miss } from "../aim.js";
import { differingCells } from "../differences.js";
import type { SolvingWorkshop } from "../workshop.js";
import { Choice } from "./choice.js";
import type { Drafter, Layout } from "./drafter.js";
import { type Move, Moves } from "./moves.js";
import { measured, type Slack } from "./slack.js";
import { areIndependent, sparesOf } from "./spare-clues.js";

const RIVALS_KEPT = 8;
/** A unique layout that is uglier than this gets a few more moves. */
const FAIR_ENOUGH = 2;
/** An uglier one is dropped. The bound grows by so much as the allowance is used. */
const UGLIEST = { atFirst: 15, growth: 400 };
const POLISHING_SHARE = 0.12;
/** The share of a move that does not count against patience if it needed no grade. */
const UNGRADED_REFUND = 0.7;
const MOVE_TRUST = 30_000;
/** What it weighs that a cell lacks the clue that the theme demands. */
const WEIGHT_OF_FAULT = 10;
const GRADE_TEMPERATURE = 0.15;
/** How much a mark counts that only a trial strikes out, beside one that nothing does. */
const WEIGHT_OF_TRIALS = { easy: 0.5, medium: 0.05 };
/** The test for independent spares can be fooled, so it is trusted only for this share of the allowance. */
const TRUSTED_SHARE = 0.4;

interface Schedule {
  /** How many moves may pass with no new best before a layout is given up. */
  readonly patiencePerCell: number;
  /** A move that costs this much score is taken about one time in three. */
  readonly temperature: number;
  /** How often a move is made where a rival differs, and not anywhere that is open. */
  readonly atRival: number;
  /** The least weight of trials. */
  readonly trials: number;
}

const BRISK: Schedule = { patiencePerCell: 1.5, temperature: 1, atRival: 1, trials: 0.05 };
/** Where clues cannot be piled up, a unique layout is rare, and the way to it is long. */
const PATIENT: Schedule = { patiencePerCell: 4, temperature: 3, atRival: 0.1, trials: 0.3 };

interface State {
  readonly layout: Layout;
  readonly slack: Slack;
  readonly rival: Board | "none" | "unknown";
  /** The last few rivals of this solution, newest first. */
  readonly rivals: readonly Marks[];
  /** The cells where the theme is not kept yet. */
  readonly faults: readonly number[];
  /** Lower is better. */
  readonly score: number;
}

function isUnique({ rival, faults }: State): boolean {
  return rival === "none" && faults.length === 0;
}

/** Anneals the layouts of one plan: first until the solution is forced, then until the aim is within reach. */
export class Annealer {
  private readonly moves: Choice<Move>;
  private readonly schedule: Schedule;
  private readonly patience: number;
  private levellings = 0;
  private isIndependent: boolean | undefined;

  constructor(
    private readonly workshop: SolvingWorkshop,
    private readonly drafter: Drafter,
  ) {
    const moves = new Moves(workshop, drafter).all().map((move) => [move, 1] as const);
    this.moves = new Choice(moves, MOVE_TRUST, workshop.random, workshop.effort);
    this.schedule = drafter.rewriter.isActive || workshop.theme.parts.tokens ? PATIENT : BRISK;
    this.patience = 30 + this.schedule.patiencePerCell * workshop.grid.size;
  }

  draft(): Draft | undefined {
    const { workshop, drafter } = this;
    const start = drafter.first();
    workshop.hasDrafted ||= start !== undefined;
    const first = start && this.scored(start, Infinity);
    const unique = first && this.forced(first);
    if (unique === undefined) return undefined;
    const { spent, allowance } = workshop.effort;
    if (drafter.ugliness(unique.layout) > UGLIEST.atFirst + (UGLIEST.growth * spent) / allowance) return undefined;
    const { layout } = this.aimed(unique);
    const spares = sparesOf(workshop, layout, drafter.plan);
    const goWhole = spares.length > 0 && spares.every(({ leaves }) => leaves === NOTHING);
    if (goWhole) this.isIndependent ??= areIndependent(workshop, layout, spares);
    const isTrusted = goWhole && workshop.effort.spent < TRUSTED_SHARE * workshop.effort.allowance;
    return {
      puzzle: layout.puzzle,
      solution: layout.solution,
      spares,
      sparesAreIndependent: isTrusted && this.isIndependent,
    };
  }

  private scored(layout: Layout, limit: number, earlier: readonly Marks[] = []): State | undefined {
    const { workshop } = this;
    const faults = this.drafter.rewriter.faults(layout);
    const ugliness = this.drafter.ugliness(layout) + WEIGHT_OF_FAULT * faults.length;
    const { level } = workshop;
    const weight =
      level === "hard" || level === "expert" ? 0 : Math.max(this.schedule.trials, level ? WEIGHT_OF_TRIALS[level] : 0);
    const scoreOf = (direct: number, tried: number): number => ugliness + tried + weight * direct;
    if (ugliness > limit) return undefined;
    const found = measured(workshop, layout, (direct, tried) => scoreOf(direct, tried) <= limit);
    if (found === undefined) return undefined;
    const rivals = typeof found.rival === "string" ? [] : [found.rival.marks, ...earlier].slice(0, RIVALS_KEPT);
    const open = found.rival === "none" ? [] : [...new Set(found.slack.cells)];
    if (faults.length === 0 && open.length < (workshop.leastOpen?.length ?? Infinity)) workshop.leastOpen = open;
    return { layout, rivals, faults, ...found, score: scoreOf(found.slack.direct, found.slack.tried) };
  }

  /** How much worse than the last the next state may be. */
  private leeway(temperature: number): number {
    return -temperature * Math.log(1 - this.workshop.random.next());
  }

  /** One move where the puzzle is least settled, or where it repeats itself. */
  private moved(
    state: State,
    limit: number,
    gainOf: (next: State) => number,
    stuck: readonly number[] = [],
  ): State | undefined {
    const { grid, random } = this.workshop;
    const { layout, slack, rivals, faults } = state;
    const rival = typeof state.rival === "string" ? undefined : state.rival;
    const polishes = this.drafter.ugliness(layout) > FAIR_ENOUGH && random.chance(rival ? 0.25 : 0.7);
    const loose = rival && random.chance(this.schedule.atRival) ? differingCells(rival, layout.solution) : slack.cells;
    const unsettled = faults.length > 0 && random.chance(0.6) ? faults : stuck.length > 0 ? stuck : loose;
    const alike = polishes ? this.drafter.mostAlike(layout) : [];
    const open = alike.length > 0 ? alike.flatMap((cell) => [cell, ...grid.neighbours[cell]]) : unsettled;
    const cells = open.length > 0 && random.chance(0.9) ? open.map((cell) => cell % grid.size) : grid.cells;
    return this.moves.attempt(
      (move) => {
        const changed = move(layout, cells, rivals);
        return changed && this.scored(changed, limit, changed.solution === layout.solution ? rivals : []);
      },
      (next) => (next === undefined ? 0 : gainOf(next)),
    );
  }

  /** A unique layout. It tries to have an easy one yield to the rules directly, and any but an expert one to short trials. */
  private forced(first: State): State | undefined {
    const { level } = this.workshop;
    const isDone = (state: State): boolean =>
      isUnique(state) && (level === "easy" ? state.slack.direct === 0 : level === "expert" || state.slack.tried === 0);
    const rankOf = (state: State): number => state.score + (isDone(state) ? 0 : this.workshop.grid.size);
    let [state, least] = [first, first.score];
    let unique = isUnique(first) ? first : undefined;
    for (let idle = 0; idle < this.patience; idle++) {
      const isFair = unique && this.drafter.ugliness(unique.layout) <= FAIR_ENOUGH;
      if (unique && isDone(unique) && (isFair || idle >= POLISHING_SHARE * this.patience)) break;
      const { score } = state;
      state =
        this.moved(state, score + this.leeway(this.schedule.temperature), (next) => (next.score < score ? 1 : 0.1)) ??
        state;
      if (state.score < least) [least, idle] = [state.score, 0];
      if (isUnique(state) && (unique === undefined || rankOf(state) <= rankOf(unique))) unique = state;
    }
    return unique;
  }

  /** Walks among unique layouts towards the aim. One with spares may be too easy, since thinning makes it harder. */
  private aimed(first: State): State {
    const { workshop, drafter } = this;
    const { aim, level } = workshop;
    const spares = sparesOf(workshop, first.layout, drafter.plan);
    // Hiding numbers does not always make a puzzle much harder, so every other draft does not count on it.
    const hasSpares =
      spares.some(({ leaves }) => leaves === NOTHING) || (spares.length > 0 && this.levellings++ % 2 === 0);
    const sizeOf = (miss: Miss): number => (hasSpares && !miss.isTooHard ? 0 : miss.size);
    const missOf = ({ layout }: State): Miss => aim.missOf(new Board(layout.puzzle, layout.solution));
    const wantsTrials = level === "hard" || level === "expert";
    const ugliest = Math.max(FAIR_ENOUGH, drafter.ugliness(first.layout) + 1);
    let [state, miss] = [first, missOf(first)];
    for (let [idle, least] = [0, sizeOf(miss)]; sizeOf(miss) > 0 && idle < this.patience; idle++) {
      // A layout that is too easy has to give up slack, so only its looks are held to account.
      const limit = miss.isTooHard ? state.score + this.leeway(this.schedule.temperature) : Infinity;
      const next = this.moved(state, limit, (each) => (isUnique(each) ? 0.3 : 0), miss.cells);
      if (next === undefined || !isUnique(next) || drafter.ugliness(next.layout) > ugliest) continue;
      // Grading is dear, and what yields to the rules directly is seldom hard, so it is passed through ungraded.
      if (wantsTrials && !miss.isTooHard && next.slack.direct === 0 && state.slack.direct === 0) {
        [state, idle] = [next, idle - UNGRADED_REFUND];
        continue;
      }
      const nextMiss = missOf(next);
      if (sizeOf(nextMiss) <= sizeOf(miss) + this.leeway(GRADE_TEMPERATURE)) [state, miss] = [next, nextMiss];
      if (sizeOf(miss) < least) [least, idle] = [sizeOf(miss), 0];
    }
    return state;
  }
}
