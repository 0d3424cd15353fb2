import { type Lit, not } from "../../sat/literal.js";
import type { Solver } from "../../sat/solver.js";
import { borrowSolver } from "../../solve/solver-pool.js";
import { guardedModel, type Instance } from "../guarded-model.js";
import { type Link, LONGEST_CHAIN, rulesOf, traceChain } from "./chain.js";
import type { Find, Method } from "./path.js";
import type { Reasoner } from "./reasoner.js";
import { type Case, splitIntoCases } from "./split.js";

/** A deduction with nothing to spare. */
export interface Argument {
  readonly method: Method;
  readonly lits: readonly Lit[];
  readonly rules: readonly Instance[];
  readonly premises: readonly Lit[];
  readonly chain?: readonly Link[];
  readonly cases?: readonly Case[];
}

const CONFLICTS_TO_DROP_A_RULE = 2000;

function without<T>(items: readonly T[], item: T): T[] {
  return items.filter((other) => other !== item);
}

/** Drops each item in turn that `suffices` can do without. */
function pruned<T>(items: readonly T[], suffices: (rest: readonly T[]) => boolean): readonly T[] {
  let kept = items;
  for (const item of items) {
    const rest = without(kept, item);
    if (suffices(rest)) kept = rest;
  }
  return kept;
}

type Replay = (rules: readonly Instance[], premises: readonly Lit[]) => Argument | undefined;

function lengthOf({ chain = [] }: Argument): number {
  return chain.reduce((sum, link) => sum + 1 + link.rules.length, 0);
}

/** Leaves out each rule and premise that propagation can do without, unless that makes a longer chain. */
function leanest(first: Argument, replay: Replay): Argument {
  let best = first;
  const tryWith: (...grounds: Parameters<Replay>) => void = (rules, premises) => {
    const other = replay(rules, premises);
    if (other !== undefined && lengthOf(other) <= lengthOf(best)) best = other;
  };
  for (const rule of first.rules) if (best.rules.includes(rule)) tryWith(without(best.rules, rule), best.premises);
  for (const lit of first.premises) if (best.premises.includes(lit)) tryWith(best.rules, without(best.premises, lit));
  return best;
}

function guardsOf(rules: readonly Instance[]): Lit[] {
  return rules.map((rule) => rule.guard);
}

/** Works out the least that a deduction rests on. It takes the reasoner over, so a path must restart after it. */
export class Justifier {
  /** The same model in a solver that searches, to be sure that no rule is idle. */
  private readonly solver: Solver;

  constructor(private readonly reasoner: Reasoner) {
    this.solver = borrowSolver(reasoner.model.solver);
    guardedModel(reasoner.puzzle, this.solver);
  }

  justify({ method, lits, rules: found }: Find, known: readonly Lit[]): Argument {
    if (method === "search") return { method, lits, rules: [], premises: [] };
    const strongest = this.strongest(known);
    if (method === "cases") return this.byCases(lits, found, strongest);
    const replay: Replay = (rules, premises) =>
      this.direct(lits, rules, premises) ?? (method === "what-if" ? this.whatIf(lits[0], premises) : undefined);
    // What a propagator notices can depend on the order of events, so a replay may come to nothing.
    const first = replay(found, strongest) ?? replay(this.reasoner.instances, strongest);
    if (first === undefined) return this.byCases(lits, found, strongest);
    const lean = leanest(first, replay);
    const needed = pruned(lean.rules, (rules) => this.entails(rules, lean.premises, lits));
    const final = needed.length === lean.rules.length ? lean : replay(needed, lean.premises);
    return final ?? this.byCases(lits, needed, lean.premises);
  }

  private byCases(lits: readonly Lit[], found: readonly Instance[], known: readonly Lit[]): Argument {
    const rules = pruned(found, (rest) => this.entails(rest, known, lits));
    const cores = lits.flatMap((lit) => (this.entails(rules, known, [lit]) ? this.solver.core : known));
    const cited = new Set(cores);
    const premises = pruned(
      known.filter((lit) => cited.has(lit)),
      (rest) => this.entails(rules, rest, lits),
    );
    const argument: Argument = { method: "cases", lits, rules, premises };
    if (lits.length > 1 || this.direct(lits, rules, premises) !== undefined) return argument;
    const cases = splitIntoCases(this.reasoner, lits[0], rules);
    if (cases === undefined) return argument;
    const [{ given, chain }] = cases;
    if (given.length > 0 || chain.length > LONGEST_CHAIN) return { ...argument, cases };
    return chain.length === 1 ? argument : { ...argument, method: "what-if", chain };
  }

  /** A note is not worth citing once its site has a mark. */
  private strongest(known: readonly Lit[]): Lit[] {
    const { facts } = this.reasoner;
    const all = new Set(known);
    return known.filter((lit) => !facts.isOutdone(lit, (mark) => all.has(mark)));
  }

  private direct(lits: readonly Lit[], rules: readonly Instance[], premises: readonly Lit[]): Argument | undefined {
    const { reasoner } = this;
    reasoner.retractTo(0);
    reasoner.suppose([...premises, ...guardsOf(rules)]);
    if (!lits.every((lit) => reasoner.isTrue(lit))) return undefined;
    return { method: "direct", lits, ...reasoner.support(lits, 0) };
  }

  /** It goes on from a `direct` that came to nothing. Its chain stops at each note too, if it stays short enough. */
  private whatIf(lit: Lit, premises: readonly Lit[]): Argument | undefined {
    const { reasoner } = this;
    const moment = reasoner.moment;
    if (reasoner.suppose([not(lit)])) return undefined;
    const shortChain = (withNotes: boolean): Link[] | undefined => {
      const traced = traceChain(reasoner, moment, 0, withNotes);
      return traced !== undefined && traced.length <= LONGEST_CHAIN ? traced : undefined;
    };
    const chain = shortChain(true) ?? shortChain(false);
    if (chain === undefined) return undefined;
    const used = new Set(chain.flatMap((link) => link.premises));
    const grounds = { lits: [lit], rules: rulesOf(chain), premises: premises.filter((premise) => used.has(premise)) };
    return chain.length === 1 ? { method: "cases", ...grounds } : { method: "what-if", ...grounds, chain };
  }

  private entails(rules: readonly Instance[], premises: readonly Lit[], lits: readonly Lit[]): boolean {
    const on = new Set(rules);
    const guards = this.reasoner.instances.map((rule) => (on.has(rule) ? rule.guard : not(rule.guard)));
    const budget = { conflicts: CONFLICTS_TO_DROP_A_RULE };
    return lits.every((lit) => this.solver.solve([...guards, ...premises, not(lit)], budget) === "unsat");
  }
}
