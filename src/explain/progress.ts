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
  /** What is known besides, such as all that followed from fewer clues. */
  readonly facts?: readonly Fact[];
  /** On the clock of `performance.now()`. Past it, `options` throws `OutOfTime`. */
  readonly deadline?: number;
  /** Is called before each of the fallback's trials, of which one step may take thousands. It may throw. */
  readonly onTrial?: () => void;
}

function unknownMarks(knowledge: Knowledge, solution: Marks): Fact[] {
  const marks: Fact[] = [];
  for (const state of knowledge.layers) {
    const tokens = solution[state.layer.name];
    for (let site = 0; site < tokens.length; site++) {
      const mark = holding(state.layer, site, tokens[site]);
      if (state.standIn(site) === site && knowledge.isMajor(mark) && !knowledge.isKnown(mark)) marks.push(mark);
    }
  }
  return marks;
}

/** A puzzle on its way to being solved: what is known, and the easiest ways to go on. */
export class Progress {
  readonly knowledge: Knowledge;
  readonly finder: Finder;
  /** The marks that a solver writes, less the givens. */
  readonly toWrite: readonly Fact[];
  /** Whether some rule or lemma with no technique has a scope in this puzzle. */
  readonly hasUntaught: boolean;
  /** How often the techniques have been stuck. */
  timesStuck = 0;
  private readonly deadline: number;
  private readonly onTrial: Start["onTrial"];
  private startedFallback: Fallback | undefined;
  private written = 0;

  constructor(
    readonly solved: Solved,
    readonly solver: Solver,
    { marks, notes, facts = [], deadline = Infinity, onTrial }: Start = {},
  ) {
    const { puzzle } = solved.board;
    const knowledge = knowledgeAtStart(puzzle, marks, notes);
    this.knowledge = knowledge;
    this.deadline = deadline;
    this.onTrial = onTrial;
    this.finder = new Finder(knowledge, solved.tokens);
    this.hasUntaught = untaughtIn(puzzle.genre).some((constraint) => constraint.scopes(puzzle).length > 0);
    this.toWrite = unknownMarks(knowledge, solved.tokens);
    for (const fact of facts) if (knowledge.canBeWritten(fact)) knowledge.add(knowledge.usualForm(fact));
  }

  get fallback(): Fallback {
    this.startedFallback ??= new Fallback(this.knowledge, this.solved, this.solver, this.onTrial);
    return this.startedFallback;
  }

  /**
   * The easiest options and those within `margin` of them, cheapest first. There are none once all is written. A
   * what-if that costs no more than `goodEnough` ends the hunt for one. With `affordable` there are no options
   * where the techniques have none that costs so little.
   */
  options(margin: number, goodEnough = 0, affordable?: number): Option[] {
    if (this.isDone()) return [];
    const { finder } = this;
    if (untaughtIn(this.knowledge.puzzle.genre).length > 0) {
      const plain = finder.easiest({ margin, mostCost: PLAIN_COST });
      const options = plain.length > 0 || !this.hasUntaught ? plain : this.fallback.byUntaughtRules();
      if (options.length > 0) return options;
    }
    const options = finder.easiest({ margin, affordable });
    if (options.length > 0 || affordable !== undefined) return options;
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
    if (this.deadline < Infinity && performance.now() > this.deadline) throw new OutOfTime();
    while (this.written < this.toWrite.length && this.knowledge.isKnown(this.toWrite[this.written])) this.written++;
    return this.written === this.toWrite.length;
  }
}
