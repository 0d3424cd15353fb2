import { OFF } from "../../../puzzle/grid.js";
import type { Tally } from "../../../techniques/counts/tally.js";
import type { Fact } from "../../../techniques/fact.js";
import type { Position } from "../../../techniques/position.js";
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
const EXITS = [[], [0], [1], [0, 1]];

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

  /** The visits that fit what is known and take no more than `most` undecided cells. */
  visits(most = this.left): Visit[] {
    const { view, cells, sides } = this;
    const isIn = (cell: number | undefined): boolean => cell !== undefined && cell !== OFF && view.isIn(cell);
    const visits: Visit[] = [];
    for (let from = 0; from < cells.length; from++) {
      if (isIn(cells[from - 1])) continue;
      for (let to = from, taken = 0; to < cells.length && !view.isOut(cells[to]); to++) {
        if (view.isOpen(cells[to]) && ++taken > most) break;
        if (to > from + 1 && (!this.allows(to - 1, 2) || sides.some((side) => isIn(side[to - 1])))) break;
        if (isIn(cells[to + 1])) continue;
        for (const way of this.waysAlong(from, to)) visits.push({ ...way, from, to, taken });
      }
    }
    return visits;
  }

  private allows(at: number, neighbours: number): boolean {
    const [least, most] = bounds(this.cells[at], this.position.puzzle);
    return least <= neighbours && neighbours <= most;
  }

  private waysAlong(from: number, to: number): Way[] {
    const { view, cells, sides } = this;
    const exitsAt = (at: number): number[][] =>
      EXITS.filter(
        (exits) =>
          this.allows(at, exits.length + Number(from < to)) &&
          sides.every((side, index) =>
            exits.includes(index)
              ? side[at] !== OFF && !view.isOut(side[at])
              : side[at] === OFF || !view.isIn(side[at]),
          ),
      );
    const pairs = exitsAt(from).flatMap((first) => (from === to ? [first] : exitsAt(to)).map((last) => [first, last]));
    return pairs.flatMap(([first, last]) => {
      if (to === from + 1 && first.some((side) => last.includes(side))) return [];
      const exits = [...first.map((side) => sides[side][from]), ...last.map((side) => sides[side][to])];
      // Beside an end that the snake does not leave by, the next cell along would touch it at a corner.
      const flanks = sides.flatMap((side, index) =>
        side.slice(Math.max(0, from - Number(!first.includes(index))), to + 1 + Number(!last.includes(index))),
      );
      const outside = [cells[from - 1] ?? OFF, cells[to + 1] ?? OFF, ...flanks].filter(
        (cell) => cell !== OFF && !exits.includes(cell),
      );
      if (outside.some((cell) => view.isIn(cell))) return [];
      return { inside: [...cells.slice(from, to + 1), ...new Set(exits)], outside };
    });
  }
}
