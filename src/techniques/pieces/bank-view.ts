import { oncePer } from "../../puzzle/memo.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { CellSet } from "../../rules/cell-set.js";
import { cellsBeside } from "../areas/flood.js";
import type { Fact } from "../fact.js";
import type { Position } from "../position.js";
import { type SetView, viewOf } from "../set-view.js";
import { fewObstacles } from "./obstacles.js";

/** Equal pieces of a bank, and every place in the grid where one could lie. */
export interface Kind {
  /** Such as "3-cell ship". */
  readonly name: string;
  readonly count: number;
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

interface Spots {
  readonly byKind: ReadonlyMap<Kind, readonly Spot[]>;
  readonly byCell: readonly (readonly Spot[])[];
}

const spotsOf = oncePer((bank: Bank) =>
  oncePer((puzzle: Puzzle): Spots => {
    const { grid } = puzzle;
    const spotsFor = (kind: Kind): Spot[] =>
      kind.places.map((cells) => ({ kind, cells, round: cellsBeside(grid, cells) }));
    const byKind = new Map(bank.kinds(puzzle).map((kind) => [kind, spotsFor(kind)]));
    const byCell = grid.cells.map((): Spot[] => []);
    for (const spot of [...byKind.values()].flat()) for (const cell of spot.cells) byCell[cell].push(spot);
    return { byKind, byCell };
  }),
);

/** What a position knows of the places for a bank's pieces. */
export class BankView {
  readonly set: SetView;
  readonly spots: Spots;

  constructor(
    private readonly position: Position,
    bank: Bank,
  ) {
    this.set = viewOf(position, bank.covered);
    this.spots = spotsOf(bank)(position.puzzle);
  }

  fits({ cells, round }: Spot): boolean {
    return !cells.some((cell) => this.set.isOut(cell)) && !round.some((cell) => this.set.isIn(cell));
  }

  isFinished({ cells, round }: Spot): boolean {
    return cells.every((cell) => this.set.isIn(cell)) && round.every((cell) => this.set.isOut(cell));
  }

  ofKind(kind: Kind): readonly Spot[] {
    return this.spots.byKind.get(kind) ?? [];
  }

  finished(kind: Kind): readonly Spot[] {
    return this.position.once(kind, () => this.ofKind(kind).filter((spot) => this.isFinished(spot)));
  }

  isUsedUp(kind: Kind): boolean {
    return this.finished(kind).length >= kind.count;
  }

  /** The facts that pieces lie at the spots, as a conclusion or as premises. */
  lying(spots: readonly Spot[]): Fact[] {
    return spots.flatMap(({ cells, round }) => [...this.set.areIn(cells), ...this.set.areOut(round)]);
  }

  /** As premises: why those of the spots that do not fit do not. */
  obstacles(spots: readonly Spot[]): Fact[] {
    const { set } = this;
    const blocking = ({ cells, round }: Spot): number[] => [
      ...cells.filter((cell) => set.isOut(cell)),
      ...round.filter((cell) => set.isIn(cell)),
    ];
    const firstFacts = spots.map((spot) => blocking(spot).map((cell) => set.known([cell])[0]));
    return set.known(fewObstacles(firstFacts).map(({ site }) => site));
  }
}
