import { type Address, Core } from "./core.js";
import type { Lit } from "./literal.js";
import type { Explanation, Inference, Propagator } from "./propagator.js";

/** A core, and the propagators in JavaScript that it calls back. */
export class Hosting implements Inference, Explanation {
  readonly core = new Core({
    notifyHosted: (index, tag) => this.propagators[index].notify?.(tag),
    propagateHosted: (index) => this.run(this.propagators[index]),
    explainHosted: (index, lit, note, isDeduced) => this.explain(this.propagators[index], lit, note, isDeduced !== 0),
  });
  values: Int8Array = new Int8Array(0);
  depth = 0;
  private propagators: Propagator[] = [];
  /** By literal. They wait here until they are asked for, since storing them might grow the memory under `values`. */
  private readonly causes = new Map<Lit, readonly Lit[]>();
  private holds = true;

  clear(): void {
    this.propagators = [];
    this.causes.clear();
    this.core.clear();
  }

  /** Gives the propagator's stand-in, and how many literals it watches. */
  adopt(propagator: Propagator): [Address, number] {
    const { calls } = this.core;
    const { cost, idempotent = false, notify } = propagator;
    if (![0, 1, 2].includes(cost)) throw new RangeError(`The cost of a propagator is 0, 1 or 2, but one is ${cost}.`);
    const address = calls.hosted(this.propagators.push(propagator) - 1, cost, idempotent, notify !== undefined);
    let watched = 0;
    propagator.attach((lit, tag = 0) => {
      watched++;
      calls.watch(address, lit, tag);
    });
    return [address, watched];
  }

  imply(lit: Lit, note: number): boolean {
    this.holds &&= this.core.calls.hostImply(lit, note, false) !== 0;
    return this.holds;
  }

  follow(lit: Lit, cause: Lit): boolean {
    return this.deduce(lit, [cause]);
  }

  deduce(lit: Lit, causes: readonly Lit[]): boolean {
    if (!this.holds || this.values[lit] > 0) return this.holds;
    this.causes.set(lit, causes.slice());
    this.holds = this.core.calls.hostImply(lit, 0, true) !== 0;
    return this.holds;
  }

  held(lit: Lit): boolean {
    return this.core.calls.hostHeld(lit) !== 0;
  }

  depthOf(lit: Lit): number {
    return this.core.calls.depthOfLit(lit);
  }

  because(lit: Lit): void {
    this.core.calls.hostBecause(lit);
  }

  private run(propagator: Propagator): boolean {
    this.values = this.core.values();
    this.depth = this.core.calls.currentDepth();
    this.holds = true;
    if (propagator.propagate(this) === false && this.holds)
      throw new Error("A propagator may answer false only after imply, follow or deduce has.");
    return this.holds;
  }

  private explain(propagator: Propagator, lit: Lit, note: number, isDeduced: boolean): void {
    if (isDeduced) for (const cause of this.causes.get(lit) ?? []) this.because(cause);
    else if (propagator.explain === undefined) throw new Error("A propagator that calls imply must have explain.");
    else propagator.explain(this, lit, note);
  }
}
