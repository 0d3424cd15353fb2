import type { ClueLayer } from "../puzzle/clue-layer.js";
import { OFF, range } from "../puzzle/grid.js";
import type { Kind } from "../puzzle/kinds.js";
import type { Model } from "../puzzle/model.js";
import { defineRule, type Rule } from "../puzzle/rule.js";
import { runLengths } from "../puzzle/shapes.js";
import { FALSE, type Lit } from "../sat/literal.js";
import type { CellSet } from "./cell-set.js";
import { TruthTable } from "./truth-table.js";

/** The parts of a clue that speaks of the runs round its cell: digits, and signs such as `?`. */
export type RingClue = readonly string[];

/** Whether a clue allows runs of these lengths, which are in ascending order. */
export type RingTest = (clue: RingClue, runs: readonly number[]) => boolean;

/** Digits and the given signs, with or without commas between. `0` stands alone, where it is allowed at all. */
export function ringList(signs: string, { zero = true } = {}): Kind<RingClue> {
  const allowed = `123456789${signs}`;
  return {
    look: { kind: "ring-list" },
    expects: `a clue such as 3 or 1,2${signs === "" ? "" : `, which may use ${[...signs].join(" ")}`}`,
    read(token) {
      if (token === "0") return zero ? [token] : undefined;
      const parts = token.toUpperCase().split(token.includes(",") ? "," : "");
      return parts.every((part) => part.length === 1 && allowed.includes(part)) ? parts : undefined;
    },
    write: (parts) => parts.join(","),
  };
}

/** The lengths of the runs in a circle of places, in ascending order. */
export function ringRuns(ring: readonly boolean[]): number[] {
  const gap = Math.max(0, ring.indexOf(false));
  return runLengths([...ring.slice(gap), ...ring.slice(0, gap)]).sort((a, b) => a - b);
}

/** The plain reading: a run for each part, of its length, or of any length for `?`. */
export const listsRuns: RingTest = (clue, runs) => {
  if (clue[0] === "0") return runs.length === 0;
  const rest = [...runs];
  for (const part of clue.filter((each) => each !== "?")) {
    if (!rest.includes(Number(part))) return false;
    rest.splice(rest.indexOf(Number(part)), 1);
  }
  return clue.length === runs.length;
};

const TABLES_KEPT = 1024;
const tables = new WeakMap<RingTest, Map<string, TruthTable>>();
let runsByBits: readonly (readonly number[])[] | undefined;

export function ringTable(fits: RingTest, clue: RingClue): TruthTable {
  const byClue = tables.get(fits) ?? new Map<string, TruthTable>();
  const key = clue.join();
  const known = byClue.get(key);
  if (known !== undefined) return known;
  runsByBits ??= range(256).map((bits) => ringRuns(range(8).map((place) => ((bits >> place) & 1) === 1)));
  const runs = runsByBits;
  const table = new TruthTable(8, (bits) => fits(clue, runs[bits]));
  if (byClue.size >= TABLES_KEPT) byClue.clear();
  tables.set(fits, byClue.set(key, table));
  return table;
}

/** The literals round a cell of the sheet that begins at `offset`. A place off the grid is false, and so ends a run. */
export function ringLits(model: Model, lits: readonly Lit[], cell: number, offset = 0): Lit[] {
  return model.grid.ring(cell).map((other) => (other === OFF ? FALSE : lits[offset + other]));
}

export function describeRuns(runs: readonly number[]): string {
  return runs.length === 0 ? "no run" : `runs of ${runs.join(",")}`;
}

/** Each clue speaks of the runs of a set round its cell. */
export function ringClues(set: CellSet, layer: ClueLayer<RingClue>, text: string, fits: RingTest = listsRuns): Rule {
  return defineRule({
    id: "ring-clue",
    text,
    scopes: (puzzle) =>
      puzzle.clues(layer).map((clue) => ({ cells: puzzle.grid.around(clue.site), layer, site: clue.site, clue })),
    says: ({ clue }, puzzle) => `${puzzle.nameOf(clue)} must fit the ${set.noun} round it`,
    check(board, { cells, clue }) {
      const runs = ringRuns(board.grid.ring(clue.site).map((cell) => cell !== OFF && set.on(board)[cell]));
      if (fits(clue.value, runs)) return undefined;
      const message = `${board.puzzle.nameOf(clue)} has ${describeRuns(runs)} of ${set.noun} round it`;
      return { message, cells: [clue.site, ...cells] };
    },
    encode: (model, { clue }) => ringTable(fits, clue.value).post(model, ringLits(model, set.lits(model), clue.site)),
  });
}
