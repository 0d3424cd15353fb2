import { Exclusion } from "../propagators/exclusion.js";
import { SubsetSum } from "../propagators/subset-sum.js";
import { WeightedSum } from "../propagators/weighted-sum.js";
import type { Model } from "../puzzle/model.js";
import { FALSE, type Lit, negated, not } from "../sat/literal.js";

const MOST_PAIRWISE = 9;
const MOST_SUBSET_CLAUSES = 20;
/** Past this an exact total is left to its bounds, which are weaker but cost the same whatever the weights. */
const MOST_SUBSET_SUM_BITS = 20_000;

function subsetCount(size: number, chosen: number): number {
  let count = 1;
  for (let i = 0; i < Math.min(chosen, size - chosen) && count <= MOST_SUBSET_CLAUSES; i++) {
    count = (count * (size - i)) / (i + 1);
  }
  return count;
}

function forbidSubsets(model: Model, lits: readonly Lit[], missing: number, from: number, clause: Lit[]): void {
  if (missing === 0) model.atLeastOne(clause);
  for (let i = from; missing > 0 && i <= lits.length - missing; i++) {
    clause.push(not(lits[i]));
    forbidSubsets(model, lits, missing - 1, i + 1, clause);
    clause.pop();
  }
}

function forbidPairs(model: Model, lits: readonly Lit[]): void {
  for (let i = 0; i < lits.length; i++) {
    for (let j = i + 1; j < lits.length; j++) model.clause(not(lits[i]), not(lits[j]));
  }
}

/** Posts an upper bound if there is a better form for it than a sum, and says whether there was. */
function postCheapBound(model: Model, lits: readonly Lit[], most: number): boolean {
  if (most >= lits.length) return true;
  if (most === lits.length - 1) model.atLeastOne(negated(lits));
  else if (most === 1 && lits.length > MOST_PAIRWISE) model.add(Exclusion.atMostOne(lits));
  else if (most === 1) forbidPairs(model, lits);
  else if (most === 0) for (const lit of lits) model.clause(not(lit));
  else if (subsetCount(lits.length, most + 1) <= MOST_SUBSET_CLAUSES) forbidSubsets(model, lits, most + 1, 0, []);
  else return false;
  return true;
}

function suitsSubsetSum(lits: readonly Lit[], weights: readonly number[], total: number): boolean {
  return (
    total * lits.length <= MOST_SUBSET_SUM_BITS &&
    weights.every((weight) => weight < 2 ** 31) &&
    new Set(lits.map((lit) => lit >> 1)).size === lits.length
  );
}

/** Posts `least <= total <= most` in its cheapest form. Without weights, each literal counts one. */
export function postSum(
  model: Model,
  lits: readonly Lit[],
  weights: readonly number[] | undefined,
  least: number,
  most: number,
): void {
  const open: Lit[] = [];
  const openWeights: number[] = [];
  let settled = 0;
  let total = 0;
  for (let i = 0; i < lits.length; i++) {
    const weight = weights === undefined ? 1 : weights[i];
    if (!Number.isSafeInteger(weight) || weight < 0) {
      throw new RangeError(`The weights of a sum must be whole numbers from 0 up, but one is ${weight}.`);
    }
    const known = model.known(lits[i]);
    if (known > 0) settled += weight;
    if (known !== 0 || weight === 0) continue;
    open.push(lits[i]);
    openWeights.push(weight);
    total += weight;
  }
  let low = Math.max(0, Math.ceil(least) - settled);
  let high = Math.min(total, Math.floor(most) - settled);
  if (low > high) {
    model.clause(FALSE);
    return;
  }
  if (total === open.length) {
    if (postCheapBound(model, open, high)) high = total;
    if (low > 0 && postCheapBound(model, negated(open), total - low)) low = 0;
  }
  if (low === high && total !== open.length && suitsSubsetSum(open, openWeights, low)) {
    model.add(new SubsetSum(open, openWeights, low));
  } else if (low > 0 || high < total) model.add(new WeightedSum(open, openWeights, low, high));
}
