// A set of digits is the bits of an integer, one for each digit that the layer offers and one more for an empty cell.
import type { MarkLayer } from "../../puzzle/board.js";
import { range } from "../../puzzle/grid.js";
import { NOTHING, readNumber } from "../../puzzle/kinds.js";
import { listed } from "../../puzzle/listed.js";
import { oncePer } from "../../puzzle/memo.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { type Fact, lacking } from "../fact.js";
import type { Position } from "../position.js";
import { numberList } from "../wording.js";
import { added } from "./arithmetic.js";

/** Every set is listed, which takes twice as long with each digit. */
const MOST_DIGITS = 12;

export function sizeOf(set: number): number {
  let size = 0;
  for (let left = set; left !== 0; left &= left - 1) size++;
  return size;
}

/** The sets of one that make up a set. */
export function membersOf(set: number): number[] {
  const members: number[] = [];
  for (let left = set; left !== 0; left &= left - 1) members.push(left & -left);
  return members;
}

export function unionOf(sets: readonly number[]): number {
  return sets.reduce((union, set) => union | set, 0);
}

export function commonTo(sets: readonly number[]): number {
  return sets.reduce((common, set) => common & set, sets[0] ?? 0);
}

/** Whether each cell can take a different digit of the set, given what each may hold. */
export function canShare(set: number, cells: readonly number[]): boolean {
  const takers: number[] = [];
  let tried = 0;
  const take = (at: number): boolean => {
    for (let free = cells[at] & set & ~tried; free !== 0; free &= ~tried) {
      const index = 31 - Math.clz32(free);
      tried |= 1 << index;
      if (takers[index] !== undefined && !take(takers[index])) continue;
      takers[index] = at;
      return true;
    }
    return false;
  };
  return cells.every((_, at) => {
    tried = 0;
    return take(at);
  });
}

/** The digits of a layer in one puzzle. */
export class Digits {
  readonly all: number;
  readonly empty: number;
  private readonly bits: ReadonlyMap<string, number>;
  private readonly bySum = new Map<number, number[]>();
  private readonly sums = [0];

  constructor(
    readonly layer: MarkLayer,
    private readonly tokens: readonly string[],
  ) {
    this.empty = 1 << tokens.length;
    this.all = this.empty - 1;
    this.bits = new Map([...tokens, NOTHING].map((token, index) => [token, 1 << index]));
    for (const token of tokens) this.sums.push(...this.sums.map((sum) => sum + Number(token)));
    const lowestFirst = (a: number, b: number): number => sizeOf(a) - sizeOf(b) || (a & (a ^ b) & -(a ^ b) ? -1 : 1);
    for (const set of range(this.all, 1).sort(lowestFirst)) {
      if (!this.bySum.get(this.sums[set])?.push(set)) this.bySum.set(this.sums[set], [set]);
    }
  }

  /** The sets that make a sum, the smallest first. */
  making(sum: number): readonly number[] {
    return this.bySum.get(sum) ?? [];
  }

  sumOf(set: number): number {
    return this.sums[set & this.all];
  }

  valuesOf(set: number): number[] {
    return this.tokensOf(set & this.all).map(Number);
  }

  tokensOf(set: number): string[] {
    return membersOf(set).map((bit) => this.tokens[31 - Math.clz32(bit)] ?? NOTHING);
  }

  /** The digit that is written in a cell, or else the empty set. */
  placedAt(position: Position, cell: number): number {
    return (this.bits.get(position.token(this.layer, cell)) ?? 0) & this.all;
  }

  candidatesAt(position: Position, cell: number): number {
    let set = 0;
    for (const token of position.candidates(this.layer, cell)) set |= this.bits.get(token) ?? 0;
    return set;
  }

  lackedBy(cell: number, set: number): Fact[] {
    return this.tokensOf(set).map((token) => lacking(this.layer, cell, token));
  }

  /** "1+2+4". */
  added(set: number): string {
    return this.valuesOf(set).join("+");
  }

  /** "1+2+4 = 7", or just "7" for one digit. */
  totalled(set: number): string {
    return added(this.valuesOf(set));
  }

  /** "1+4 or 2+3". */
  eitherSum(sets: readonly number[]): string {
    return listed(
      sets.map((set) => this.added(set)),
      "or",
    );
  }

  /** "1, 3 or 5 to 9". */
  either(set: number): string {
    return numberList(this.valuesOf(set));
  }
}

const digitsByLayer = oncePer((puzzle: Puzzle) =>
  oncePer((layer: MarkLayer) => {
    const tokens = layer.tokens(puzzle).filter((token) => token !== NOTHING);
    const fits = tokens.length <= MOST_DIGITS && tokens.every((token) => readNumber(token) !== undefined);
    return fits && !layer.open ? new Digits(layer, tokens) : undefined;
  }),
);

/** Undefined for a layer with too many numbers, or with other marks among them. */
export function digitsOf(puzzle: Puzzle, layer: MarkLayer): Digits | undefined {
  return digitsByLayer(puzzle)(layer);
}
