import type { ClueLayer } from "../../puzzle/clue-layer.js";
import type { Order, Recipe } from "../../puzzle/recipe.js";
import type { PartitionStyle } from "../partitions.js";

/** A genre in which every region holds equally many numbers, which speak of its area. */
export interface Numbering<T> extends Pick<Recipe, "symmetricShare" | "shunsWhatIfs"> {
  readonly layer: ClueLayer<T>;
  readonly perRegion: number;
  style(order: Order): PartitionStyle;
  /** Whether a region's numbers, all of them, allow its area. */
  suits(numbers: readonly T[], area: number): boolean;
  /** The numbers that are worth trying in a region. */
  numbersFor(area: number): readonly T[];
  /** For regions of any shape: all other ways to divide two neighbours are ruled out before the solver is asked. */
  readonly foreseesRivals?: boolean;
  /** How much the numbers, by cell, invite rivals. A draft keeps it low. */
  confusion?(numbers: readonly (T | undefined)[], order: Order): number;
}

/** Its cells in reading order. */
export type Area = readonly number[];

/** A solution with its numbers. */
export interface Plan<T> {
  /** By cell. A region that a change leaves alone stays the same object. */
  readonly regions: readonly Area[];
  readonly numbers: readonly (T | undefined)[];
}
