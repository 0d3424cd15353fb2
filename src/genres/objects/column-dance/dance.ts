// A position as rows of circles, and the words for its columns.
import { MARKED, type MarkLayer } from "../../../puzzle/board.js";
import { columnLetter } from "../../../puzzle/cell-name.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { listed } from "../../../puzzle/listed.js";
import type { Group } from "../../../rules/line-contents.js";
import { type Fact, holding } from "../../../techniques/fact.js";
import type { Position } from "../../../techniques/position.js";

/** A row's circles, by their columns. */
export interface Row {
  readonly name: string;
  readonly number: number;
  readonly all: readonly number[];
  readonly kept: readonly number[];
  readonly open: readonly number[];
}

/** What every technique sees: the rows as they stand, and ways to state and draw things. */
export interface Dance {
  readonly rows: readonly Row[];
  /** The rows that have yet to keep a circle, and have a choice. */
  readonly undecided: readonly Row[];
  keep(columns: readonly number[]): Fact[];
  strike(columns: readonly number[]): Fact[];
  struckIn(...rows: Row[]): Fact[];
  circles(row: Row, columns?: readonly number[]): number[];
}

export function letters(columns: readonly number[], joint = "and"): string {
  return listed([...columns].sort((a, b) => a - b).map(columnLetter), joint);
}

export function columnsNamed(columns: readonly number[], joint = "and"): string {
  return `${columns.length > 1 && joint === "and" ? "columns" : "column"} ${letters(columns, joint)}`;
}

export function struck(columns: readonly number[]): string {
  return `${columnsNamed(columns)} must be removed`;
}

export function readDance(position: Position, removed: MarkLayer, circles: readonly Group[]): Dance {
  const { grid } = position;
  const rows = circles.map(({ name, cells }, y): Row => {
    const all = cells.map((cell) => grid.x(cell));
    const having = (token: string): number[] => all.filter((x) => position.token(removed, x) === token);
    return { name, number: y + 1, all, kept: having(NOTHING), open: having("") };
  });
  const strike = (columns: readonly number[]): Fact[] => columns.map((x) => holding(removed, x, MARKED));
  return {
    rows,
    undecided: rows.filter(({ kept, open }) => kept.length === 0 && open.length > 1),
    keep: (columns) => columns.map((x) => holding(removed, x, NOTHING)),
    strike,
    struckIn: (...some) => strike(some.flatMap(({ all }) => all.filter((x) => position.token(removed, x) === MARKED))),
    circles: (row, columns = row.open) => columns.map((x) => grid.at(x, row.number - 1)),
  };
}
