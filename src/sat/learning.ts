import { grown } from "./arrays.js";
import { GLUE, HEADER, LAST_USED } from "./clauses.js";
import { BY_CLAUSE, BY_PAIR, DECIDED, type Engine } from "./engine.js";
import type { Lit } from "./literal.js";

const IN_CLAUSE = 1;
const REDUNDANT = 2;
const NEEDED = 3;
const DEEPEST_MINIMISATION = 24;

/** Conflict analysis: from a false clause to a learnt one, or from a failed assumption to a core. */
export class Learner {
  private learnt = new Int32Array(0);
  private length = 0;
  private seen = new Uint8Array(0);
  private touched = new Int32Array(0);
  private touchedLength = 0;
  private depthStamps = new Int32Array(0);
  private stamp = 0;
  private unresolved = 0;

  constructor(private readonly engine: Engine) {}

  /**
   * Learns from a conflict, jumps back and asserts the learnt clause. On a large grid the reasons of one conflict can
   * take long to spell out, so it stops if `isLate`; those found so far are kept for another try.
   */
  learn(conflict: number, now: number, isLate: () => boolean): "learnt" | "unsat" | "stopped" {
    const engine = this.engine;
    // A propagator may notice a conflict late, so the clause need not touch the present depth.
    const depth = this.deepestOf(conflict);
    if (depth === 0) return "unsat";
    engine.backtrack(depth);
    this.reserve();
    const resolved = this.resolveToFirstUip(conflict, now, isLate);
    if (resolved) {
      this.bumpInvolved();
      this.minimise();
    }
    this.forget();
    if (!resolved) return "stopped";
    this.assert(this.stampDepths(), now);
    engine.order.decay(engine.variables);
    return "learnt";
  }

  /** The assumptions that together make the assumption `failed` false, itself included. */
  core(failed: Lit): Lit[] {
    const engine = this.engine;
    this.reserve();
    const core = [failed];
    if (engine.depths[failed >> 1] === 0) return core;
    this.mark(failed >> 1, IN_CLAUSE);
    const include = (lit: Lit): void => {
      if (engine.depths[lit >> 1] > 0) this.mark(lit >> 1, IN_CLAUSE);
    };
    for (let at = engine.trailLength - 1; at >= engine.depthStarts[0]; at--) {
      const lit = engine.trail[at];
      if (this.seen[lit >> 1] === 0) continue;
      const reason = engine.explicitReason(lit >> 1);
      if (reason === DECIDED) core.push(lit);
      else if ((reason & 3) === BY_PAIR) include(reason >> 2);
      else {
        const arena = engine.clauses.arena;
        for (let i = 1; i < arena[reason >> 2]; i++) include(arena[(reason >> 2) + HEADER + i]);
      }
    }
    this.forget();
    return core;
  }

  private deepestOf(ref: number): number {
    const { clauses, depths } = this.engine;
    let deepest = 0;
    for (let at = ref + HEADER, end = at + clauses.arena[ref]; at < end; at++) {
      deepest = Math.max(deepest, depths[clauses.arena[at] >> 1]);
    }
    return deepest;
  }

  private resolveToFirstUip(conflict: number, now: number, isLate: () => boolean): boolean {
    const engine = this.engine;
    const { trail, clauses } = engine;
    this.length = 1;
    this.unresolved = 0;
    let reason = conflict << 2;
    let skip = 0;
    let position = engine.trailLength;
    for (;;) {
      const ref = reason >> 2;
      if ((reason & 3) === BY_PAIR) this.visit(ref);
      else {
        const arena = clauses.arena;
        if (arena[ref + GLUE] > 0) arena[ref + LAST_USED] = now;
        for (let at = ref + HEADER + skip, end = ref + HEADER + arena[ref]; at < end; at++) this.visit(arena[at]);
      }
      do position--;
      while (this.seen[trail[position] >> 1] === 0);
      if (--this.unresolved === 0) break;
      this.seen[trail[position] >> 1] = 0;
      reason = engine.explicitReason(trail[position] >> 1);
      skip = 1;
      if (engine.work > engine.pauseAt && isLate()) return false;
    }
    this.learnt[0] = trail[position] ^ 1;
    return true;
  }

  private visit(lit: Lit): void {
    const variable = lit >> 1;
    const engine = this.engine;
    const depth = engine.depths[variable];
    if (this.seen[variable] !== 0 || depth === 0) return;
    this.mark(variable, IN_CLAUSE);
    if (depth === engine.depth) this.unresolved++;
    else this.learnt[this.length++] = lit;
  }

  /** Waits for the end of the analysis, so that one that is stopped and redone leaves the search on the same course. */
  private bumpInvolved(): void {
    const { order } = this.engine;
    for (let i = 0; i < this.touchedLength; i++) order.bump(this.touched[i], 1);
  }

  private minimise(): void {
    this.stampDepths();
    const learnt = this.learnt;
    let kept = 1;
    for (let i = 1; i < this.length; i++) {
      if (!this.followsFromClause(learnt[i] >> 1, 0)) learnt[kept++] = learnt[i];
    }
    this.length = kept;
  }

  /** Only reasons that are already spelt out are used: asking a propagator costs more than the literal saved. */
  private followsFromClause(variable: number, nesting: number): boolean {
    const reason = this.engine.reasons[variable];
    const ref = reason >> 2;
    if ((reason & 3) === BY_PAIR) return this.isCovered(ref >> 1, nesting);
    if ((reason & 3) !== BY_CLAUSE) return false;
    const arena = this.engine.clauses.arena;
    for (let at = ref + HEADER + 1, end = ref + HEADER + arena[ref]; at < end; at++) {
      if (!this.isCovered(arena[at] >> 1, nesting)) return false;
    }
    return true;
  }

  private isCovered(variable: number, nesting: number): boolean {
    const depth = this.engine.depths[variable];
    if (depth === 0) return true;
    if (this.seen[variable] !== 0) return this.seen[variable] !== NEEDED;
    if (this.depthStamps[depth] !== this.stamp || nesting > DEEPEST_MINIMISATION) return false;
    const covered = this.followsFromClause(variable, nesting + 1);
    this.mark(variable, covered ? REDUNDANT : NEEDED);
    return covered;
  }

  /** Stamps the depths that the learnt clause spans, and counts them. */
  private stampDepths(): number {
    const stamp = ++this.stamp;
    let count = 0;
    for (let i = 0; i < this.length; i++) {
      const depth = this.engine.depths[this.learnt[i] >> 1];
      if (this.depthStamps[depth] !== stamp) count++;
      this.depthStamps[depth] = stamp;
    }
    return count;
  }

  private assert(glue: number, now: number): void {
    const { engine, learnt, length } = this;
    if (length === 1) {
      engine.backtrack(0);
      engine.assign(learnt[0], DECIDED);
      return;
    }
    let deepest = 1;
    for (let i = 2; i < length; i++) {
      if (engine.depths[learnt[i] >> 1] > engine.depths[learnt[deepest] >> 1]) deepest = i;
    }
    const second = learnt[deepest];
    learnt[deepest] = learnt[1];
    learnt[1] = second;
    engine.backtrack(engine.depths[second >> 1]);
    if (length === 2) {
      engine.clauses.storeBinary(learnt[0], second);
      engine.assign(learnt[0], (second << 2) | BY_PAIR);
    } else {
      engine.assign(learnt[0], engine.clauses.store(learnt, length, glue, now) << 2);
    }
  }

  private mark(variable: number, state: number): void {
    if (this.seen[variable] === 0) this.touched[this.touchedLength++] = variable;
    this.seen[variable] = state;
  }

  private forget(): void {
    while (this.touchedLength > 0) this.seen[this.touched[--this.touchedLength]] = 0;
  }

  private reserve(): void {
    const needed = Math.max(this.engine.variables, this.engine.depth) + 1;
    if (needed <= this.seen.length) return;
    this.seen = grown(this.seen, needed * 2);
    this.touched = grown(this.touched, needed * 4);
    this.learnt = grown(this.learnt, needed * 2);
    this.depthStamps = grown(this.depthStamps, needed * 2);
  }
}
