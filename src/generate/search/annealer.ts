import { ceilingOf } from "../../explain/grade.js";
import type { Board, Marks } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { type Draft, LEVELS, type Level } from "../../puzzle/recipe.js";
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
const POLISHING_SHARE = 0.12;
/** The share of a move that does not count against patience if it needed no grade. */
const UNGRADED_REFUND = 0.7;
const MOVE_TRUST = 30_000;
/** How many moves may pass with no new best before a layout is given up. */
const PATIENCE_PER_CELL = 1.5;
/** A move that costs this much score is taken about one time in three. */
const TEMPERATURE = 1;
const GRADE_TEMPERATURE = 0.15;
/** How much a mark counts that only a trial strikes out, beside one that nothing does. */
const WEIGHT_OF_TRIALS: Readonly<Record<Level, number>> = { easy: 0.5, medium: 0.05, hard: 0, expert: 0 };
/** The test for independent spares can be fooled, so it is trusted only for this share of the allowance. */
const TRUSTED_SHARE = 0.4;

interface State {
  readonly layout: Layout;
  readonly slack: Slack;
  readonly rival: Board | "none" | "unknown";
  /** The last few rivals of this solution, newest first. */
  readonly rivals: readonly Marks[];
  /** Lower is better. */
  readonly score: number;
}

/** Anneals the layouts of one plan: first until the solution is forced, then until the level is within reach. */
export class Annealer {
  private readonly moves: Choice<Move>;
  private readonly patience: number;
  private levellings = 0;
  private isIndependent: boolean | undefined;

  constructor(
    private readonly workshop: SolvingWorkshop,
    private readonly drafter: Drafter,
  ) {
    const moves = new Moves(workshop, drafter).all().map((move) => [move, 1] as const);
    this.moves = new Choice(moves, MOVE_TRUST, workshop.random, workshop.effort);
    this.patience = 30 + PATIENCE_PER_CELL * workshop.grid.size;
  }

  draft(): Draft | undefined {
    const { workshop, drafter } = this;
    const start = drafter.first();
    const first = start && this.scored(start, Infinity);
    const unique = first && this.forced(first);
    if (unique === undefined) return undefined;
    const { layout } = workshop.level === undefined ? unique : this.levelled(unique, workshop.level);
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
    const ugliness = this.drafter.ugliness(layout);
    const weight = WEIGHT_OF_TRIALS[workshop.level ?? "hard"];
    const scoreOf = (direct: number, tried: number): number => ugliness + tried + weight * direct;
    if (ugliness > limit) return undefined;
    const found = measured(workshop, layout, (direct, tried) => scoreOf(direct, tried) <= limit);
    if (found === undefined) return undefined;
    const rivals = typeof found.rival === "string" ? [] : [found.rival.marks, ...earlier].slice(0, RIVALS_KEPT);
    return { layout, rivals, ...found, score: scoreOf(found.slack.direct, found.slack.tried) };
  }

  /** How much worse than the last the next state may be. */
  private leeway(temperature: number): number {
    return -temperature * Math.log(1 - this.workshop.random.next());
  }

  /** One move where the puzzle is least settled, or where it repeats itself. */
  private moved(state: State, limit: number, gainOf: (next: State) => number): State | undefined {
    const { grid, random } = this.workshop;
    const { layout, slack, rivals } = state;
    const rival = typeof state.rival === "string" ? undefined : state.rival;
    const polishes = this.drafter.ugliness(layout) > FAIR_ENOUGH && random.chance(rival ? 0.25 : 0.7);
    const unsettled = rival ? differingCells(rival, layout.solution) : slack.cells;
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

  /** A unique layout. It tries to have an easy one yield to the rules directly, and a medium one to short trials. */
  private forced(first: State): State | undefined {
    const { level } = this.workshop;
    const isDone = ({ rival, slack }: State): boolean =>
      rival === "none" && (level === "easy" ? slack.direct === 0 : level !== "medium" || slack.tried === 0);
    const rankOf = (state: State): number => state.score + (isDone(state) ? 0 : this.workshop.grid.size);
    let [state, least] = [first, first.score];
    let unique = first.rival === "none" ? first : undefined;
    for (let idle = 0; idle < this.patience; idle++) {
      const isFair = unique && this.drafter.ugliness(unique.layout) <= FAIR_ENOUGH;
      if (unique && isDone(unique) && (isFair || idle >= POLISHING_SHARE * this.patience)) break;
      const { score } = state;
      state = this.moved(state, score + this.leeway(TEMPERATURE), (next) => (next.score < score ? 1 : 0.1)) ?? state;
      if (state.score < least) [least, idle] = [state.score, 0];
      if (state.rival === "none" && (unique === undefined || rankOf(state) <= rankOf(unique))) unique = state;
    }
    return unique;
  }

  /** Walks among unique layouts towards the level. One with spares may be easier, since thinning makes it harder. */
  private levelled(first: State, level: Level): State {
    const { workshop, drafter } = this;
    const ceiling = ceilingOf(level);
    const spares = sparesOf(workshop, first.layout, drafter.plan);
    // Hiding numbers does not always make a puzzle much harder, so every other draft does not count on it.
    const hasSpares =
      spares.some(({ leaves }) => leaves === NOTHING) || (spares.length > 0 && this.levellings++ % 2 === 0);
    if (hasSpares && ceiling === Infinity) return first;
    const floor = hasSpares || level === "easy" ? 0 : ceilingOf(LEVELS[LEVELS.indexOf(level) - 1]);
    const missOf = ({ layout }: State, most: number): number => {
      const { score = Infinity } = workshop.grade(layout.puzzle, ceiling + most);
      return Math.max(0, score - ceiling + 0.01, floor - score);
    };
    const isClimbing = floor > ceilingOf("easy");
    let [state, miss] = [first, missOf(first, Infinity)];
    for (let [idle, least] = [0, miss]; miss > 0 && idle < this.patience; idle++) {
      // A layout that is too easy has to give up slack, so only its looks are held to account.
      const limit = isClimbing ? Infinity : state.score + this.leeway(TEMPERATURE);
      const next = this.moved(state, limit, ({ rival }) => (rival === "none" ? 0.3 : 0));
      if (next?.rival !== "none" || drafter.ugliness(next.layout) > drafter.ugliness(first.layout) + 1) continue;
      // Grading is dear, and what yields to the rules directly is seldom hard, so it is passed through ungraded.
      if (isClimbing && next.slack.direct === 0 && state.slack.direct === 0) {
        [state, idle] = [next, idle - UNGRADED_REFUND];
        continue;
      }
      const most = miss + this.leeway(GRADE_TEMPERATURE);
      const nextMiss = missOf(next, most);
      if (nextMiss <= most) [state, miss] = [next, nextMiss];
      if (miss < least) [least, idle] = [miss, 0];
    }
    return state;
  }
}
