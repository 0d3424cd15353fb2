// Many small constraints in one call, since JavaScript that has just started is slow to state them one by one.
import { checked, FALSE, Lit, TRUE, values } from "./assignment";
import { draft } from "./clauses";
import { postCount } from "./counting";
import { backtrack } from "./engine";
import { IntList, Ints, unset } from "./lists";
import { addClause, addDraft, some } from "./problem";

let group = unset<IntList>();

export function clearPatterns(): void {
  group = new IntList();
}

function litAt(lits: Ints, site: i32): Lit {
  return u32(site) < u32(lits.length) ? checked(lits[site]) : FALSE;
}

/** Replaces each site with its literal. One that is off the list is false. */
export function pickLits(sites: IntList, lits: Ints): void {
  for (let i = 0; i < sites.length; i++) sites[i] = litAt(lits, sites[i]);
}

/** `pattern` holds each clause's length and then its terms: twice the index of an input, plus one if it is negated. */
export function addPattern(pattern: Ints, width: i32, inputs: IntList, guard: Lit): void {
  backtrack(0);
  draft.reserve(pattern.length);
  for (let first = 0; first + width <= inputs.length; first += width) {
    for (let at = 0; at < pattern.length; at += pattern[at] + 1) {
      if (draftClause(pattern, at, inputs.items, first, guard ^ 1)) addDraft();
    }
  }
}

/** Drafts the open literals of one clause of a pattern and `extra`, each once. Answers false if one of them is true. */
function draftClause(pattern: Ints, at: i32, inputs: Ints, first: i32, extra: Lit): bool {
  const value = values;
  const lits = draft.items;
  const last = at + pattern[at];
  let length = 0;
  for (let i = at + 1, end = last + i32(extra !== FALSE); i <= end; i++) {
    const lit = i > last ? extra : inputs[first + (pattern[i] >> 1)] ^ (pattern[i] & 1);
    if (value[lit] > 0) return false;
    let isNew = value[lit] === 0;
    for (let before = 0; before < length; before++) if (lits[before] === lit) isNew = false;
    lits[length] = lit;
    length += i32(isNew);
  }
  draft.length = length;
  return true;
}

/** Lists for each group of sites that one of them holds. Group `n` is `sites[start[n]]` up to `sites[start[n + 1]]`. */
export function listSomeOfEach(lits: Ints, start: Ints, sites: Ints, found: IntList): void {
  found.length = 0;
  for (let n = 1; n < start.length; n++) {
    group.length = 0;
    for (let at = start[n - 1]; at < start[n]; at++) group.push(litAt(lits, sites[at]));
    found.push(some(group));
  }
}

/** Of each `size` variables in a row from `first` on, one holds; or with `mayLack`, at most one. */
export function addChoices(first: Lit, slots: i32, size: i32, mayLack: bool): void {
  for (let slot = 0, lit = first; slot < slots; slot++) {
    group.length = 0;
    for (let i = 0; i < size; i++, lit += 2) group.push(checked(lit));
    postOne(mayLack, TRUE);
  }
}

/** The same of the literals, then of those of the variables after them, and so on, `times` in all. */
export function addOneOfEach(lits: IntList, times: i32, mayLack: bool, guard: Lit): void {
  for (let shift = 0; shift < 2 * times; shift += 2) {
    group.length = 0;
    for (let i = 0; i < lits.length; i++) group.push(checked(lits[i] + shift));
    postOne(mayLack, guard);
  }
}

function postOne(mayLack: bool, guard: Lit): void {
  if (!mayLack) addClause(group, guard ^ 1);
  postCount(group, 0, 1, guard);
}
