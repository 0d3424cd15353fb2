import { cellsOfSite } from "../../puzzle/place.js";
import { type Lit, negated, not } from "../../sat/literal.js";
import type { Instance } from "../guarded-model.js";
import { MOST_CASES } from "./cases.js";
import { type Link, rulesOf, traceChain } from "./chain.js";
import type { Reasoner } from "./reasoner.js";

/** The most sites that are weighed against each other as the place to split. */
const MOST_SITES = 60;

/** One way that things could stand, and how it ends in a contradiction. */
export interface Case {
  readonly given: readonly Lit[];
  readonly chain: readonly Link[];
}

/** For each open site that the rules bear on, its ways to be filled, of which one must hold. */
function forksOf(reasoner: Reasoner, rules: readonly Instance[]): Lit[][][] {
  const { facts, model, puzzle } = reasoner;
  const cells = new Set(rules.flatMap(({ scope }) => scope.cells));
  const forks = new Map<string, Lit[][]>();
  for (const variable of facts.variables) {
    const { layer, site } = facts.of(variable);
    if (!reasoner.isOpen(variable) || forks.has(`${layer.name} ${site}`)) continue;
    if (cells.size > 0 && !cellsOfSite(puzzle.grid, layer, site).some((cell) => cells.has(cell))) continue;
    const choices = model.choices(layer, site);
    // That a provisional mark is final has no literal among the facts, so it is one of the rest.
    const open = choices.filter((lit) => facts.has(lit) && reasoner.isOpen(lit));
    const rest = layer.open || open.length < choices.length ? [negated(open)] : [];
    forks.set(`${layer.name} ${site}`, [...open.map((lit) => [lit]), ...rest]);
    if (forks.size === MOST_SITES) break;
  }
  return [...forks.values()];
}

/** Lower for a fork that has few ways, of which few survive, and those settle much. */
function weightOf(reasoner: Reasoner, fork: readonly Lit[][]): number {
  const { depth, moment } = reasoner;
  let weight = fork.length;
  for (const way of fork) {
    if (reasoner.suppose(way)) weight += 2 + 8 / reasoner.factsSince(moment).length;
    reasoner.retractTo(depth);
  }
  return weight;
}

/** Splits until each branch fails, and adds the branches to `ends`. False if they are too many. */
function branch(reasoner: Reasoner, rules: readonly Instance[], given: readonly Lit[], ends: Lit[][]): boolean {
  const [best] = forksOf(reasoner, rules)
    .map((fork) => ({ fork, weight: weightOf(reasoner, fork) }))
    .sort((a, b) => a.weight - b.weight);
  const { depth } = reasoner;
  const fails = (way: readonly Lit[]): boolean => {
    const all = [...given, ...way];
    const failed = reasoner.suppose(way)
      ? all.length < MOST_CASES && branch(reasoner, rules, all, ends)
      : ends.push(all) <= MOST_CASES;
    reasoner.retractTo(depth);
    return failed;
  };
  return best?.fork.every(fails) ?? false;
}

/**
 * Cases that cover all that could be if `lit` were false, with the premises and rules already supposed. There is just
 * one, with nothing given, if no split is needed.
 */
export function splitIntoCases(reasoner: Reasoner, lit: Lit, rules: readonly Instance[]): Case[] | undefined {
  const { depth, moment } = reasoner;
  const ends: Lit[][] = [];
  const isCovered = reasoner.suppose([not(lit)]) ? branch(reasoner, rules, [], ends) : ends.push([]) > 0;
  reasoner.retractTo(depth);
  if (!isCovered) return undefined;
  const cases: Case[] = [];
  for (const given of ends) {
    const chain = reasoner.suppose([not(lit), ...given]) ? undefined : traceChain(reasoner, moment, 0, true);
    reasoner.retractTo(depth);
    if (chain === undefined) return undefined;
    // What the premises rule out by themselves is not worth a case.
    if (rulesOf(chain).length > 0) cases.push({ given, chain });
  }
  return cases.length > 0 ? cases : undefined;
}
