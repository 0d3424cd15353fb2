import { counted } from "../../../puzzle/counted.js";
import type { Grid } from "../../../puzzle/grid.js";
import type { Model } from "../../../puzzle/model.js";
import { defineLemma, wholeGrid } from "../../../puzzle/rule.js";
import { pick } from "../../../rules/cell-set.js";
import { lineBeside } from "../../../rules/line-contents.js";
import { ruledOutBy, sideTotals, totalsAgree } from "../../../rules/miscounts.js";
import { placementsOf } from "../../../rules/placements.js";
import type { Lit } from "../../../sat/literal.js";
import type { Inference, Propagator } from "../../../sat/propagator.js";
import { fleetSize, lengthsOf, ship, totals } from "./clues.js";
import { bank } from "./rules.js";

export const totalsMatchFleet = totalsAgree((puzzle) => [
  { name: "the cells of the fleet", parts: lengthsOf(puzzle) },
  ...sideTotals(puzzle, totals, ({ value }) => value),
]);

export function isTooLarge(lengths: readonly number[], { width, height }: Grid): boolean {
  const total = (of: (length: number) => number): number => lengths.reduce((sum, length) => sum + of(length), 0);
  return (
    lengths.some((length) => length > Math.max(width, height)) ||
    // With the water below and to the right of it, a ship takes two cells for each of its own, and two more.
    total((length) => 2 * (length + 1)) > (width + 1) * (height + 1) ||
    // No two ships share one of the 2x2 blocks that the grid is cut into.
    total((length) => Math.ceil(length / 2)) > Math.ceil(width / 2) * Math.ceil(height / 2)
  );
}

export const fleetFits = ruledOutBy("fleet-fits", (puzzle) =>
  isTooLarge(lengthsOf(puzzle), puzzle.grid) ? "the fleet does not fit in the grid" : undefined,
);

/** Where a ship may lie along a line: from one position up to, but not including, another. */
interface Berth {
  readonly lit: Lit;
  readonly from: number;
  readonly to: number;
}

function berthsOf(model: Model): Record<"rows" | "columns", Berth[][]> {
  const { grid } = model;
  const [rows, columns] = [grid.rows, grid.columns].map((lines) => lines.map((): Berth[] => []));
  for (const { lit, cells } of placementsOf(bank, model).all) {
    if (cells.length === 1) continue;
    const [x, y] = [grid.x(cells[0]), grid.y(cells[0])];
    if (grid.y(cells[1]) === y) rows[y].push({ lit, from: x, to: x + cells.length });
    else columns[x].push({ lit, from: y, to: y + cells.length });
  }
  return { rows, columns };
}

/** No ship lies along a line where it would bring more cells than the line's number has to spare. */
class ShipsFitLine implements Propagator {
  readonly cost = 0;

  constructor(
    private readonly cells: readonly Lit[],
    private readonly berths: readonly Berth[],
    private readonly total: number,
  ) {}

  attach(watch: (lit: Lit) => void): void {
    for (const lit of this.cells) watch(lit);
  }

  propagate(state: Inference): boolean {
    const { cells } = this;
    const values = state.values;
    const before = [0];
    for (let at = 0; at < cells.length; at++) before.push(before[at] + (values[cells[at]] > 0 ? 1 : 0));
    for (const { lit, from, to } of this.berths) {
      const elsewhere = before[cells.length] - before[to] + before[from];
      if (values[lit] < 0 || elsewhere + to - from <= this.total) continue;
      const causes = cells.filter((cell, at) => values[cell] > 0 && (at < from || at >= to));
      if (!state.deduce(lit ^ 1, causes.slice(0, Math.max(0, this.total + 1 - to + from)))) return false;
    }
    return true;
  }
}

export const shipsFitLines = defineLemma({
  id: "ships-fit-lines",
  scopes: (puzzle) => puzzle.clues(totals),
  says: (clue) => `${lineBeside(clue)} has room for only ${counted(clue.value, "ship cell")}`,
  encode(model, { cells, value, layer, site }) {
    const berths = model.once(berthsOf, berthsOf)[layer.place === "top" ? "columns" : "rows"][site];
    model.add(new ShipsFitLine(pick(model.marked(ship), cells), berths, value));
  },
});

export const cellsOfFleet = defineLemma({
  id: "fleet-size",
  forHardPuzzles: true,
  scopes: wholeGrid,
  says: (_, puzzle) => `the fleet covers exactly ${fleetSize(puzzle)} cells`,
  encode: (model) => model.count(model.marked(ship), fleetSize(model.puzzle)),
});

/**
 * Clause learning cannot subtract the lines with numbers from the whole fleet. This reads numbers that its scopes do not
 * name, but it has no scope in the recipe's drafts, where every line has a number.
 */
export const restOfFleet = defineLemma({
  id: "rest-of-fleet",
  forHardPuzzles: true,
  scopes: (puzzle) =>
    totals.flatMap((side) => {
      const clues = puzzle.clues(side);
      const numbered = new Set(clues.flatMap(({ cells }) => cells));
      const cells = puzzle.grid.cells.filter((cell) => !numbered.has(cell));
      const rest = clues.reduce((left, { value }) => left - value, fleetSize(puzzle));
      return cells.length === 0 ? [] : [{ cells, lines: side.place === "top" ? "columns" : "rows", rest }];
    }),
  says: ({ lines, rest }) => `the ${lines} with no number hold the other ${counted(rest, "cell")} of the fleet`,
  encode: (model, { cells, rest }) => model.count(pick(model.marked(ship), cells), rest),
});
