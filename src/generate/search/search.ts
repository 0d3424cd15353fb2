import type { Board } from "../../puzzle/board.js";
import type { Draft, SearchHints } from "../../puzzle/recipe.js";
import { differingCells } from "../differences.js";
import type { SolvingWorkshop } from "../workshop.js";
import { Choice } from "./choice.js";
import { Drafter, type Layout, type Move } from "./drafter.js";
import { Judge } from "./judge.js";
import { plansFor } from "./plans.js";
import { profileOf } from "./profile.js";
import { measured, type Slack } from "./solving.js";
import { sparesOf } from "./spare-clues.js";

const PLAN_TRUST = 100_000;
const MOVE_TRUST = 30_000;
/** How many moves may pass with no new best score before a layout is given up. */
const PATIENCE_PER_CELL = 1.5;
/** A move that costs this much score is taken about one time in three. */
const TEMPERATURE = 1;

interface State {
  readonly layout: Layout;
  readonly slack: Slack;
  readonly rival: Board | "none" | "unknown";
  readonly score: number;
}

/** Anneals the layouts of one plan until the solution is forced. */
class Annealer {
  private readonly moves: Choice<Move>;

  constructor(
    private readonly workshop: SolvingWorkshop,
    private readonly drafter: Drafter,
  ) {
    this.moves = new Choice(drafter.moves(), MOVE_TRUST, workshop.random, workshop.effort);
  }

  draft(): Draft | undefined {
    const layout = this.drafter.first();
    const first = layout && this.scored(layout, Infinity);
    return first && this.settled(first, PATIENCE_PER_CELL * this.workshop.grid.size, (state) => this.isDone(state));
  }

  /** Easy puzzles must yield to the rules directly, and medium ones to short trials. */
  private isDone({ rival, slack }: State): boolean {
    const { level } = this.workshop;
    return rival === "none" && (level === "easy" ? slack.direct === 0 : level !== "medium" || slack.tried === 0);
  }

  private scored(layout: Layout, limit: number): State | undefined {
    const { workshop } = this;
    const ugliness = this.drafter.ugliness(layout);
    if (ugliness > limit) return undefined;
    const directShare = workshop.level === "easy" ? 0.5 : workshop.level === "medium" ? 0.1 : 0;
    const scoreOf = ({ direct, tried }: Slack): number => ugliness + tried + directShare * direct;
    const found = measured(workshop, layout.puzzle, layout.solution, (slack) => scoreOf(slack) <= limit);
    return found && { layout, ...found, score: scoreOf(found.slack) };
  }

  private step(state: State): State {
    const { random, grid } = this.workshop;
    const { layout, slack, score } = state;
    const rival = typeof state.rival === "string" ? undefined : state.rival;
    const open = rival ? differingCells(rival, layout.solution) : slack.cells;
    const cells = open.length > 0 ? open.map((cell) => cell % grid.size) : grid.cells;
    const limit = score - TEMPERATURE * Math.log(1 - random.next());
    const next = this.moves.attempt(
      (move) => {
        const changed = move(layout, cells, rival?.marks);
        return changed && this.scored(changed, limit);
      },
      (result) => (result === undefined ? 0 : result.score < score ? 1 : 0.1),
    );
    return next ?? state;
  }

  private settled(first: State, patience: number, isDone: (state: State) => boolean): Draft | undefined {
    let [state, least] = [first, first.score];
    let unique = first.rival === "none" ? first : undefined;
    for (let idle = 0; idle < patience && !isDone(state); idle++) {
      state = this.step(state);
      if (state.score < least) [least, idle] = [state.score, 0];
      if (state.rival === "none" && (isDone(state) || state.score <= (unique?.score ?? Infinity))) unique = state;
    }
    return unique && this.drafted(unique);
  }

  private drafted(state: State): Draft {
    const { workshop, drafter } = this;
    const { layout } = state;
    return {
      puzzle: layout.puzzle,
      solution: layout.solution,
      spares: sparesOf(workshop, layout, drafter.plan),
      repair: (cells) => {
        const changed = this.moves.attempt(
          (move) => move(layout, cells),
          () => 0,
        );
        const next = changed && this.scored(changed, Infinity);
        return next && this.settled(next, 6, ({ rival }) => rival === "none");
      },
    };
  }
}

/** Drafts for a genre from its declaration alone. It learns as it goes which plans and moves suit the genre. */
export class ClueSearch {
  private readonly annealers: Choice<Annealer>;

  constructor(
    workshop: SolvingWorkshop,
    readonly hints: SearchHints,
  ) {
    const profile = profileOf(workshop, hints);
    const judge = new Judge(workshop);
    const options = plansFor(workshop, profile, hints, judge).map(
      ([plan, weight]) => [new Annealer(workshop, new Drafter(workshop, profile, hints, judge, plan)), weight] as const,
    );
    this.annealers = new Choice(options, PLAN_TRUST, workshop.random, workshop.effort);
  }

  draft(): Draft | undefined {
    return this.annealers.attempt(
      (annealer) => annealer.draft(),
      (draft) => (draft ? 1 : 0),
    );
  }
}
