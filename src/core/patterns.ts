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
  for (let first = 0; first + width <= inputs.length; first += width) {
    for (let at = 0; at < pattern.length; at += pattern[at] + 1) {
      const last = at + pattern[at];
      let isOpen = true;
      draft.length = 0;
      for (let i = at + 1; i <= last && isOpen; i++)
        isOpen = take(inputs[first + (pattern[i] >> 1)] ^ (pattern[i] & 1));
      if (isOpen && (guard === TRUE || take(guard ^ 1))) addDraft();
    }
  }
}

/** Adds a literal to the draft if it is new and open. Answers false if it is true, so that the clause is not needed. */
function take(lit: Lit): bool {
  if (values[lit] !== 0) return values[lit] < 0;
  for (let i = 0; i < draft.length; i++) if (draft[i] === lit) return true;
  draft.push(lit);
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
    if (!mayLack) addClause(group);
    postCount(group, 0, 1, TRUE);
  }
}
