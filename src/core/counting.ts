// Bounds on how many literals hold, each in its cheapest form.
import { FALSE, Lit, TRUE } from "./assignment";
import { backtrack } from "./engine";
import { IntList, unset } from "./lists";
import { addClause, addPair, addTriple, keepOpen } from "./problem";
import { AtMostOne, Cardinality } from "./propagators/cardinality";
import { enlist } from "./schedule";

const MOST_PAIRWISE = 9;
const MOST_SUBSET_CLAUSES = 20;

let subset = unset<IntList>();

export function clearCounting(): void {
  subset = new IntList();
}

/** From `least` to `most` of the literals hold whenever `guard` does. It uses the list up. */
export function postCount(lits: IntList, least: f64, most: f64, guard: Lit): void {
  backtrack(0);
  const settled = keepOpen(lits);
  const size = lits.length;
  let low = i32(min<f64>(max<f64>(0, ceil(least) - settled), size + 1));
  let high = i32(max<f64>(min<f64>(size, floor(most) - settled), -1));
  if (low > high) {
    addTriple(guard ^ 1, FALSE, FALSE);
    return;
  }
  if (postCheapBound(lits, high, guard)) high = size;
  if (low > 0) {
    negate(lits);
    if (postCheapBound(lits, size - low, guard)) low = 0;
    negate(lits);
  }
  if (low > 0 || high < size) enlist(new Cardinality(lits.copy(), low, high), guard);
}

function negate(lits: IntList): void {
  for (let i = 0; i < lits.length; i++) lits[i] ^= 1;
}

/** Posts an upper bound if there is a better form for it than a count, and says whether there was. */
function postCheapBound(lits: IntList, most: i32, guard: Lit): bool {
  const size = lits.length;
  if (most >= size) return true;
  if (most === 1 && size > MOST_PAIRWISE) enlist(new AtMostOne(lits.copy()), guard);
  else if (most === 1) forbidPairs(lits, guard);
  else if (most === 0 || hasFewSubsets(size, most + 1)) forbidSubsets(lits, most + 1, guard);
  else return false;
  return true;
}

function forbidPairs(lits: IntList, guard: Lit): void {
  for (let i = 0; i < lits.length; i++) {
    for (let j = i + 1; j < lits.length; j++) {
      if (guard === TRUE) addPair(lits[i] ^ 1, lits[j] ^ 1);
      else addTriple(lits[i] ^ 1, lits[j] ^ 1, guard ^ 1);
    }
  }
}

function hasFewSubsets(size: i32, chosen: i32): bool {
  let count = 1;
  for (let i = 0; i < min(chosen, size - chosen) && count <= MOST_SUBSET_CLAUSES; i++) {
    count = (count * (size - i)) / (i + 1);
  }
  return count <= MOST_SUBSET_CLAUSES;
}

function forbidSubsets(lits: IntList, chosen: i32, guard: Lit): void {
  subset.length = 0;
  // The one subset of all the literals may be too long to reach by recursion.
  if (chosen === lits.length) for (let i = 0; i < chosen; i++) subset.push(lits[i] ^ 1);
  forbidExtensions(lits, chosen - subset.length, 0, guard);
}

function forbidExtensions(lits: IntList, missing: i32, from: i32, guard: Lit): void {
  if (missing === 0) addClause(subset, guard ^ 1);
  for (let i = from; missing > 0 && i <= lits.length - missing; i++) {
    subset.push(lits[i] ^ 1);
    forbidExtensions(lits, missing - 1, i + 1, guard);
    subset.pop();
  }
}
