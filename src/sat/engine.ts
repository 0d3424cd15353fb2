import { grown } from "./arrays.js";
import { BINARY, ClauseStore, DISPOSABLE, HEADER } from "./clauses.js";
import { type Lit, TRUE } from "./literal.js";
import { VariableOrder } from "./order.js";
import type { Explanation, Inference } from "./propagator.js";
import { COSTLY, Schedule } from "./schedule.js";

/** The two low bits of a reason say what the rest is: a clause, the other literal of a pair, or a propagator. */
export const BY_CLAUSE = 0;
export const BY_PAIR = 1;
export const BY_PROPAGATOR = 2;
export const DECIDED = 3;

/** What `propagate` answers when it has no conflicting clause to give. */
export const FIXPOINT = -1;
export const PAUSED = -2;

/** The assignment, why each literal holds, and propagation. */
export class Engine implements Inference, Explanation {
  values = new Int8Array(0);
  depths = new Int32Array(0);
  reasons = new Int32Array(0);
  /** The sign that each variable had last, or is to be tried with first. */
  phases = new Uint8Array(0);
  trail = new Int32Array(0);
  trailLength = 0;
  /** Where on the trail each depth begins, from depth 1. */
  readonly depthStarts: number[] = [];
  depth = 0;
  variables = 0;
  propagations = 0;
  /** A rough count of steps, so that the clock is read now and then, not always. */
  work = 0;
  pauseAt = 0;
  /** The costly propagators stay queued at depths below this. */
  costlyFrom = 0;
  /** Goes up with each run of a costly propagator that finds nothing, and is halved by one that does. */
  fruitlessRuns = 0;
  /** Room to put one clause together. */
  draft = new Int32Array(8);
  readonly clauses = new ClauseStore();
  readonly schedule = new Schedule();
  readonly order = new VariableOrder();
  private positions = new Int32Array(0);
  private notes = new Int32Array(0);
  /** For each depth, whether it was left with costly propagators still queued. */
  private readonly leftUnchecked: boolean[] = [];
  private head = 0;
  private draftLength = 0;
  private horizon = 0;
  private running = 0;
  private guard: Lit = TRUE;
  private conflict = FIXPOINT;

  clear(): void {
    const literals = this.variables * 2;
    this.values.fill(0, 0, literals);
    this.clauses.clear(literals);
    this.schedule.clear(literals);
    this.order.clear();
    this.variables =
      this.trailLength =
      this.head =
      this.depth =
      this.propagations =
      this.work =
      this.costlyFrom =
      this.fruitlessRuns =
        0;
    this.assign(this.newVariable(), DECIDED);
  }

  newVariable(): Lit {
    const variable = this.variables++;
    if (variable === this.depths.length) this.reserve(Math.max(4, variable * 2));
    this.phases[variable] = 1;
    this.order.add(variable);
    return variable << 1;
  }

  assign(lit: Lit, reason: number): void {
    const variable = lit >> 1;
    this.values[lit] = 1;
    this.values[lit ^ 1] = -1;
    this.depths[variable] = this.depth;
    this.reasons[variable] = reason;
    this.positions[variable] = this.trailLength;
    this.trail[this.trailLength++] = lit;
  }

  deepen(): void {
    this.leftUnchecked[this.depth] = this.schedule.hasCostlyQueued;
    this.depthStarts[this.depth++] = this.trailLength;
  }

  backtrack(depth: number): void {
    if (depth >= this.depth) return;
    const { values, trail, phases, order } = this;
    const keep = this.depthStarts[depth];
    for (let at = this.trailLength - 1; at >= keep; at--) {
      const lit = trail[at];
      values[lit] = 0;
      values[lit ^ 1] = 0;
      phases[lit >> 1] = lit & 1;
      order.restore(lit >> 1);
    }
    this.trailLength = this.head = keep;
    this.depth = depth;
    this.costlyFrom = 0;
    this.schedule.dropQueued();
    if (this.leftUnchecked[depth]) this.schedule.wakeCostly(values);
  }

  /** Draws all consequences. Gives a clause that has become false, `FIXPOINT`, or `PAUSED` once `work` passes `pauseAt`. */
  propagate(): number {
    for (;;) {
      const conflict = this.propagateClauses();
      if (conflict !== FIXPOINT) return conflict;
      if (this.work > this.pauseAt) return PAUSED;
      const slot = this.schedule.take(this.depth < this.costlyFrom ? COSTLY - 1 : COSTLY);
      if (slot === undefined) return FIXPOINT;
      this.running = slot.index;
      this.guard = slot.guard;
      this.work += 4 << (3 * slot.cost);
      const known = this.trailLength;
      const holds = slot.propagator.propagate(this);
      if (slot.cost === COSTLY)
        this.fruitlessRuns = holds && this.trailLength === known ? this.fruitlessRuns + 1 : this.fruitlessRuns >> 1;
      if (!holds) return this.conflict;
    }
  }

  /** The reason of a variable as a clause or a pair, asking its propagator if that has not been done yet. */
  explicitReason(variable: number): number {
    const reason = this.reasons[variable];
    if ((reason & 3) !== BY_PROPAGATOR) return reason;
    const position = this.positions[variable];
    this.reasons[variable] = this.explained(reason >> 2, this.trail[position], this.notes[variable], position) << 2;
    return this.reasons[variable];
  }

  imply(lit: Lit, note: number): boolean {
    const value = this.values[lit];
    if (value === 0) {
      this.notes[lit >> 1] = note;
      this.assign(lit, (this.running << 2) | BY_PROPAGATOR);
    } else if (value < 0) {
      this.conflict = this.explained(this.running, lit, note, this.trailLength);
    }
    return value >= 0;
  }

  follow(lit: Lit, cause: Lit): boolean {
    const value = this.values[lit];
    if (value > 0) return true;
    if (value < 0 || this.guard !== TRUE) return this.deduce(lit, [cause]);
    this.assign(lit, ((cause ^ 1) << 2) | BY_PAIR);
    return true;
  }

  deduce(lit: Lit, causes: readonly Lit[]): boolean {
    const value = this.values[lit];
    if (value > 0) return true;
    if (value === 0 && this.depth === 0) {
      this.assign(lit, DECIDED);
      return true;
    }
    this.beginReason(lit, this.guard);
    for (let i = 0; i < causes.length; i++) this.because(causes[i]);
    const ref = this.clauses.store(this.draft, this.draftLength, DISPOSABLE, 0);
    if (value === 0) this.assign(lit, ref << 2);
    else this.conflict = ref;
    return value === 0;
  }

  held(lit: Lit): boolean {
    return this.values[lit] > 0 && this.positions[lit >> 1] < this.horizon;
  }

  depthOf(lit: Lit): number {
    return this.depths[lit >> 1];
  }

  because(lit: Lit): void {
    if (this.depths[lit >> 1] === 0) return;
    if (this.draftLength === this.draft.length) this.draft = grown(this.draft, this.draftLength * 2);
    this.draft[this.draftLength++] = lit ^ 1;
  }

  private beginReason(lit: Lit, guard: Lit): void {
    this.draft[0] = lit;
    this.draftLength = 1;
    this.because(guard);
  }

  private explained(slotIndex: number, lit: Lit, note: number, horizon: number): number {
    const { propagator, guard, cost } = this.schedule.slots[slotIndex];
    if (propagator.explain === undefined) throw new Error("A propagator that calls imply must have explain.");
    this.horizon = horizon;
    this.work += 4 << (3 * cost);
    this.beginReason(lit, guard);
    propagator.explain(this, lit, note);
    return this.clauses.store(this.draft, this.draftLength, DISPOSABLE, 0);
  }

  private propagateClauses(): number {
    const { values, trail, schedule } = this;
    const { arena, watches } = this.clauses;
    const { start, length } = watches;
    const wakes = schedule.watches.length;
    let data = watches.data;
    while (this.head < this.trailLength && this.work <= this.pauseAt) {
      const lit = trail[this.head++];
      const falsified = lit ^ 1;
      const begin = start[falsified];
      const end = begin + length[falsified];
      let kept = begin;
      let scanned = 0;
      this.propagations++;
      this.work++;
      for (let at = begin; at < end; ) {
        const blocker = data[at++];
        const ref = data[at++];
        data[kept++] = blocker;
        data[kept++] = ref;
        if (values[blocker] > 0) continue;
        let unit = blocker;
        if (ref !== BINARY) {
          const first = ref + HEADER;
          unit = arena[first] ^ arena[first + 1] ^ falsified;
          data[kept - 2] = unit;
          if (values[unit] > 0) continue;
          const last = first + arena[ref];
          let other = first + 2;
          while (other < last && values[arena[other]] < 0) other++;
          scanned += other - first;
          arena[first] = unit;
          if (other < last) {
            const watched = arena[other];
            arena[first + 1] = watched;
            arena[other] = falsified;
            kept -= 2;
            watches.push(watched, unit, ref);
            data = watches.data;
            continue;
          }
          arena[first + 1] = falsified;
        }
        if (values[unit] === 0) {
          this.assign(unit, ref === BINARY ? (falsified << 2) | BY_PAIR : ref << 2);
          continue;
        }
        while (at < end) data[kept++] = data[at++];
        length[falsified] = kept - begin;
        return ref === BINARY ? this.pairAsClause(unit, falsified) : ref;
      }
      length[falsified] = kept - begin;
      // On a large grid a learnt clause can have thousands of literals.
      this.work += scanned >> 7;
      if (wakes[lit] === 0) continue;
      const reason = this.reasons[lit >> 1];
      schedule.wakeAll(lit, (reason & 3) === BY_PROPAGATOR ? reason >> 2 : -1, values);
    }
    return FIXPOINT;
  }

  private pairAsClause(a: Lit, b: Lit): number {
    this.draft[0] = a;
    this.draft[1] = b;
    return this.clauses.store(this.draft, 2, DISPOSABLE, 0);
  }

  private reserve(variables: number): void {
    this.values = grown(this.values, variables * 2);
    this.depths = grown(this.depths, variables);
    this.reasons = grown(this.reasons, variables);
    this.phases = grown(this.phases, variables);
    this.trail = grown(this.trail, variables);
    this.positions = grown(this.positions, variables);
    this.notes = grown(this.notes, variables);
    this.clauses.watches.reserve(variables * 2);
    this.schedule.watches.reserve(variables * 2);
    this.order.reserve(variables);
  }
}
