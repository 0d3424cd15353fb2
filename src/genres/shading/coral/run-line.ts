import { listed } from "../../../puzzle/listed.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import type { CellSet } from "../../../rules/cell-set.js";
import { lineBeside } from "../../../rules/line-contents.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import { type SetView, viewOf } from "../../../techniques/set-view.js";
import { type Argument, broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";

/** Places in a line, from `from` up to but not including `to`. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

export function stretch(from: number, to: number): Stretch {
  return { from, to, length: to - from };
}

function stretchesWhere(states: readonly number[], holds: (state: number) => boolean): Stretch[] {
  const found: Stretch[] = [];
  for (let from = 0, to = 0; to <= states.length; to++) {
    if (to < states.length && holds(states[to])) continue;
    if (to > from) found.push(stretch(from, to));
    from = to + 1;
  }
  return found;
}

/** What a position knows of one line and its list of runs. */
export class RunLine {
  readonly view: SetView;
  readonly name: string;
  readonly states: readonly number[];
  /** The clue's lengths, shortest first. */
  readonly lengths: readonly number[];
  /** The lengths that no finished run accounts for. */
  readonly left: readonly number[];
  /** The runs that may still grow. */
  readonly growing: readonly Stretch[];
  /** The spaces between unshaded cells that are not yet decided throughout. */
  readonly spaces: readonly Stretch[];
  /** A finished run that the clue has no number for. */
  readonly surplus: Stretch | undefined;

  constructor(
    private readonly position: Position,
    set: CellSet,
    private readonly clue: Clue<readonly number[]>,
  ) {
    this.view = viewOf(position, set);
    this.name = lineBeside(clue);
    const states = clue.cells.map((cell) => this.view.state(cell));
    this.states = states;
    this.lengths = clue.value.filter((length) => length > 0).sort((a, b) => a - b);
    const isUndecided = ({ from, to }: Stretch): boolean => states.slice(Math.max(0, from - 1), to + 1).includes(0);
    const runs = stretchesWhere(states, (state) => state > 0);
    this.growing = runs.filter(isUndecided);
    this.spaces = stretchesWhere(states, (state) => state >= 0).filter(isUndecided);
    const left = [...this.lengths];
    for (const run of runs.filter((each) => !isUndecided(each))) {
      if (left.includes(run.length)) left.splice(left.indexOf(run.length), 1);
      else this.surplus = run;
    }
    this.left = left;
  }

  get longest(): number {
    return this.left.at(-1) ?? 0;
  }

  /** Such as "row 3 still needs runs of 1, 1 and 4". */
  get needs(): string {
    const { left, lengths } = this;
    const runs = left.length === 1 ? `a run of ${left[0]}` : `runs of ${listed(left.map(String))}`;
    return `${this.name} ${left.length < lengths.length ? "still " : ""}needs ${runs}`;
  }

  cellsOf({ from, to }: Stretch): number[] {
    return this.clue.cells.slice(Math.max(0, from), to);
  }

  nameOf(places: Stretch): string {
    const [first, ...rest] = this.cellsOf(places).map((cell) => cellsNamed(this.position.puzzle, [cell]));
    return rest.length === 0 ? first : `${first}–${rest.at(-1)}`;
  }

  spaceOf(run: Stretch): Stretch {
    return this.spaces.find(({ from, to }) => from <= run.from && run.to <= to) ?? run;
  }

  /** Whether a whole run could lie just here. */
  fits({ from, to }: Stretch): boolean {
    const { states } = this;
    if (from < 0 || to > states.length || states[from - 1] > 0 || states[to] > 0) return false;
    return !states.slice(from, to).includes(-1);
  }

  argument(because: string, shown: readonly Stretch[] = []): Argument {
    const groups = shown.map((places) => this.cellsOf(places));
    return { because, premises: this.view.known(this.clue.cells), picture: { groups } };
  }

  /** The finding that the undecided cells of some stretches are shaded, and those of others are not. */
  finding(shaded: readonly Stretch[], unshaded: readonly Stretch[], argue: () => Argument): Finding {
    const { view } = this;
    const open = (all: readonly Stretch[]): number[] =>
      [...new Set(all.flatMap((places) => this.cellsOf(places)))].filter((cell) => view.isOpen(cell));
    return { marks: [...view.areIn(open(shaded)), ...view.areOut(open(unshaded))], argue };
  }

  breach(because: () => string, at = stretch(0, this.states.length)): Finding {
    return broken(() => ({ ...this.argument(because()), picture: { breaks: this.cellsOf(at) } }));
  }
}

export function endsOf({ from, to }: Stretch): Stretch[] {
  return [stretch(from - 1, from), stretch(to, to + 1)];
}

export function runTechnique(
  lesson: Pick<Technique, "id" | "name" | "text" | "cost">,
  find: (line: RunLine) => Finding | readonly Finding[] | undefined,
): (set: CellSet) => Technique {
  return (set) =>
    defineTechnique<Clue<readonly number[]>>({
      ...lesson,
      find: (position, clue) => find(new RunLine(position, set, clue)),
    });
}
