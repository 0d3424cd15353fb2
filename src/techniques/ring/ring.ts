import { OFF } from "../../puzzle/grid.js";
import { listed } from "../../puzzle/listed.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { CellSet } from "../../rules/cell-set.js";
import type { RingClue, RingScope, RingTest } from "../../rules/ring-clues.js";
import type { Fact } from "../fact.js";
import type { Position } from "../position.js";
import { marksOfSet, type SetView, viewOf } from "../set-view.js";
import { sizeOf } from "../sums/digits.js";
import { arcsOf, beside, placesOf, WHOLE_RING } from "./bits.js";
import { type Meaning, meaningOf } from "./meaning.js";
import { cellsRound, ringName, type Ways } from "./ways.js";

/** How a genre's clues are read. */
export interface RingStyle {
  readonly set: CellSet;
  readonly fits: RingTest;
  /** Why a clue allows no run of a length, if that needs saying. It follows the clue's name. */
  bars?(clue: RingClue, length: number): string | undefined;
  /** What a clue comes to, to put in brackets after its name, if it does not mean what it shows. */
  gloss?(clue: RingClue, meaning: Meaning): string;
}

/** One clue and what is known round it. Sets of places, and ways, are bits. */
export class Ring implements Ways {
  readonly puzzle: Puzzle;
  readonly view: SetView;
  readonly cells: readonly number[];
  readonly noun: string;
  readonly meaning: Meaning;
  /** The places known to be in a run. */
  readonly inside: number = 0;
  /** The places known not to be, with those off the grid. */
  readonly outside: number = 0;
  readonly open: number;
  readonly ways: readonly number[];
  private tokens: readonly string[] | undefined;

  /** `applies` holds the facts by which the clue is known to apply, if it does not always. */
  constructor(
    position: Position,
    readonly scope: RingScope,
    readonly style: RingStyle,
    private readonly applies: readonly Fact[] = [],
  ) {
    this.puzzle = position.puzzle;
    this.view = viewOf(position, style.set);
    this.cells = cellsRound(this.puzzle, scope);
    this.noun = style.set.noun;
    this.meaning = meaningOf(style.fits, scope.clue.value);
    for (let place = 0; place < 8; place++) {
      const state = this.cells[place] === OFF ? -1 : this.view.state(this.cells[place]);
      if (state > 0) this.inside |= 1 << place;
      else if (state < 0) this.outside |= 1 << place;
    }
    this.open = WHOLE_RING & ~this.inside & ~this.outside;
    this.ways = this.meaning.ways.filter((way) => (way & ~this.open) === this.inside);
  }

  /** The places that are in a run or may be. */
  get room(): number {
    return this.inside | this.open;
  }

  /** Whether the clue can still be met, and has cells left to decide. */
  get isLive(): boolean {
    return this.open !== 0 && this.ways.length > 0;
  }

  /** The runs that can grow at neither end. */
  finishedRuns(): number[] {
    return arcsOf(this.inside).filter((run) => (beside(run) & this.open) === 0);
  }

  name(): string {
    const gloss = this.style.gloss?.(this.scope.clue.value, this.meaning);
    return ringName(this.puzzle, this.scope) + (gloss === undefined ? "" : ` (${gloss})`);
  }

  cellsAt(bits: number): number[] {
    return placesOf(bits)
      .map((place) => this.cells[place])
      .filter((cell) => cell !== OFF);
  }

  /** The cells by name. They are on the clue's own sheet, so that goes unsaid. */
  named(bits: number, joint = "and"): string {
    return listed(this.namesAt(bits), joint);
  }

  /** An unbroken stretch: "at r1c1", "from r1c1 to r1c3", or "clockwise from r1c1 to r3c2" if it turns a corner. */
  span(arc: number): string {
    if (arc === WHOLE_RING) return "all round it";
    const size = sizeOf(arc);
    const first = placesOf(arc).find((place) => !this.isInRun(arc, (place + 7) % 8)) ?? 0;
    if (size === 3 && first % 2 === 1) return `from ${this.namesAt(arc & beside(WHOLE_RING & ~arc)).join(" to ")}`;
    if (size <= 3) return `at ${this.named(arc)}`;
    return `clockwise from ${this.named(1 << first)} to ${this.named(1 << ((first + size - 1) % 8))}`;
  }

  /** Ends the sentence "if r2c3 were …". */
  word(isInside: boolean): string {
    const tokens = this.tokensThat(isInside);
    if (tokens.length === 1) return this.view.layer.describe(tokens[0]);
    return isInside ? "in a run" : "in no run";
  }

  isInRun(way: number, place: number): boolean {
    return ((way >> place) & 1) === 1;
  }

  tokenAt(way: number, place: number): string {
    this.tokens ??= [this.tokensThat(false)[0], this.tokensThat(true)[0]];
    return this.tokens[(way >> place) & 1];
  }

  facts(inside: number, outside: number): Fact[] {
    return [...this.view.areIn(this.cellsAt(inside)), ...this.view.areOut(this.cellsAt(outside))];
  }

  shared(ways: readonly number[]): Fact[] {
    const always = ways.reduce((bits, way) => bits & way, this.open);
    const never = ways.reduce((bits, way) => bits & ~way, this.open);
    return (always | never) === 0 ? [] : this.facts(always, never);
  }

  drawn(way: number): Fact[] {
    return this.facts(way, WHOLE_RING & ~way);
  }

  known(places = WHOLE_RING): Fact[] {
    return [...this.applies, ...this.facts(this.inside & places, this.outside & places)];
  }

  private namesAt(bits: number): string[] {
    const { grid } = this.puzzle;
    return this.cellsAt(bits)
      .sort((a, b) => a - b)
      .map((cell) => grid.name(cell % grid.size));
  }

  private tokensThat(isInside: boolean): string[] {
    const marks = marksOfSet(this.style.set);
    return this.view.layer.tokens(this.puzzle).filter((token) => marks?.has(token) === isInside);
  }
}
