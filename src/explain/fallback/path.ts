import { SIDES } from "../../puzzle/grid.js";
import { gathered } from "../../puzzle/lists.js";
import { type Lit, not } from "../../sat/literal.js";
import type { Instance } from "../guarded-model.js";
import { countWays, exhaust, type Patch, patchesOf } from "./cases.js";
import { LONGEST_CHAIN, rulesOf, traceChain } from "./chain.js";
import { ABOUT_AS_HARD, casesCost, chainCost, inferenceCost, LEAST_CASES_COST, SEARCH_COST, waysCost } from "./cost.js";
import type { Reasoner } from "./reasoner.js";

/**
 * `direct`: the rules give it at once. `cases`: a few rules give it, but only by going through the ways to meet them.
 * `what-if`: its opposite fails within a short chain. `search`: there is no such reason.
 * `counting`: it is a number that one counts off, with nothing left to decide.
 */
export type Method = "direct" | "cases" | "what-if" | "search" | "counting";

/** A deduction as it is first found: enough for a grade, and for working out its reasons later. */
export interface Find {
  readonly method: Method;
  readonly lits: readonly Lit[];
  readonly rules: readonly Instance[];
  readonly cost: number;
}

/** What is known lies at this depth of the reasoner. */
const KNOWN = 1;
const FEW_CANDIDATES = 4;
const CHAINS_TO_SHORTEN = 8;

function cheapestFirst(finds: Find[]): Find[] {
  return finds.sort((a, b) => a.cost - b.cost);
}

/** Finds the easiest ways to go on from what is known, by the rules' own encodings. */
export class Path {
  private readonly guards: readonly Lit[];
  /** For each literal, the last hunt that tried to refute its opposite, and at what cost. */
  private readonly trials = new Map<Lit, { hunt: number; cost: number }>();
  private hunts = 0;
  private open: readonly Lit[] = [];
  private patches: readonly Patch[] | undefined;
  private freebies: readonly Lit[] = [];

  /** `solution` holds a literal of each mark variable. It picks the suppositions worth trying, and is never a reason. */
  constructor(
    private readonly reasoner: Reasoner,
    private readonly solution: readonly Lit[],
    private readonly onTrial?: () => void,
  ) {
    this.guards = reasoner.instances.map((instance) => instance.guard);
  }

  /** Starts from the literals that are `known`. `isKnown` also covers those that go with them, as notes go with a mark. */
  restart(known: readonly Lit[], isKnown: (lit: Lit) => boolean): void {
    this.open = this.solution;
    this.reasoner.retractTo(0);
    this.reasoner.suppose(known);
    this.freebies = this.reasoner.factsSince(0).filter((lit) => !isKnown(lit));
  }

  /**
   * The deductions of the easiest sort that there is, cheapest first. The hunt for a what-if ends early at one that
   * costs no more than `goodEnough`. There are none once the grid is full.
   */
  options(goodEnough = 0): Find[] {
    const single = this.byOneRule(this.reasoner.instances);
    if (single.length > 0) return cheapestFirst(single);
    // A derived layer may stay open, as when two colours can be swapped.
    if (this.openLits().every((lit) => this.reasoner.facts.of(lit).layer.derived)) return [];
    const joint = this.withAllRules((moment) => this.byRulesTogether(moment));
    if (joint.length > 0) return cheapestFirst(joint);
    const chains = cheapestFirst(this.withAllRules(() => this.byWhatIf(goodEnough)));
    const finds = chains.filter((find) => find.method === "what-if");
    if (finds.length > 0 && finds[0].cost <= Math.max(goodEnough, LEAST_CASES_COST)) return finds;
    finds.push(...this.byCases(({ own }) => own));
    if (finds.length === 0) finds.push(...this.byCases(({ own, crossing }) => [...own, ...crossing]));
    if (finds.length === 0) finds.push(...chains.slice(0, CHAINS_TO_SHORTEN).flatMap((find) => this.shortened(find)));
    if (finds.length > 0) return cheapestFirst(finds);
    return [chains.find(({ lits }) => this.reasoner.facts.of(lits[0]).holds) ?? this.withAllRules(() => this.guess())];
  }

  private openLits(): readonly Lit[] {
    this.open = this.open.filter((lit) => this.reasoner.isOpen(lit) || this.reasoner.depthOf(lit) > KNOWN);
    return this.open;
  }

  private withAllRules<T>(use: (moment: number) => T): T {
    const { reasoner } = this;
    const moment = reasoner.moment;
    reasoner.suppose(this.guards);
    const result = use(moment);
    reasoner.retractTo(KNOWN);
    return result;
  }

  /** What needs no rule at all comes first. */
  byOneRule(instances: readonly Instance[]): Find[] {
    if (this.freebies.length > 0) return [{ method: "direct", lits: this.freebies, rules: [], cost: 0 }];
    const { reasoner } = this;
    const moment = reasoner.moment;
    const finds: Find[] = [];
    for (const instance of instances) {
      reasoner.suppose([instance.guard]);
      if (reasoner.moment > moment + 1) finds.push(...this.findsOf(instance, reasoner.factsSince(moment)));
      reasoner.retractTo(KNOWN);
    }
    return finds;
  }

  /** The easiest of what one rule gives. A rule of the whole grid may give things that have nothing to do with each other. */
  private findsOf(instance: Instance, lits: readonly Lit[]): Find[] {
    const sumsUpLine = instance.isLemma || SIDES.some((side) => side === instance.scope.layer?.place);
    const ways = sumsUpLine && lits.length > 0 ? countWays(this.reasoner, instance.scope.cells) : 1;
    const drawn = lits.map((lit) => {
      const support = this.reasoner.support([lit], KNOWN);
      return { lit, premises: support.premises, cost: inferenceCost(support) + waysCost(ways) };
    });
    const most = drawn.reduce((least, { cost }) => Math.min(least, cost), Infinity) + ABOUT_AS_HARD;
    const groups: (typeof drawn)[] = [];
    for (const each of drawn) {
      if (each.cost > most) continue;
      const related = ([{ premises }]: typeof drawn): boolean =>
        instance.scope.cells.length > 0 || premises.length === 0 || premises.some((lit) => each.premises.includes(lit));
      const group = groups.find(related);
      if (group === undefined) groups.push([each]);
      else group.push(each);
    }
    return groups.map((group) => ({
      method: "direct",
      lits: group.map(({ lit }) => lit),
      rules: [instance],
      cost: group.reduce((highest, { cost }) => Math.max(highest, cost), 0),
    }));
  }

  /** Conclusions that several rules reach through helper variables alone, with no other new mark on the way. */
  private byRulesTogether(moment: number): Find[] {
    const { reasoner } = this;
    const isFact = (lit: Lit): boolean => reasoner.facts.has(lit);
    return gathered(reasoner.factsSince(moment), (lit) => {
      const support = reasoner.support([lit], KNOWN, isFact);
      if (support.premises.some((premise) => reasoner.depthOf(premise) > KNOWN)) return [];
      return { method: "direct" as const, lits: [lit], rules: support.rules, cost: inferenceCost(support) };
    });
  }

  /** People try out a candidate where few are left, and only then where many are. */
  private byWhatIf(goodEnough: number): Find[] {
    const { reasoner } = this;
    const isOneOfMany = (lit: Lit): boolean => {
      const { layer, site, holds } = reasoner.facts.of(lit);
      return (
        !holds && reasoner.model.choices(layer, site).filter((each) => reasoner.isOpen(each)).length > FEW_CANDIDATES
      );
    };
    const open = this.openLits();
    const finds = this.bySupposing(
      open.filter((lit) => !isOneOfMany(lit)),
      goodEnough,
    );
    if (finds.some(({ method, cost }) => method === "what-if" && cost <= Math.max(goodEnough, LEAST_CASES_COST)))
      return finds;
    return [...finds, ...this.bySupposing(open.filter(isOneOfMany), goodEnough)];
  }

  /** It begins with what was good enough before, and goes on to what it has left alone for longest. */
  private bySupposing(lits: readonly Lit[], goodEnough: number): Find[] {
    const { trials } = this;
    const hunt = ++this.hunts;
    const rank = (lit: Lit): number => {
      const trial = trials.get(lit);
      return trial === undefined ? 0 : trial.cost <= goodEnough ? -1 : trial.hunt + trial.cost / SEARCH_COST;
    };
    const harmless = new Set<Lit>();
    const finds: Find[] = [];
    for (const { lit } of lits.map((lit) => ({ lit, rank: rank(lit) })).sort((a, b) => a.rank - b.rank)) {
      const find = harmless.has(not(lit)) ? undefined : this.refutation(lit, harmless);
      trials.set(lit, { hunt, cost: find?.cost ?? SEARCH_COST });
      if (find === undefined) continue;
      finds.push(find);
      if (find.cost <= goodEnough && find.method === "what-if") break;
    }
    return finds;
  }

  private byCases(rulesOfPatch: (patch: Patch) => readonly Instance[]): Find[] {
    this.patches ??= patchesOf(this.reasoner, this.solution);
    return gathered(this.patches, (patch) => {
      this.onTrial?.();
      return exhaust(this.reasoner, patch.variables, rulesOfPatch(patch));
    }).map(({ lit, rules, cases }) => ({ method: "cases", lits: [lit], rules, cost: casesCost(rules.length, cases) }));
  }

  /** Propagation takes the first way to a contradiction, not the shortest. Barring a rule of it may show a shorter one. */
  private shortened(long: Find): Find[] {
    const { reasoner } = this;
    const [lit] = long.lits;
    for (const barred of long.rules) {
      reasoner.suppose(this.guards.filter((guard) => guard !== barred.guard));
      const find = this.refutation(lit);
      reasoner.retractTo(KNOWN);
      if (find?.method === "what-if") return [find];
    }
    return [];
  }

  /** Supposes the opposite of `lit`. If that leads nowhere, nor can anything that it implies, which goes to `harmless`. */
  private refutation(lit: Lit, harmless?: Set<Lit>): Find | undefined {
    const { reasoner } = this;
    const { moment, depth } = reasoner;
    this.onTrial?.();
    const survives = reasoner.suppose([not(lit)]);
    if (survives) for (const implied of reasoner.factsSince(moment)) harmless?.add(implied);
    const chain = survives ? undefined : traceChain(reasoner, moment, KNOWN);
    reasoner.retractTo(depth);
    if (chain === undefined) return undefined;
    const method = chain.length > LONGEST_CHAIN ? "search" : "what-if";
    return { method, lits: [lit], rules: rulesOf(chain), cost: chainCost(chain) };
  }

  /** The mark from which most follows. */
  private guess(): Find {
    const { reasoner } = this;
    const { moment, depth } = reasoner;
    let best = { lit: 0, gain: -1 };
    for (const lit of this.openLits()) {
      const { holds, layer } = reasoner.facts.of(lit);
      if (!holds || layer.derived) continue;
      reasoner.suppose([lit]);
      const gain = reasoner.factsSince(moment).length;
      if (gain > best.gain) best = { lit, gain };
      reasoner.retractTo(depth);
    }
    return { method: "search", lits: [best.lit], rules: [], cost: SEARCH_COST };
  }
}
