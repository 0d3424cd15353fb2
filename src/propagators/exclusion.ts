import type { Lit } from "../sat/literal.js";
import { EVERYTHING, type Inference, type Propagator } from "../sat/propagator.js";

/** A literal, and the party on whose behalf it claims a spot. */
export interface Claims {
  readonly lits: readonly Lit[];
  readonly parties: readonly number[];
  readonly spots: readonly number[];
}

const NO_NEIGHBOURS: readonly (readonly number[])[] = [[]];

/** No two parties hold the same spot, or neighbouring spots. It stands in for a quadratic number of clauses. */
export class Exclusion implements Propagator {
  readonly cost = 0;
  private readonly made: number[] = [];
  /** The claims on each spot, as linked lists. */
  private readonly first: number[];
  private readonly following: number[] = [];

  static atMostOne(lits: readonly Lit[]): Exclusion {
    return new Exclusion({ lits, parties: lits.map((_, index) => index), spots: lits.map(() => 0) }, NO_NEIGHBOURS);
  }

  constructor(
    private readonly claims: Claims,
    private readonly neighbours: readonly (readonly number[])[],
  ) {
    this.first = neighbours.map(() => -1);
    claims.spots.forEach((spot, claim) => {
      this.following.push(this.first[spot]);
      this.first[spot] = claim;
    });
  }

  attach(watch: (lit: Lit, tag: number) => void): void {
    const lits = this.claims.lits;
    for (let claim = 0; claim < lits.length; claim++) watch(lits[claim], claim);
  }

  notify(claim: number): void {
    if (claim !== EVERYTHING) this.made.push(claim);
    else for (let each = 0; each < this.following.length; each++) this.made.push(each);
  }

  propagate(state: Inference): boolean {
    const { lits, parties, spots } = this.claims;
    for (let claim = this.made.pop(); claim !== undefined; claim = this.made.pop()) {
      if (state.values[lits[claim]] <= 0) continue;
      const around = this.neighbours[spots[claim]];
      for (let i = 0; i <= around.length; i++) {
        const spot = i < around.length ? around[i] : spots[claim];
        for (let rival = this.first[spot]; rival >= 0; rival = this.following[rival]) {
          if (parties[rival] !== parties[claim] && !state.follow(lits[rival] ^ 1, lits[claim])) return false;
        }
      }
    }
    return true;
  }
}
