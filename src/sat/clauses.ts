import { grown, PairLists } from "./arrays.js";
import type { Lit } from "./literal.js";

/** A stored clause is its length, its glue, the conflict at which it was last used, then its literals. */
export const GLUE = 1;
export const LAST_USED = 2;
export const HEADER = 3;

/** The glue of a clause that is never deleted. A learnt clause's glue is the number of depths that it spans. */
export const PERMANENT = 0;
/** The glue of a clause that is not watched: a propagator's reason, or a deleted clause. */
export const DISPOSABLE = -1;
/** In a watch list, stands in place of the reference for a clause of two literals, which lives there alone. */
export const BINARY = -1;

const GLUE_ALWAYS_KEPT = 2;
const GLUE_KEPT_WHILE_USED = 6;

/** Every clause, in one buffer, and the lists through which propagation finds them. */
export class ClauseStore {
  arena = new Int32Array(0);
  used = 0;
  garbage = 0;
  /** For each literal, the clauses to visit when it turns false: another of their literals, and their reference. */
  readonly watches = new PairLists();
  private learnt: number[] = [];

  clear(literals: number): void {
    this.used = 0;
    this.garbage = 0;
    this.learnt = [];
    this.watches.clear(literals);
  }

  store(lits: Int32Array, length: number, glue: number, now: number): number {
    const ref = this.used;
    const end = ref + HEADER + length;
    if (end > this.arena.length) this.arena = grown(this.arena, Math.ceil(end * 1.5));
    const arena = this.arena;
    arena[ref] = length;
    arena[ref + GLUE] = glue;
    arena[ref + LAST_USED] = now;
    for (let i = 0; i < length; i++) arena[ref + HEADER + i] = lits[i];
    this.used = end;
    if (glue === DISPOSABLE) this.garbage += HEADER + length;
    else this.attach(ref);
    return ref;
  }

  storeBinary(a: Lit, b: Lit): void {
    this.watches.push(a, b, BINARY);
    this.watches.push(b, a, BINARY);
  }

  /** Marks for deletion the half of the learnt clauses that has gone unused for longest. */
  forgetHalf(recently: number): void {
    const arena = this.arena;
    const candidates = this.learnt.filter((ref) => {
      const glue = arena[ref + GLUE];
      return glue > GLUE_KEPT_WHILE_USED || (glue > GLUE_ALWAYS_KEPT && arena[ref + LAST_USED] < recently);
    });
    candidates.sort((a, b) => arena[a + LAST_USED] - arena[b + LAST_USED]);
    for (let i = 0; i < candidates.length >> 1; i++) arena[candidates[i] + GLUE] = DISPOSABLE;
  }

  /** Drops garbage, satisfied clauses and false literals. References move, so call it only at a fixpoint of depth 0. */
  compact(values: Int8Array, literals: number): void {
    this.keepOnlyOpenBinaries(values, literals);
    this.learnt = [];
    const arena = this.arena;
    let to = 0;
    for (let from = 0, end = 0; from < this.used; from = end) {
      end = from + HEADER + arena[from];
      const glue = arena[from + GLUE];
      const lastUsed = arena[from + LAST_USED];
      if (glue === DISPOSABLE) continue;
      let length = 0;
      let at = from + HEADER;
      for (; at < end && values[arena[at]] <= 0; at++) {
        if (values[arena[at]] === 0) arena[to + HEADER + length++] = arena[at];
      }
      if (at < end) continue;
      if (length === 2) {
        this.storeBinary(arena[to + HEADER], arena[to + HEADER + 1]);
        continue;
      }
      arena[to] = length;
      arena[to + GLUE] = glue;
      arena[to + LAST_USED] = lastUsed;
      this.attach(to);
      to += HEADER + length;
    }
    this.used = to;
    this.garbage = 0;
  }

  private attach(ref: number): void {
    const first = this.arena[ref + HEADER];
    const second = this.arena[ref + HEADER + 1];
    this.watches.push(first, second, ref);
    this.watches.push(second, first, ref);
    if (this.arena[ref + GLUE] > PERMANENT) this.learnt.push(ref);
  }

  private keepOnlyOpenBinaries(values: Int8Array, literals: number): void {
    const { data, start, length } = this.watches;
    for (let lit = 0; lit < literals; lit++) {
      let to = start[lit];
      const end = values[lit] === 0 ? to + length[lit] : to;
      for (let at = to; at < end; at += 2) {
        if (data[at + 1] !== BINARY || values[data[at]] !== 0) continue;
        data[to++] = data[at];
        data[to++] = BINARY;
      }
      length[lit] = to - start[lit];
    }
  }
}
