import { isAcross, isSide } from "../../puzzle/grid.js";
import { DistinctList, gathered } from "../../puzzle/lists.js";
import type { Clue } from "../../puzzle/puzzle.js";
import type { CellSet } from "../../rules/cell-set.js";
import { cellsNamed } from "../names.js";
import type { Position } from "../position.js";
import { type SetView, viewOf } from "../set-view.js";
import { factsOfWay, type Way } from "../shading/ways.js";
import { type Argument, broken, type Finding } from "../technique.js";

/** Places in a line, from `from` up to but not including `to`. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

export function stretch(from: number, to: number): Stretch {
  return { from, to, length: to - from };
}

export function stretchesWhere(states: readonly number[], holds: (state: number) => boolean): Stretch[] {
  const found: Stretch[] = [];
  for (let from = 0, to = 0; to <= states.length; to++) {
    if (to < states.length && holds(states[to])) continue;
    if (to > from) found.push(stretch(from, to));
    from = to + 1;
  }
  return found;
}

/** What a position knows of the shading along the line of an outside clue. */
export class ShadedLine {
  readonly view: SetView;
  readonly name: string;
  readonly states: readonly number[];
  /** The runs that may still grow, and those that may not. */
  readonly growing: readonly Stretch[];
  readonly finished: readonly Stretch[];
  /** The spaces between unshaded cells that are not yet decided throughout. */
  readonly spaces: readonly Stretch[];

  constructor(
    private readonly position: Position,
    set: CellSet,
    readonly clue: Clue<unknown>,
  ) {
    const { place } = clue.layer;
    this.view = viewOf(position, set);
    this.name = `${isSide(place) && isAcross(place) ? "column" : "row"} ${clue.site + 1}`;
    const states = clue.cells.map((cell) => this.view.state(cell));
    this.states = states;
    const isUndecided = ({ from, to }: Stretch): boolean => states.slice(Math.max(0, from - 1), to + 1).includes(0);
    const runs = stretchesWhere(states, (state) => state > 0);
    this.growing = runs.filter(isUndecided);
    this.finished = runs.filter((run) => !this.growing.includes(run));
    this.spaces = stretchesWhere(states, (state) => state >= 0).filter(isUndecided);
  }

  cellsOf({ from, to }: Stretch): number[] {
    return this.clue.cells.slice(Math.max(0, from), Math.max(0, to));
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
      new DistinctList(gathered(all, (places) => this.cellsOf(places))).items.filter((cell) => view.isOpen(cell));
    return { marks: [...view.areIn(open(shaded)), ...view.areOut(open(unshaded))], argue };
  }

  breach(because: () => string, at = stretch(0, this.states.length)): Finding {
    return broken(() => ({ ...this.argument(because()), picture: { breaks: this.cellsOf(at) } }));
  }
}

export function endsOf({ from, to }: Stretch): Stretch[] {
  return [stretch(from - 1, from), stretch(to, to + 1)];
}

/** What some places for a run all cover, and the cells that end them all. */
export function overlapOf(line: ShadedLine, places: readonly Stretch[], because: () => string): Finding {
  const [from, to] = [places.map((place) => place.from), places.map((place) => place.to)];
  const shared = stretch(Math.max(...from), Math.min(...to));
  const whole = stretch(Math.min(...from), Math.max(...to));
  const ends = endsOf(shared).filter((_, end) => (end === 0 ? shared.from === whole.from : shared.to === whole.to));
  const asWay = (place: Stretch): Way => ({
    inside: line.cellsOf(place),
    outside: endsOf(place).flatMap((end) => line.cellsOf(end)),
  });
  return line.finding([shared], ends, () => ({
    ...line.argument(because()),
    picture: {
      groups: [line.cellsOf(whole)],
      fillings: places.length > 1 ? places.map((place) => factsOfWay(line.view, asWay(place))) : undefined,
    },
  }));
}
