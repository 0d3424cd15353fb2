import { OFF } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { type RingClue, type RingScope, ringScopes } from "../../../rules/ring-clues.js";
import { type Fact, holding, lacking } from "../../../techniques/fact.js";
import type { Position } from "../../../techniques/position.js";
import { beside, PLACES, WHOLE_RING } from "../../../techniques/ring/bits.js";
import { total } from "../../../techniques/ring/meaning.js";
import { cellsRound, type RingReader, type Ways } from "../../../techniques/ring/ways.js";
import { clues, fill } from "./layers.js";

/** A way holds four bits for each place: its digit, or 0 if it is empty. */
function digitAt(way: number, place: number): number {
  return (way >>> (4 * place)) & 15;
}

function tokenOf(digit: number): string {
  return digit === 0 ? NOTHING : String(digit);
}

/** The places of a way that hold a digit, as bits. */
export function placesWith(way: number, digit: number): number {
  return PLACES.reduce((bits, place) => (digitAt(way, place) === digit ? bits | (1 << place) : bits), 0);
}

export function digitsOf(clue: RingClue): number[] {
  return clue.map(Number).filter((digit) => digit > 0);
}

function withRun(way: number, digit: number, first: number): number[] {
  const places = PLACES.slice(0, digit).map((step) => (first + step) % 8);
  const run = places.reduce((bits, place) => bits | (1 << place), 0);
  if ((run & ~placesWith(way, 0)) !== 0 || (beside(run) & placesWith(way, digit)) !== 0) return [];
  return [places.reduce((code, place) => code | (digit << (4 * place)), way)];
}

const waysByRuns = new Map<string, readonly number[]>();

/** Every way to lay some runs round a cell. */
export function waysToLay(runs: readonly number[]): readonly number[] {
  if (total(runs) > 8) return [];
  const key = [...runs].sort().join();
  const ways =
    waysByRuns.get(key) ??
    runs.reduce<number[]>(
      (laid, digit) => [...new Set(laid.flatMap((way) => PLACES.flatMap((first) => withRun(way, digit, first))))],
      [0],
    );
  waysByRuns.set(key, ways);
  return ways;
}

/** One clue and what may stand round it. Sets of places are bits. */
export class DigitRing implements Ways {
  readonly noun = "filled cells";
  readonly puzzle: Puzzle;
  readonly cells: readonly number[];
  readonly runs: readonly number[];
  readonly ways: readonly number[];
  /** By digit, or 0 for an empty cell: the places that may hold it, and those that do. */
  readonly may = new Uint8Array(10);
  readonly holds = new Uint8Array(10);

  constructor(
    private readonly position: Position,
    readonly scope: RingScope,
  ) {
    this.puzzle = position.puzzle;
    this.cells = cellsRound(this.puzzle, scope);
    this.runs = digitsOf(scope.clue.value);
    for (const digit of new Set([0, ...this.runs])) {
      const token = tokenOf(digit);
      this.may[digit] = this.placesWhere((cell) => position.can(fill, cell, token), digit === 0);
      this.holds[digit] = this.placesWhere((cell) => position.token(fill, cell) === token, digit === 0);
    }
    this.ways = waysToLay(this.runs).filter((way) =>
      PLACES.every((place) => (this.may[digitAt(way, place)] >> place) & 1),
    );
  }

  name(): string {
    return this.puzzle.nameOf(this.scope.clue);
  }

  cellsAt(bits: number): number[] {
    return this.cells.filter((cell, place) => cell !== OFF && (bits >> place) & 1);
  }

  isInRun(way: number, place: number): boolean {
    return digitAt(way, place) > 0;
  }

  tokenAt(way: number, place: number): string {
    return tokenOf(digitAt(way, place));
  }

  /** That some places hold a digit, and that others do not. */
  facts(digit: number, holders: number, others = 0): Fact[] {
    return [
      ...this.cellsAt(holders).map((cell) => holding(fill, cell, tokenOf(digit))),
      ...this.cellsAt(others).map((cell) => lacking(fill, cell, tokenOf(digit))),
    ];
  }

  /** It notes that a cell is filled, but not which digits it lacks: those notes would crowd out the marks. */
  shared(ways: readonly number[]): Fact[] {
    return PLACES.flatMap((place) => {
      const cell = this.cells[place];
      if (cell === OFF || this.position.token(fill, cell) !== "") return [];
      const digit = digitAt(ways[0], place);
      if (ways.every((way) => digitAt(way, place) === digit)) return this.facts(digit, 1 << place);
      return ways.every((way) => this.isInRun(way, place)) ? this.facts(0, 0, this.may[0] & (1 << place)) : [];
    });
  }

  drawn(way: number): Fact[] {
    return PLACES.flatMap((place) => this.facts(digitAt(way, place), 1 << place));
  }

  known(): Fact[] {
    const own = [0, ...this.runs].map(tokenOf);
    return this.position
      .known(fill, this.cellsAt(WHOLE_RING))
      .filter(({ holds, token }) => holds || own.includes(token));
  }

  private placesWhere(test: (cell: number) => boolean, offGrid: boolean): number {
    return this.cells.reduce(
      (bits, cell, place) => ((cell === OFF ? offGrid : test(cell)) ? bits | (1 << place) : bits),
      0,
    );
  }
}

export const digitRings: RingReader<DigitRing> = {
  scopes: (puzzle) => ringScopes(puzzle, clues),
  read: (position, scope) => new DigitRing(position, scope),
};
