import { type Count, HIDDEN } from "../../../puzzle/kinds.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import type { CellSet } from "../../../rules/cell-set.js";
import type { Position } from "../../../techniques/position.js";
import { ShadedLine, type Stretch, stretch } from "../../../techniques/runs/shaded-line.js";
import { viewOf } from "../../../techniques/set-view.js";
import { type Layouts, layoutsOf } from "./layouts.js";

export type RunsClue = Clue<readonly Count[]>;

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/** Every technique asks in turn about the same marks. */
const lastLines = oncePer((_: Position) => new Map<RunsClue, OrderedLine>());

/** A line whose clue lists its runs in order. */
export class OrderedLine extends ShadedLine {
  readonly runs: readonly Count[];

  /** Undefined if the runs no longer fit. */
  readonly layouts: Layouts | undefined;

  static of(position: Position, set: CellSet, clue: RunsClue): OrderedLine {
    const view = viewOf(position, set);
    const lines = lastLines(position);
    const last = lines.get(clue);
    if (last?.view === view && clue.cells.every((cell, at) => view.state(cell) === last.states[at])) return last;
    const line = new OrderedLine(position, set, clue);
    lines.set(clue, line);
    return line;
  }

  private constructor(
    position: Position,
    set: CellSet,
    override readonly clue: RunsClue,
  ) {
    super(position, set, clue);
    this.runs = clue.value.filter((run) => run !== 0);
    this.layouts = layoutsOf(this.states, this.runs);
  }

  /** The part between the finished ends, and the runs that are left for it. The line must have an open cell. */
  get rest(): { space: Stretch; first: number; runs: readonly Count[] } {
    const space = stretch(this.spaces[0].from, this.spaces[this.spaces.length - 1].to);
    const first = this.finished.filter(({ to }) => to <= space.from).length;
    const after = this.finished.filter(({ from }) => from >= space.to).length;
    return { space, first, runs: this.runs.slice(first, this.runs.length - after) };
  }

  /** Such as "row 3 reads 2 5 1". */
  get reads(): string {
    return `${this.name} reads ${this.clue.value.join(" ")}`;
  }

  /** Such as "the 5" or "the second 1". */
  runName(index: number): string {
    const run = this.runs[index];
    const name = run === HIDDEN ? `${run} run` : `${run}`;
    if (this.runs.indexOf(run) === this.runs.lastIndexOf(run)) return `the ${name}`;
    const rank = ORDINALS[this.runs.slice(0, index).filter((other) => other === run).length];
    return rank === undefined ? `the ${name} in place ${index + 1}` : `the ${rank} ${name}`;
  }

  cellName(at: number): string {
    return this.nameOf(stretch(at, at + 1));
  }
}
