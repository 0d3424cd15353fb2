import { type Count, HIDDEN } from "../../../puzzle/kinds.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import type { CellSet } from "../../../rules/cell-set.js";
import type { Position } from "../../../techniques/position.js";
import { ShadedLine, type Stretch, stretch } from "../../../techniques/runs/shaded-line.js";
import { type Layouts, layoutsOf } from "./layouts.js";

export type RunsClue = Clue<readonly Count[]>;

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/** Every technique asks in turn about the same marks. */
const lastLayouts = new WeakMap<RunsClue, { states: readonly number[]; layouts: Layouts | undefined }>();

/** A line whose clue lists its runs in order. */
export class OrderedLine extends ShadedLine {
  readonly runs: readonly Count[];

  constructor(
    position: Position,
    set: CellSet,
    override readonly clue: RunsClue,
  ) {
    super(position, set, clue);
    this.runs = clue.value.filter((run) => run !== 0);
  }

  /** Undefined if the runs no longer fit. */
  get layouts(): Layouts | undefined {
    const { states, clue } = this;
    let last = lastLayouts.get(clue);
    if (last === undefined || last.states.some((state, at) => state !== states[at])) {
      last = { states, layouts: layoutsOf(states, this.runs) };
      lastLayouts.set(clue, last);
    }
    return last.layouts;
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
