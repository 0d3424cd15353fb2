// Propagation under suppositions, with no learning, for hints.
import { assign, BY_PAIR, DECIDED, depth, depths, Lit, values } from "./assignment";
import { arena, arenaUsed, dropClausesFrom, HEADER } from "./clauses";
import { backtrack, deepen, FIXPOINT, propagate } from "./engine";
import { explicitReason } from "./inference";
import { IntList, unset } from "./lists";
import { limitTime } from "./work";

/** True literals: what `addSuppositions` found to clash, or what `listCauses` found. */
export let causes = unset<IntList>();
/** For each depth, how full the clause store was before it. Reasons stored since then die with the depth. */
let stored = unset<IntList>();

export function clearSupposing(): void {
  causes = new IntList();
  stored = new IntList();
}

export function openSupposition(): void {
  stored.length = depth;
  stored.push(arenaUsed);
  deepen();
}

export function addSuppositions(lits: IntList): bool {
  causes.length = 0;
  for (let i = 0; i < lits.length; i++) {
    const lit = lits[i];
    if (values[lit] === 0) assign(lit, DECIDED);
    else if (values[lit] < 0) {
      causes.push(lit ^ 1);
      return false;
    }
  }
  limitTime(Infinity, 0);
  const conflict = propagate();
  if (conflict !== FIXPOINT) pushCauses(conflict, 0);
  return conflict === FIXPOINT;
}

export function retractTo(kept: i32): void {
  if (kept >= depth) return;
  backtrack(kept);
  dropClausesFrom(stored[kept]);
}

/** A supposition is its own cause. */
export function listCauses(lit: Lit): void {
  causes.length = 0;
  const own = depths[lit >> 1];
  if (own === 0) return;
  const before = arenaUsed;
  const reason = explicitReason(lit >> 1);
  // A reason that is spelt out only now must outlive the depths that are deeper than its literal.
  if (arenaUsed > before) for (let at = own; at < depth; at++) stored[at] = arenaUsed;
  if (reason === DECIDED) causes.push(lit);
  else if ((reason & 3) === BY_PAIR) causes.push((reason >> 2) ^ 1);
  else pushCauses(reason >> 2, 1);
}

function pushCauses(clause: i32, skipped: i32): void {
  for (let i = skipped; i < arena[clause]; i++) causes.push(arena[clause + HEADER + i] ^ 1);
}
