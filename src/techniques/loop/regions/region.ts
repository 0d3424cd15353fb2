import type { Scope } from "../../../puzzle/rule.js";
import type { LoopView } from "../loop-view.js";

/** An edge that leads from a cell of one region to the region with the index `to`. */
export interface Door {
  readonly link: number;
  readonly cell: number;
  readonly to: number;
}

export interface DooredRegion extends Scope {
  readonly name: string;
  readonly index: number;
  readonly doors: readonly Door[];
  /** The edges between two of its cells. */
  readonly inner: readonly number[];
}

export function timesInWords(times: number): string {
  return ["not at all", "once", "twice"][times] ?? `${times} times`;
}

/** The edges of those doors that are in a state: 1 for a line, 0 for undecided. */
export function doorsIn(view: LoopView, doors: readonly Door[], state: number): number[] {
  return doors.map(({ link }) => link).filter((link) => view.state(link) === state);
}

/** A cell of a region, and how often the loop may cross the region's border there. */
export interface Threshold {
  readonly cell: number;
  readonly drawn: number;
  readonly open: readonly number[];
  readonly least: number;
  readonly most: number;
}

export function thresholdsOf(view: LoopView, { cells, doors }: DooredRegion): Threshold[] {
  return cells.map((cell) => {
    const own = doors.filter((door) => door.cell === cell);
    const [drawn, open] = [doorsIn(view, own, 1).length, doorsIn(view, own, 0)];
    const [lines, exits] = [view.linesAt(cell).length, view.exitsAt(cell).length];
    const isPassed = lines > 0 || view.visit(cell) > 0;
    const least = Math.max(drawn, isPassed ? 2 - (exits - drawn - open.length) : 0);
    return { cell, drawn, open, least, most: drawn + Math.min(open.length, Math.max(0, 2 - lines)) };
  });
}
