import { cellsOfSite } from "../puzzle/place.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Lit, not } from "../sat/literal.js";
import type { Link } from "./chain.js";
import type { Fact, Facts } from "./facts.js";
import type { Instance } from "./guarded-model.js";
import type { Argument } from "./justify.js";
import type { ChainLink, Deduction, Mark, Reason } from "./types.js";
import { listed, sentence, stated } from "./wording.js";

export function markOf({ layer, site, token, holds }: Fact): Mark {
  return { layer: layer.name, site, token, ...(!holds && { ruledOut: true }) };
}

export function reasonOf(puzzle: Puzzle, { constraint, scope, index }: Omit<Instance, "guard" | "isLemma">): Reason {
  const { cells, layer, site } = scope;
  const clue = layer === undefined || site === undefined ? undefined : { field: layer.field, site };
  return { rule: constraint.id, scope: index, says: constraint.says(scope, puzzle), cells, ...(clue && { clue }) };
}

export function cellsOf({ grid }: Puzzle, facts: readonly Fact[]): number[] {
  return [...new Set(facts.flatMap(({ layer, site }) => cellsOfSite(grid, layer, site)))];
}

/** Turns an argument into plain data and sentences. */
export function describe(puzzle: Puzzle, facts: Facts, argument: Argument): Deduction {
  const factsOf = (lits: readonly Lit[]): Fact[] => lits.map((lit) => facts.of(lit));
  const say = (lits: readonly Lit[]): string => stated(puzzle, factsOf(lits));
  const because = (rules: readonly Instance[]): string => listed(rules.map((rule) => reasonOf(puzzle, rule).says));
  const linkOf = ({ concludes, rules }: Link): ChainLink => ({
    text: sentence(concludes.length > 0 ? `then ${say(concludes)}: ${because(rules)}` : `but ${because(rules)}`),
    marks: factsOf(concludes).map(markOf),
    reasons: rules.map((rule) => reasonOf(puzzle, rule)),
  });
  const { method, lits, rules, premises, chain } = argument;
  const reasons = rules.map((rule) => reasonOf(puzzle, rule));
  return {
    method,
    text: sentence(`${say(lits)}: ${method === "search" ? "only search shows it" : because(rules)}`),
    marks: factsOf(lits).map(markOf),
    reasons,
    restsOn: factsOf(premises).map(markOf),
    cells: [...new Set([...reasons.flatMap((reason) => reason.cells), ...cellsOf(puzzle, factsOf(premises))])],
    clues: reasons.flatMap((reason) => reason.clue ?? []),
    ...(chain && {
      whatIf: {
        suppose: markOf(facts.of(not(lits[0]))),
        text: sentence(`suppose ${say([not(lits[0])])}`),
        chain: chain.map(linkOf),
      },
    }),
  };
}
