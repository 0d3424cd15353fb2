import type { Marks } from "../puzzle/board.js";
import type { Solver } from "../sat/solver.js";
import { OutOfTime } from "../solve/limits.js";
import { type Fact, holding } from "../techniques/fact.js";
import { untaughtIn } from "./by-technique/catalogue.js";
import { Finder } from "./by-technique/finder.js";
import type { Knowledge } from "./by-technique/knowledge.js";
import type { Option } from "./by-technique/option.js";
import { knowledgeAtStart } from "./by-technique/start.js";
import { Fallback } from "./fallback/fallback.js";
import type { Solved } from "./solved.js";
import type { Note } from "./types.js";

/** Techniques that cost more come after what a rule without techniques gives at once. */
const PLAIN_COST = 2.5;

export interface Start {
  readonly marks?: Marks;
  readonly notes?: readonly Note[];
  /** On the clock of `performance.now()`. Past it, `options` throws `OutOfTime`. */
  readonly deadline?: number;
  /** Is called before each of the fallback's trials, of which one step may take thousands. It may throw. */
  readonly onTrial?: () => void;
}

/** A puzzle on its way to being solved: what is known, and the easiest ways to go on. */
export class Progress {
  readonly knowledge: Knowledge;
  readonly finder: Finder;
  /** The marks that a solver writes, less the givens. */
  readonly toWrite: readonly Fact[];
  /** How often the techniques have been stuck. */
  timesStuck = 0;
  private readonly deadline: number;
  private readonly onTrial: Start["onTrial"];
  private startedFallback: Fallback | undefined;
  private written = 0;

  constructor(
    readonly solved: Solved,
    readonly solver: Solver,
    { marks, notes, deadline = Infinity, onTrial }: Start = {},
  ) {
    const knowledge = knowledgeAtStart(solved.board.puzzle, marks, notes);
    this.knowledge = knowledge;
    this.deadline = deadline;
    this.onTrial = onTrial;
    this.finder = new Finder(knowledge, solved.tokens);
    this.toWrite = knowledge.layers
      .flatMap((state) =>
        solved.tokens[state.layer.name].flatMap((token, site) =>
          state.standIn(site) === site ? holding(state.layer, site, token) : [],
        ),
      )
      .filter((fact) => knowledge.isMajor(fact) && !knowledge.isKnown(fact));
  }

  get fallback(): Fallback {
    this.startedFallback ??= new Fallback(this.knowledge, this.solved, this.solver, this.onTrial);
    return this.startedFallback;
  }

  /**
   * The easiest options and those within `margin` of them, cheapest first. There are none once all is written. A
   * what-if that costs no more than `goodEnough` ends the hunt for one. Without `mayFallBack` there are none either
   * where the techniques are stuck.
   */
  options(margin: number, goodEnough = 0, mayFallBack = true): Option[] {
    if (this.isDone()) return [];
    const { finder } = this;
    if (untaughtIn(this.knowledge.puzzle.genre).length > 0) {
      const plain = finder.easiest({ margin, mostCost: PLAIN_COST });
      const options = plain.length > 0 ? plain : this.fallback.byUntaughtRules();
      if (options.length > 0) return options;
    }
    const options = finder.easiest({ margin });
    if (options.length > 0 || !mayFallBack) return options;
    this.timesStuck++;
    return this.fallback.options(goodEnough);
  }

  /** A few plain options, in time that does not grow with the grid. Nothing may have been retracted. */
  atAGlance(margin: number, mostCost: number): Option[] {
    return this.isDone() ? [] : this.finder.easiest({ margin, mostCost: Math.max(mostCost, PLAIN_COST), glance: true });
  }

  /** The marks that are still to be written. */
  unwritten(): Fact[] {
    return this.toWrite.slice(this.written).filter((fact) => !this.knowledge.isKnown(fact));
  }

  private isDone(): boolean {
    if (performance.now() > this.deadline) throw new OutOfTime();
    while (this.written < this.toWrite.length && this.knowledge.isKnown(this.toWrite[this.written])) this.written++;
    return this.written === this.toWrite.length;
  }
}
