import { markedWith } from "../puzzle/stretches.js";
import { borrowSolver } from "../solve/solver-pool.js";
import type { Fact } from "../techniques/fact.js";
import type { Entry } from "./by-technique/knowledge.js";
import { type FallbackOption, isByTechnique, isSilent, type Use } from "./by-technique/option.js";
import { Teller, type Told } from "./by-technique/teller.js";
import type { Progress } from "./progress.js";
import type { Note, Step } from "./types.js";

export interface Narrated {
  readonly step: Step;
  readonly marks: readonly Fact[];
}

function keyOf({ layer, site, token, holds }: Fact): string {
  return `${layer.name} ${site} ${token} ${holds}`;
}

/** Tells a move as steps: first the pencil notes that it needs and that have not been told, then the move itself. */
export class Narrator {
  readonly teller: Teller;
  /** What-ifs that techniques have already put into words. */
  readonly retold = new WeakMap<FallbackOption, Told>();
  private readonly told = new Set<string>();

  constructor(
    private readonly progress: Progress,
    pare: boolean,
  ) {
    this.teller = new Teller(progress.knowledge, pare ? borrowSolver(progress.solver) : undefined);
  }

  /** `startedAt` is the moment of the last move. */
  *narrate(use: Use, startedAt: number, wanted = use.option.marks): Generator<Narrated> {
    const { knowledge } = this.progress;
    const isNews = (mark: Fact): boolean =>
      !this.told.has(keyOf(mark)) &&
      (mark.holds || knowledge.asAt(startedAt, () => knowledge.token(mark.layer, mark.site) === ""));
    const first = this.tell(use, wanted.some(isNews) ? wanted.filter(isNews) : wanted);
    for (const { fact, source } of first.restsOn) {
      if (source === undefined || source === "obvious" || this.told.has(keyOf(fact))) continue;
      // Only the fallback cites what goes without saying, and then that has to be said.
      const cited = first.restsOn.filter((entry) => entry.source === source).map((entry) => entry.fact);
      yield* this.narrate(source, startedAt, isSilent(source) ? cited : undefined);
    }
    const { deduction, marks, notesRead } = first;
    const candidates = this.notesAt(notesRead, use.moment);
    for (const mark of marks) this.told.add(keyOf(mark));
    const notes = this.notesAt(
      marks.filter(({ holds }) => !holds),
      use.moment,
    );
    const picture = candidates.length > 0 ? { picture: { ...deduction.picture, candidates } } : {};
    yield {
      step: { ...deduction, notes, ...picture, groundwork: [], cost: Math.round(100 * use.option.cost) / 100 },
      marks,
    };
  }

  private tell(use: Use, marks: readonly Fact[]): Told {
    if (isByTechnique(use)) return this.teller.step(use, marks);
    const option = use.option as FallbackOption;
    return this.retold.get(option) ?? this.progress.fallback.tell({ option, moment: use.moment }, marks);
  }

  private isTold({ fact, source }: Entry): boolean {
    return source === undefined || source === "obvious" || isSilent(source) || this.told.has(keyOf(fact));
  }

  /** What a reader of the steps has left at the facts' sites, where they are open. */
  private notesAt(facts: readonly Fact[], moment: number): Note[] {
    const { knowledge } = this.progress;
    const sites = new Map(
      facts.map((fact) => knowledge.usualForm(fact)).map((fact) => [`${fact.layer.name} ${fact.site}`, fact]),
    );
    return [...sites.values()].flatMap(({ layer, site }) => {
      const state = knowledge.stateOf(layer);
      if (state.isBinary || state.markedAt[site] < moment) return [];
      const tokens = state.tokens.filter((token) => {
        const lost = state.lostAt(site, token);
        const isTold = this.told.has(keyOf(knowledge.usualForm({ layer, site, token, holds: false })));
        return !isTold && !(lost < moment && this.isTold(knowledge.entries[lost]));
      });
      return markedWith(knowledge.puzzle, layer, site).map((each) => ({ layer: layer.name, site: each, tokens }));
    });
  }
}
