import type { Lit } from "./literal.js";

/** Clauses over a fixed number of inputs. Make a pattern once and post it often. */
export class ClausePattern {
  private listed: number[] | undefined;

  /** `clausesOf` gets a stand-in for each input, to use as it is or with `not`. */
  constructor(
    readonly width: number,
    private readonly clausesOf: (inputs: readonly Lit[]) => readonly (readonly Lit[])[],
  ) {}

  /** Each clause's length, and then its literals. */
  get terms(): readonly number[] {
    this.listed ??= this.listTerms();
    return this.listed;
  }

  private listTerms(): number[] {
    if (!(this.width >= 1)) throw new RangeError("A pattern needs at least one input.");
    const inputs = Array.from({ length: this.width }, (_, index) => 2 * index);
    return this.clausesOf(inputs).flatMap((clause) => {
      if (clause.every((lit) => inputs.includes(lit & ~1))) return [clause.length, ...clause];
      throw new RangeError("A pattern may use only its own inputs.");
    });
  }
}
