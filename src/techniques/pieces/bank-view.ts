import type { Grid } from "../../puzzle/grid.js";
import { oncePer } from "../../puzzle/memo.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { wholeGrid } from "../../puzzle/rule.js";
import { groupsOf } from "../../puzzle/shapes.js";
import type { CellSet } from "../../rules/cell-set.js";
import { cellsBeside } from "../areas/flood.js";
import type { Fact } from "../fact.js";
import { cellsNamed } from "../names.js";
import type { Position } from "../position.js";
import { type SetView, viewOf } from "../set-view.js";
import { defineTechnique, type Finding, type Technique } from "../technique.js";
import { fewObstacles } from "./obstacles.js";

/** Equal pieces of a bank, and every place in the grid where one could lie. */
export interface Kind {
  /** Such as "3-cell ship". */
  readonly name: string;
  readonly count: number;
  readonly size: number;
  readonly places: readonly (readonly number[])[];
}

export interface Bank {
  /** The word for a piece, such as "ship". */
  readonly one: string;
  readonly covered: CellSet;
  kinds(puzzle: Puzzle): readonly Kind[];
}

export interface Spot {
  readonly kind: Kind;
  readonly cells: readonly number[];
  /** The cells that share a side with it. */
  readonly round: readonly number[];
}

/** Some covered cells that are joined, and are not yet closed in as a piece. */
export interface Begun {
  readonly cells: readonly number[];
  /** The places of the missing pieces that it may still become. */
  readonly ways: readonly Spot[];
}

const spotsOf = oncePer((bank: Bank) =>
  oncePer((puzzle: Puzzle): ReadonlyMap<Kind, readonly Spot[]> => {
    const spotsFor = (kind: Kind): Spot[] =>
      kind.places.map((cells) => ({ kind, cells, round: cellsBeside(puzzle.grid, cells) }));
    return new Map(bank.kinds(puzzle).map((kind) => [kind, spotsFor(kind)]));
  }),
);

/** What a position knows of the places for a bank's pieces. */
export class BankView {
  readonly grid: Grid;
  readonly set: SetView;
  readonly states: readonly number[];
  readonly kinds: readonly Kind[];
  /** The pieces that are closed in. */
  readonly finished: Spot[] = [];
  /** The places that are left for the missing pieces. */
  readonly free: readonly Spot[];
  readonly begun: readonly Begun[];
  private readonly spots: ReadonlyMap<Kind, readonly Spot[]>;
  private readonly byCell: Spot[][];

  constructor(
    private readonly position: Position,
    readonly bank: Bank,
  ) {
    const { grid, puzzle } = position;
    this.grid = grid;
    this.set = viewOf(position, bank.covered);
    this.states = grid.cells.map((cell) => this.set.state(cell));
    this.spots = spotsOf(bank)(puzzle);
    this.kinds = [...this.spots.keys()];
    const fitting: Spot[] = [];
    for (const spots of this.spots.values()) {
      for (const spot of spots) if (this.fits(spot)) (this.isDecided(spot) ? this.finished : fitting).push(spot);
    }
    const { missingKinds } = this;
    this.free = fitting.filter(({ kind }) => missingKinds.includes(kind));
    this.byCell = grid.cells.map(() => []);
    for (const spot of this.free) for (const cell of spot.cells) this.byCell[cell].push(spot);
    this.begun = groupsOf(grid.neighbours, (cell) => this.states[cell] > 0)
      .filter(([first]) => !this.finished.some(({ cells }) => cells.includes(first)))
      .map((cells) => ({ cells, ways: this.over(cells[0]) }));
  }

  get missingKinds(): Kind[] {
    return this.kinds.filter((kind) => this.missing(kind) > 0);
  }

  /** How many of a kind are not yet finished. */
  missing(kind: Kind): number {
    return this.finished.reduce((left, spot) => left - Number(spot.kind === kind), kind.count);
  }

  /** The free places that cover a cell. */
  over(cell: number): readonly Spot[] {
    return this.byCell[cell];
  }

  /** Such as "the ship at r1c1 and r1c2". */
  nameOf({ cells }: Pick<Begun, "cells">): string {
    return `the ${this.bank.one} at ${cellsNamed(this.position.puzzle, cells)}`;
  }

  /** The kinds that would fit over some of the cells, were they not all placed. */
  usedUpOver(cells: readonly number[]): Kind[] {
    const wouldFit = (spot: Spot): boolean => spot.cells.some((cell) => cells.includes(cell)) && this.fits(spot);
    return this.kinds.filter((kind) => this.missing(kind) <= 0 && this.spots.get(kind)?.some(wouldFit));
  }

  /** As premises: that the finished pieces of some kinds lie where they do. */
  placed(kinds: readonly Kind[]): Fact[] {
    const spots = this.finished.filter(({ kind }) => kinds.includes(kind));
    return this.set.known(spots.flatMap(({ cells, round }) => [...cells, ...round]));
  }

  /** As premises: why no piece but those of `over` can cover any of the cells. */
  whyOnlyOver(cells: readonly number[]): Fact[] {
    const spots = [...this.spots.values()].flat().filter((spot) => spot.cells.some((cell) => cells.includes(cell)));
    return [...this.obstacles(spots), ...this.placed(this.usedUpOver(cells))];
  }

  /** As premises: that a piece has begun, and can go on only in its ways. */
  whyOnlyWays({ cells }: Begun): Fact[] {
    return [...this.set.areIn(cells), ...this.whyOnlyOver([cells[0]])];
  }

  /** As premises: why a kind has no places but its free and its finished ones. */
  whyOnlyPlaces(kind: Kind): Fact[] {
    return this.obstacles(this.spots.get(kind) ?? []);
  }

  private fits({ cells, round }: Spot): boolean {
    const { states } = this;
    for (let at = 0; at < cells.length; at++) if (states[cells[at]] < 0) return false;
    for (let at = 0; at < round.length; at++) if (states[round[at]] > 0) return false;
    return true;
  }

  private isDecided({ cells, round }: Spot): boolean {
    return cells.every((cell) => this.states[cell] !== 0) && round.every((cell) => this.states[cell] !== 0);
  }

  /** Why those of the spots that do not fit do not. */
  private obstacles(spots: readonly Spot[]): Fact[] {
    const { set, states } = this;
    const blocking = ({ cells, round }: Spot): number[] => [
      ...cells.filter((cell) => states[cell] < 0),
      ...round.filter((cell) => states[cell] > 0),
    ];
    const firstFacts = spots.map((spot) => blocking(spot).map((cell) => set.known([cell])[0]));
    return set.known(fewObstacles(firstFacts).map(({ site }) => site));
  }
}

export function bankViewOf(position: Position, bank: Bank): BankView {
  return position.once(bank, () => new BankView(position, bank));
}

/** A technique that looks at the whole bank at once. */
export function onBank(
  bank: Bank,
  lesson: Pick<Technique, "id" | "name" | "text" | "cost">,
  find: (view: BankView) => readonly Finding[],
): Technique {
  return defineTechnique({ ...lesson, scopes: wholeGrid, find: (position) => find(bankViewOf(position, bank)) });
}
