// Stating the problem: variables, clauses, gates and preferences. Whatever adds to it goes back to depth 0 first.
import {
  addVariable,
  assign,
  checked,
  DECIDED,
  depth,
  FALSE,
  fixed,
  Lit,
  phases,
  reserveAssignment,
  TRUE,
  values,
  variables,
} from "./assignment";
import { draft, PERMANENT, storeBinary, storeClause, watches } from "./clauses";
import { backtrack } from "./engine";
import { IntList } from "./lists";
import { bump, rankLast, reserveOrder } from "./order";
import { wakers } from "./schedule";

const FIRST_ROOM = 8192;

/** False once it is known that there is no solution under any assumptions. */
export let isConsistent = true;
let room = 0;

export function clearProblem(): void {
  isConsistent = true;
  room = 0;
  assign(newVariables(1), DECIDED);
}

export function refute(): void {
  isConsistent = false;
}

/** Gives the literal of the first. The others follow it. */
export function newVariables(count: i32): Lit {
  const first = variables;
  if (first + count > room) {
    room = max(FIRST_ROOM, 2 * (first + count));
    reserveAssignment(room);
    reserveOrder(room);
    watches.reserve(2 * first, 2 * room);
    wakers.reserve(2 * first, 2 * room);
  }
  for (let i = 0; i < count; i++) rankLast(addVariable());
  for (let lit = 2 * first; lit < 2 * variables; lit++) {
    watches.open(lit);
    wakers.open(lit);
  }
  return 2 * first;
}

/** Has the search try `lit` before its negation, and with a `priority` above 0, before other variables. */
export function prefer(lit: Lit, priority: f64): void {
  backtrack(0);
  phases[checked(lit) >> 1] = u8(lit & 1);
  if (priority > 0) bump(lit >> 1, priority);
}

/** Adds the clause of `lits` and `extra`. */
export function addClause(lits: IntList, extra: Lit = FALSE): void {
  backtrack(0);
  draft.length = 0;
  let isSatisfied = false;
  // Literals already taken are marked false for a moment, which drops repeats and spots tautologies.
  for (let i = 0; i <= lits.length && !isSatisfied; i++) {
    const lit = i < lits.length ? lits[i] : extra;
    isSatisfied = values[lit] > 0;
    if (values[lit] !== 0) continue;
    values[lit] = -1;
    values[lit ^ 1] = 1;
    draft.push(lit);
  }
  for (let i = 0; i < draft.length; i++) values[draft[i]] = values[draft[i] ^ 1] = 0;
  if (!isSatisfied) addDraft();
}

/** Adds a clause of up to five literals, padded with `FALSE`. Most of a model comes this way, so it has no loop. */
export function addShortClause(a: Lit, b: Lit, c: Lit, d: Lit, e: Lit): void {
  backtrack(0);
  checked(max<u32>(max<u32>(max<u32>(a, b), max<u32>(c, d)), e));
  if (values[a] > 0 || values[b] > 0 || values[c] > 0 || values[d] > 0 || values[e] > 0) return;
  const lits = draft.items;
  let length = 0;
  if (values[a] === 0) lits[length++] = a;
  if (values[b] === 0 && b !== a) lits[length++] = b;
  if (values[c] === 0 && c !== a && c !== b) lits[length++] = c;
  if (values[d] === 0 && d !== a && d !== b && d !== c) lits[length++] = d;
  if (values[e] === 0 && e !== a && e !== b && e !== c && e !== d) lits[length++] = e;
  draft.length = length;
  addDraft();
}

export function addDraft(): void {
  const length = draft.length;
  if (length > 2) storeClause(draft, PERMANENT, 0);
  else if (length === 2) storeBinary(draft[0], draft[1]);
  else if (length === 1) assign(draft[0], DECIDED);
  else isConsistent = false;
}

/** Adds a clause of two literals, of which most are open. */
export function addPair(a: Lit, b: Lit): void {
  if (depth === 0 && (values[a] | values[b]) === 0 && a !== b) storeBinary(a, b);
  else addTriple(a, b, FALSE);
}

export function addTriple(a: Lit, b: Lit, c: Lit): void {
  addShortClause(a, b, c, FALSE, FALSE);
}

export function and(a: Lit, b: Lit): Lit {
  if (fixed(checked(a)) < 0 || fixed(checked(b)) < 0 || a === (b ^ 1)) return FALSE;
  if (fixed(a) > 0 || a === b) return b;
  if (fixed(b) > 0) return a;
  const both = newVariables(1);
  addPair(both ^ 1, a);
  addPair(both ^ 1, b);
  addTriple(both, a ^ 1, b ^ 1);
  return both;
}

export function xor(a: Lit, b: Lit): Lit {
  if (fixed(checked(a)) !== 0) return fixed(a) > 0 ? b ^ 1 : b;
  if (fixed(checked(b)) !== 0) return fixed(b) > 0 ? a ^ 1 : a;
  const differ = newVariables(1);
  addTriple(differ ^ 1, a, b);
  addTriple(differ ^ 1, a ^ 1, b ^ 1);
  addTriple(differ, a ^ 1, b);
  addTriple(differ, a, b ^ 1);
  return differ;
}

/** Takes the settled literals out of the list, and gives how many of them were true. */
export function keepOpen(lits: IntList): i32 {
  let kept = 0;
  let held = 0;
  for (let i = 0; i < lits.length; i++) {
    const value = fixed(lits[i]);
    if (value === 0) lits[kept++] = lits[i];
    else if (value > 0) held++;
  }
  lits.length = kept;
  return held;
}

export function some(lits: IntList): Lit {
  if (keepOpen(lits) > 0) return TRUE;
  if (lits.length <= 1) return lits.length === 0 ? FALSE : lits[0];
  const any = newVariables(1);
  for (let i = 0; i < lits.length; i++) addPair(any, lits[i] ^ 1);
  addClause(lits, any ^ 1);
  return any;
}
