import { Supports, Table } from "../propagators/table.js";
import { range } from "../puzzle/grid.js";
import type { Model } from "../puzzle/model.js";
import { FALSE, type Lit } from "../sat/literal.js";

/** Any condition on up to about twelve literals, with no helper variables. Make a table once and post it often. */
export class TruthTable {
  private readonly supports: Supports;

  /** `allows` gets the inputs as bits, the first input lowest. */
  constructor(inputs: number, allows: (bits: number) => boolean) {
    this.supports = new Supports(
      inputs,
      range(1 << inputs).filter((bits) => allows(bits)),
    );
  }

  /** The condition holds of `lits`, or else `unless` is true. */
  post(model: Model, lits: readonly Lit[], unless: Lit = FALSE): void {
    // Deciding these first takes a fifth fewer conflicts than going through the grid in reading order.
    if (unless === FALSE) model.preferNone(lits, 0.01);
    model.add(new Table(this.supports, lits, unless));
  }
}
