import type { ClueLayer } from "../puzzle/clue-layer.js";
import { type Grid, OFF, range } from "../puzzle/grid.js";
import type { Kind } from "../puzzle/kinds.js";
import { oncePer } from "../puzzle/memo.js";
import type { Model } from "../puzzle/model.js";
import type { Clue, Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Rule, type Scope } from "../puzzle/rule.js";
import { runLengths } from "../puzzle/shapes.js";
import { FALSE, type Lit } from "../sat/literal.js";
import { Ring, type RingStyle } from "../techniques/ring/ring.js";
import { ringTechniques } from "../techniques/ring/techniques.js";
import type { RingReader } from "../techniques/ring/ways.js";
import { marksOfSet } from "../techniques/set-view.js";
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
    expects: `a clue such as 3 or 1,2${signs === "" ? "" : `, which may use ${[...signs].join(" ")}`}${zero ? "" : ", but not 0"}`,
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

/** The signs that stand for one run, the choosiest first, so that taking any run that fits is never a mistake. */
const SIGNS: Readonly<Record<string, (run: number) => boolean>> = {
  O: (run) => run % 2 === 1,
  E: (run) => run % 2 === 0,
  "?": () => true,
  "*": () => true,
};

/** The plain reading: a run for each part. `O` is an odd run, `E` an even one, `?` any, and `*` one or more. */
export const listsRuns: RingTest = (clue, runs) => {
  if (clue[0] === "0") return runs.length === 0;
  const order = Object.keys(SIGNS);
  const rest = [...runs];
  for (const part of [...clue].sort((a, b) => order.indexOf(a) - order.indexOf(b))) {
    const taken = rest.findIndex(SIGNS[part] ?? ((run) => run === Number(part)));
    if (taken < 0) return false;
    rest.splice(taken, 1);
  }
  return rest.length === 0 || clue.includes("*");
};

/** The clue that states these runs outright. */
export function plainClue(runs: readonly number[]): RingClue {
  return runs.length === 0 ? ["0"] : runs.map(String);
}

/** The runs of the cells round `cell` that are `inside`. */
export function runsRound(grid: Grid, cell: number, inside: (cell: number) => boolean): number[] {
  return ringRuns(grid.ring(cell).map((other) => other !== OFF && inside(other)));
}

/** Every list of runs that a ring can hold, shortest first. */
export function allRingRuns(): readonly (readonly number[])[] {
  return ringPatterns().lists;
}

const fillingsByShape = new Map<number, ReadonlyMap<string, readonly number[]>>();

/** For each plain clue that fits round a cell, by its token, the ways in which it does, as bits. */
export function ringFillings(grid: Grid, cell: number): ReadonlyMap<string, readonly number[]> {
  const offGrid = grid.ring(cell).reduce((bits, other, place) => (other === OFF ? bits | (1 << place) : bits), 0);
  const known = fillingsByShape.get(offGrid);
  if (known !== undefined) return known;
  const { lists, listOf } = ringPatterns();
  const fillings = new Map<string, number[]>();
  for (const bits of range(256).filter((each) => (each & offGrid) === 0)) {
    const token = plainClue(lists[listOf[bits]]).join();
    fillings.set(token, [...(fillings.get(token) ?? []), bits]);
  }
  fillingsByShape.set(offGrid, fillings);
  return fillings;
}

let patterns: { lists: readonly (readonly number[])[]; listOf: readonly number[] } | undefined;

/** The lists of runs, and for each of the 256 ways to fill a ring the index of its list. */
function ringPatterns(): NonNullable<typeof patterns> {
  if (patterns !== undefined) return patterns;
  const keys = range(256).map((bits) => ringRuns(range(8).map((place) => ((bits >> place) & 1) === 1)).join(""));
  const distinct = [...new Set(keys)].sort((a, b) => Number(a) - Number(b));
  patterns = { lists: distinct.map((key) => [...key].map(Number)), listOf: keys.map((key) => distinct.indexOf(key)) };
  return patterns;
}

/** One clue as a scope: it speaks of the cells round it. */
export interface RingScope extends Scope {
  readonly clue: Clue<RingClue>;
  /** Where its sheet begins, if the puzzle has several. */
  readonly offset?: number;
}

export function ringScopes(puzzle: Puzzle, layer: ClueLayer<RingClue>): RingScope[] {
  return puzzle.clues(layer).map((clue) => ({ cells: puzzle.grid.around(clue.site), layer, site: clue.site, clue }));
}

const TABLES_KEPT = 1024;
const tables = new WeakMap<RingTest, Map<string, TruthTable>>();

export function ringTable(fits: RingTest, clue: RingClue): TruthTable {
  const byClue = tables.get(fits) ?? new Map<string, TruthTable>();
  const key = clue.join();
  const known = byClue.get(key);
  if (known !== undefined) return known;
  const { lists, listOf } = ringPatterns();
  const allowed = lists.map((runs) => fits(clue, runs));
  const table = new TruthTable(8, (bits) => allowed[listOf[bits]]);
  if (byClue.size >= TABLES_KEPT) byClue.clear();
  tables.set(fits, byClue.set(key, table));
  return table;
}

/** The literals round a cell of the sheet that begins at `offset`. A place off the grid is false, and so ends a run. */
export function ringLits(model: Model, lits: readonly Lit[], cell: number, offset = 0): Lit[] {
  const ring = model.grid.ring(cell);
  for (let place = 0; place < 8; place++) ring[place] = ring[place] === OFF ? FALSE : lits[offset + ring[place]];
  return ring;
}

export function describeRuns(runs: readonly number[]): string {
  return runs.length === 0 ? "no run" : `${runs.length === 1 ? "a run" : "runs"} of ${runs.join(",")}`;
}

interface RingReading extends Pick<RingStyle, "bars" | "gloss"> {
  readonly fits?: RingTest;
  /** Follows the clue's name in a hint. */
  readonly must?: string;
}

/** How techniques read the clues of `ringClues`. */
export function ringReader(set: CellSet, layer: ClueLayer<RingClue>, reading: RingReading = {}): RingReader<Ring> {
  const style = { ...reading, set, fits: reading.fits ?? listsRuns };
  return { scopes: (puzzle) => ringScopes(puzzle, layer), read: (position, scope) => new Ring(position, scope, style) };
}

/** Each clue speaks of the runs of a set round its cell. */
export function ringClues(set: CellSet, layer: ClueLayer<RingClue>, text: string, reading: RingReading = {}): Rule {
  const { fits = listsRuns, must = `must fit the ${set.noun} round it` } = reading;
  const tableOf = oncePer((clue: RingClue) => ringTable(fits, clue));
  return defineRule({
    id: "ring-clue",
    text,
    techniques: marksOfSet(set) && ringTechniques(ringReader(set, layer, reading), set.noun, fits === listsRuns),
    scopes: (puzzle) => ringScopes(puzzle, layer),
    says: ({ clue }, puzzle) => `${puzzle.nameOf(clue)} ${must}`,
    check(board, { cells, clue }) {
      const runs = runsRound(board.grid, clue.site, (cell) => set.on(board)[cell]);
      if (fits(clue.value, runs)) return undefined;
      const message = `${board.puzzle.nameOf(clue)} has ${describeRuns(runs)} of ${set.noun} round it`;
      return { message, cells: [clue.site, ...cells] };
    },
    encode: (model, { clue }) => tableOf(clue.value).post(model, ringLits(model, set.lits(model), clue.site)),
  });
}
