import { SubsetSum } from "../propagators/subset-sum.js";
import { WeightedSum } from "../propagators/weighted-sum.js";
import type { Model } from "../puzzle/model.js";
import { FALSE, type Lit } from "../sat/literal.js";

/** Past this an exact total is left to its bounds, which are weaker but cost the same whatever the weights. */
const MOST_SUBSET_SUM_BITS = 20_000;

function suitsSubsetSum(lits: readonly Lit[], weights: readonly number[], total: number): boolean {
  return (
    total * lits.length <= MOST_SUBSET_SUM_BITS &&
    weights.every((weight) => weight < 2 ** 31) &&
    new Set(lits.map((lit) => lit >> 1)).size === lits.length
  );
}

/** Posts `least <= total <= most` in its cheapest form. */
export function postSum(
  model: Model,
  lits: readonly Lit[],
  weights: readonly number[],
  least: number,
  most: number,
): void {
  const open: Lit[] = [];
  const openWeights: number[] = [];
  let settled = 0;
  let total = 0;
  for (let i = 0; i < lits.length; i++) {
    const weight = weights[i];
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
  const low = Math.max(0, Math.ceil(least) - settled);
  const high = Math.min(total, Math.floor(most) - settled);
  if (low > high) model.clause(FALSE);
  else if (total === open.length) model.count(open, low, high);
  else if (low === high && suitsSubsetSum(open, openWeights, low)) model.add(new SubsetSum(open, openWeights, low));
  else if (low > 0 || high < total) model.add(new WeightedSum(open, openWeights, low, high));
}
