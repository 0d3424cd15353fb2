import type { Lit } from "../sat/literal.js";
import { StockPropagator } from "../sat/propagator.js";

/** A set of a group's cells is the bits of an integer. */
export const MOST_SPACED_CELLS = 30;

/**
 * A group of cells holds `amount` objects, and no two objects touch. Once few cells are open it lists the ways to
 * place them, and settles what all the ways agree on, in the group and round it.
 */
export class SpacedObjects extends StockPropagator {
  /** The first `size` literals are the group's, the others those round it. Each touches a set of the group's cells. */
  constructor(lits: readonly Lit[], size: number, touched: readonly number[], amount: number) {
    super("spacedObjects", [lits, size, touched, Math.min(amount, size + 1)]);
  }
}
