// Where each missing number can be, going by the numbers that are written.

import { range } from "../../../../puzzle/grid.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import { stepsApart } from "../../../../puzzle/shapes.js";
import { surroundings } from "../../../../rules/touching.js";
import { type Fact, holding, lacking } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { lastNumber, numbers } from "../cells.js";

/** A written number that a gap starts from or leads to. */
export interface Anchor {
  readonly number: number;
  readonly cell: number;
}

/** Consecutive numbers that are all missing. */
export interface Gap {
  /** Two, or one at an end of the path, or none if nothing is written. */
  readonly anchors: readonly Anchor[];
  /** In order, away from the first anchor. */
  readonly numbers: readonly number[];
  /** The written cells that a route could use if they were open. */
  readonly obstacles: readonly number[];
  /** The pencil notes that rule out what would be within reach. */
  readonly notes: readonly Fact[];
}

export interface Survey {
  readonly last: number;
  readonly open: readonly number[];
  /** By cell, the cells that it touches. */
  readonly around: readonly (readonly number[])[];
  /** By cell, its number, or 0. */
  readonly written: readonly number[];
  /** By number, the cell that holds it or the open cells that may. */
  readonly places: readonly (readonly number[])[];
  /** By open cell, the numbers that it may hold. */
  readonly reachers: readonly (readonly number[])[];
  readonly gaps: readonly Gap[];
  /** By missing number. */
  readonly gapOf: readonly Gap[];
  /** Two written numbers that are equal, or consecutive but apart. */
  readonly clash?: readonly [number, number];
}

class Surveyor implements Survey {
  readonly last: number;
  readonly open: number[] = [];
  readonly around: readonly (readonly number[])[];
  readonly written: number[] = [];
  readonly places: number[][];
  readonly reachers: number[][];
  readonly gaps: Gap[] = [];
  readonly gapOf: Gap[] = [];
  clash?: readonly [number, number];
  private readonly isOpen: boolean[] = [];

  constructor(private readonly position: Position) {
    const { puzzle, grid } = position;
    this.last = lastNumber(puzzle);
    this.around = surroundings(puzzle).map(({ around }) => around);
    this.places = range(this.last + 2).map(() => []);
    this.reachers = grid.cells.map(() => []);
    for (const cell of grid.cells) this.read(cell);
    const anchors = this.places.flatMap(([cell], number) => (cell === undefined ? [] : { number, cell }));
    for (let at = 0; at <= anchors.length; at++) this.span(anchors[at - 1], anchors[at]);
  }

  private read(cell: number): void {
    const token = this.position.token(numbers, cell);
    const number = token === NOTHING ? 0 : Number(token);
    this.written.push(number);
    this.isOpen.push(token === "");
    if (token === "") this.open.push(cell);
    else if (number > 0 && this.places[number]?.push(cell) > 1) this.clash ??= [this.places[number][0], cell];
  }

  private span(low: Anchor | undefined, high: Anchor | undefined): void {
    const { grid } = this.position;
    const first = (low?.number ?? 0) + 1;
    const missing = range((high?.number ?? this.last + 1) - first, first);
    if (missing.length === 0) {
      if (low && high && stepsApart(grid, low.cell, high.cell) > 1) this.clash ??= [low.cell, high.cell];
      return;
    }
    const anchors = [low ?? [], high ?? []].flat();
    const obstacles: number[] = [];
    const notes: Fact[] = [];
    const gap = { anchors, numbers: low ? missing : missing.reverse(), obstacles, notes };
    const [from, to] = anchors.map(({ cell }, at) => this.stepsFrom(cell, anchors[1 - at]?.cell, missing.length));
    for (const cell of from?.keys() ?? this.open) {
      if (!this.isOpen[cell]) {
        if (this.written[cell] > 0) obstacles.push(cell);
        continue;
      }
      const latest = missing.length - (to === undefined ? 1 : (to.get(cell) ?? Infinity));
      for (let at = (from?.get(cell) ?? 1) - 1; at <= latest; at++) {
        const number = gap.numbers[at];
        if (this.position.can(numbers, cell, String(number))) {
          this.places[number].push(cell);
          this.reachers[cell].push(number);
        } else notes.push(lacking(numbers, cell, String(number)));
      }
    }
    this.gaps.push(gap);
    for (const number of missing) this.gapOf[number] = gap;
  }

  /** The fewest steps over open cells to each cell that a route of `length` cells could enter on its way to `goal`. */
  private stepsFrom(start: number, goal: number | undefined, length: number): Map<number, number> {
    const steps = new Map([[start, 0]]);
    for (const [cell, taken] of steps) {
      if (taken > 0 && !this.isOpen[cell]) continue;
      for (const next of this.around[cell]) {
        const still = goal === undefined ? 1 : stepsApart(this.position.grid, next, goal);
        if (taken + still <= length && !steps.has(next)) steps.set(next, taken + 1);
      }
    }
    return steps;
  }
}

export function surveyOf(position: Position): Survey {
  return position.once(surveyOf, () => new Surveyor(position));
}

/** Whether something can be written, or is seen to be wrong, from the reach of the numbers alone. */
export function hasPlainMove(position: Position): boolean {
  return position.once(hasPlainMove, () => {
    const { clash, gaps, places, open, reachers } = surveyOf(position);
    const isSettled = (gap: Gap): boolean => gap.numbers.some((number) => places[number].length <= 1);
    return clash !== undefined || gaps.some(isSettled) || open.some((cell) => reachers[cell].length <= 1);
  });
}

export function writtenAt({ written }: Survey, cells: readonly number[]): Fact[] {
  return cells.flatMap((cell) => (written[cell] > 0 ? holding(numbers, cell, String(written[cell])) : []));
}

/** As premises: why the numbers of a gap have no other places. */
export function reachOf(survey: Survey, { anchors, obstacles, notes }: Gap): Fact[] {
  return [...writtenAt(survey, [...anchors.map(({ cell }) => cell), ...obstacles]), ...notes];
}

/** As premises: why some cells can hold no other numbers. That takes every number that is written. */
export function reachersOf(survey: Survey, cells: readonly number[]): Fact[] {
  const notes = survey.gaps.flatMap((gap) => gap.notes.filter(({ site }) => cells.includes(site)));
  return [...writtenAt(survey, [...survey.written.keys()]), ...notes];
}

/** "from the 12 to the 16", "from the 5 down to 1". */
export function gapName({ anchors: [first, second], numbers: missing }: Gap): string {
  const end = missing[missing.length - 1];
  if (first === undefined) return "through the grid";
  return `from the ${first.number} ${second ? `to the ${second.number}` : `${end < first.number ? "down" : "up"} to ${end}`}`;
}
