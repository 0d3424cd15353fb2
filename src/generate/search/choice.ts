import type { Random } from "../../puzzle/random.js";
import type { Effort } from "../effort.js";

/** Picks among ways of doing one job, and favours those that have paid best for their effort. */
export class Choice<T> {
  private readonly records: { readonly option: T; gain: number; cost: number }[];

  /** `trust` is how many microseconds an option may waste before it is picked half as often. */
  constructor(
    options: readonly (readonly [option: T, weight: number])[],
    trust: number,
    private readonly random: Random,
    private readonly effort: Effort,
  ) {
    this.records = options.map(([option, weight]) => ({ option, gain: weight, cost: trust }));
  }

  /** Tries one option, and credits it with the gain of its result. */
  attempt<R>(act: (option: T) => R, gainOf: (result: R) => number): R {
    const weights = this.records.map(({ gain, cost }) => gain / cost);
    let left = this.random.next() * weights.reduce((sum, weight) => sum + weight, 0);
    const record =
      this.records.find((_, at) => {
        left -= weights[at];
        return left < 0;
      }) ?? this.records[0];
    const before = this.effort.spent;
    const result = act(record.option);
    record.cost += this.effort.spent - before;
    record.gain += gainOf(result);
    return result;
  }
}
