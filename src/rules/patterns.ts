import { OFF } from "../puzzle/grid.js";
import { oncePer } from "../puzzle/memo.js";
import type { Model } from "../puzzle/model.js";
import { type Constraint, inBulk, type Scope } from "../puzzle/rule.js";
import { ClausePattern } from "../sat/clause-pattern.js";
import type { Lit } from "../sat/literal.js";

export const EITHER = new ClausePattern(2, (pair) => [pair]);

/**
 * An `encode` that posts the same clauses for every scope. Their inputs are the literals of its sites, by default its
 * cells, and false where it has too few.
 */
export function byPattern<S extends Scope>(
  pattern: ClausePattern,
  litsOf: (model: Model) => readonly Lit[],
  sitesOf: (scope: S) => readonly number[] = ({ cells }) => cells,
): Constraint<S>["encode"] {
  const { width } = pattern;
  const listSites = (scopes: readonly S[]): number[] => {
    const all: number[] = [];
    for (let at = 0; at < scopes.length; at++) {
      const sites = sitesOf(scopes[at]);
      for (let i = 0; i < width; i++) all.push(i < sites.length ? sites[i] : OFF);
    }
    return all;
  };
  const keptSites = oncePer(listSites);
  return inBulk((model, scopes) =>
    model.fitAt(pattern, model.once(litsOf, litsOf), scopes.length === 1 ? listSites(scopes) : keptSites(scopes)),
  );
}
