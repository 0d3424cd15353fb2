import { OFF } from "../../../puzzle/grid.js";
import type { Tally } from "../../../techniques/counts/tally.js";
import type { Fact } from "../../../techniques/fact.js";
import type { Position } from "../../../techniques/position.js";
import { recalling } from "../../../techniques/recall.js";
import { type SetView, viewOf } from "../../../techniques/set-view.js";
import type { Way } from "../../../techniques/shading/ways.js";
import { body, bounds } from "./rules.js";

/** The snake enters a line, runs along it from place `from` to place `to`, and leaves it. */
export interface Visit extends Way {
  readonly from: number;
  readonly to: number;
  /** How many undecided cells of the line it takes. */
  readonly taken: number;
}

/** The sides by which the snake may leave a cell of a line. */
type Exits = readonly number[];
const EXITS: readonly Exits[] = [[], [0], [1], [0, 1]];

const recalledVisits = recalling<readonly Visit[]>();

/** What a position knows of a counted line and the two lines beside it. */
export class CountedLine {
  readonly view: SetView;
  readonly name: string;
  readonly cells: readonly number[];
  /** How many more snake cells it needs. */
  readonly left: number;
  readonly sides: readonly (readonly number[])[];

  constructor(
    private readonly position: Position,
    readonly tally: Tally,
  ) {
    const { grid } = position;
    const { cells } = tally;
    this.view = viewOf(position, body);
    this.name = tally.name;
    this.cells = cells;
    this.left = tally.wanted - cells.filter((cell) => this.view.isIn(cell)).length;
    const directions = tally.layer?.place === "top" ? (["w", "e"] as const) : (["n", "s"] as const);
    this.sides = directions.map((direction) => cells.map((cell) => grid.step(cell, direction)));
  }

  /** Such as "row 3 has 2 of its 5 cells left". */
  get budget(): string {
    const { left, tally } = this;
    if (left === tally.wanted) return `${this.name} holds only ${left === 1 ? "1 snake cell" : `${left} snake cells`}`;
    return `${this.name} has ${left} of its ${tally.wanted} snake cells left to place`;
  }

  /** As premises: all that is known of the line, and of the cells beside it from one place to another. */
  premises(from = 0, to = this.cells.length): Fact[] {
    const beside = this.sides.flatMap((side) => side.slice(Math.max(0, from), to + 1));
    const own = this.cells.filter((cell, at) => this.view.isIn(cell) || (from <= at && at <= to));
    return this.view.known([...own, ...beside.filter((cell) => cell !== OFF)]);
  }

  /** The visits that fit what is known and take no more undecided cells than the line has left, by their first place. */
  visits(): readonly Visit[] {
    const { view, cells, sides } = this;
    let state = "";
    for (const line of [cells, ...sides]) for (const cell of line) if (cell !== OFF) state += view.state(cell) + 1;
    return recalledVisits(this.tally, state, () => this.listVisits());
  }

  private listVisits(): Visit[] {
    const { view, cells, sides, left } = this;
    const visits: Visit[] = [];
    const lastExits = cells.map((_, at) => this.exitsAt(at, 1));
    for (let from = 0; from < cells.length; from++) {
      if (this.isIn(cells[from - 1])) continue;
      for (let to = from, taken = 0; to < cells.length && !view.isOut(cells[to]); to++) {
        if (view.isOpen(cells[to]) && ++taken > left) break;
        if (to > from + 1 && (!this.allows(to - 1, 2) || sides.some((side) => this.isIn(side[to - 1])))) break;
        if (this.isIn(cells[to + 1])) continue;
        for (const first of from === to ? this.exitsAt(from, 0) : lastExits[from]) {
          for (const last of from === to ? [first] : lastExits[to]) {
            const way = this.wayAlong(from, to, first, last);
            if (way !== undefined) visits.push({ inside: way.inside, outside: way.outside, from, to, taken });
          }
        }
      }
    }
    return visits;
  }

  private isIn(cell: number = OFF): boolean {
    return cell !== OFF && this.view.isIn(cell);
  }

  private allows(at: number, neighbours: number): boolean {
    const [least, most] = bounds(this.cells[at], this.position.puzzle);
    return least <= neighbours && neighbours <= most;
  }

  /** The ways to leave a place that has so many neighbours `along` the line. */
  private exitsAt(at: number, along: number): Exits[] {
    const agrees = (cell: number, isExit: boolean): boolean =>
      isExit ? cell !== OFF && !this.view.isOut(cell) : !this.isIn(cell);
    return EXITS.filter(
      (exits) =>
        this.allows(at, exits.length + along) &&
        this.sides.every((side, index) => agrees(side[at], exits.includes(index))),
    );
  }

  private wayAlong(from: number, to: number, first: Exits, last: Exits): Way | undefined {
    const { cells, sides } = this;
    if (to === from + 1 && first.some((side) => last.includes(side))) return undefined;
    const inside = cells.slice(from, to + 1);
    for (const side of first) inside.push(sides[side][from]);
    if (from < to) for (const side of last) inside.push(sides[side][to]);
    const outside: number[] = [];
    if (from > 0) outside.push(cells[from - 1]);
    if (to + 1 < cells.length) outside.push(cells[to + 1]);
    for (let index = 0; index < sides.length; index++) {
      // Beside an end that the snake does not leave by, the next cell along would touch it at a corner.
      const start = Math.max(0, first.includes(index) ? from + 1 : from - 1);
      const end = Math.min(cells.length - 1, last.includes(index) ? to - 1 : to + 1);
      for (let at = start; at <= end; at++) if (sides[index][at] !== OFF) outside.push(sides[index][at]);
    }
    return outside.some((cell) => this.isIn(cell)) ? undefined : { inside, outside };
  }
}
