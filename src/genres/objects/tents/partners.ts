// Who can still be paired with whom. The pairing is not marked, so it is worked out near the place in question.

import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { gathered } from "../../../puzzle/lists.js";
import type { CellSet } from "../../../rules/cell-set.js";
import type { Fact } from "../../../techniques/fact.js";
import type { Position } from "../../../techniques/position.js";
import { type SetView, viewOf } from "../../../techniques/set-view.js";

/** Cells that use up all the partners that they could have: there are as many of each. */
export interface Taken {
  readonly rivals: readonly number[];
  readonly partners: readonly number[];
}

const MOST_RIVALS = 40;
const NOTHING_TAKEN: Taken = { rivals: [], partners: [] };

type Beside = (cell: number) => readonly number[];

/** If rivals need every partner that `seeker` could have, those rivals and their partners. */
function takenFrom(seeker: number, partnersOf: Beside, rivalsFor: Beside): Taken | undefined {
  const own = partnersOf(seeker);
  if (own.length === 0) return NOTHING_TAKEN;
  if (own.some((partner) => rivalsFor(partner).every((rival) => rival === seeker))) return undefined;
  const rivals = new Set([seeker]);
  for (const rival of rivals) {
    if (rivals.size < MOST_RIVALS) for (const next of gathered(partnersOf(rival), rivalsFor)) rivals.add(next);
  }
  rivals.delete(seeker);
  const holders = new Map<number, number>();
  const serve = (cell: number, asked: Set<number>): boolean =>
    partnersOf(cell).some((partner) => {
      if (asked.has(partner)) return false;
      asked.add(partner);
      const holder = holders.get(partner);
      if (holder !== undefined && !serve(holder, asked)) return false;
      holders.set(partner, cell);
      return true;
    });
  for (const rival of rivals) serve(rival, new Set());
  const asked = new Set<number>();
  if (serve(seeker, asked)) return undefined;
  return { rivals: gathered([...asked], (partner) => holders.get(partner)), partners: [...asked] };
}

/** A tree whose tent is still to be placed, since the tents beside it, if any, are `taken` by other trees. */
export interface WaitingTree {
  readonly tree: number;
  readonly open: readonly number[];
  readonly taken: Taken;
}

export class Camp {
  readonly view: SetView;
  private readonly trees: readonly unknown[];

  constructor(
    private readonly position: Position,
    trees: ClueLayer,
    tents: CellSet,
  ) {
    this.view = viewOf(position, tents);
    this.trees = position.puzzle.values(trees);
  }

  isTree(cell: number): boolean {
    return this.trees[cell] !== undefined;
  }

  treesBeside(cell: number): number[] {
    return this.position.grid.neighbours[cell].filter((next) => this.isTree(next));
  }

  tentsBeside(cell: number): number[] {
    return this.position.grid.neighbours[cell].filter((next) => this.view.isIn(next));
  }

  openBeside(cell: number): number[] {
    return this.position.grid.neighbours[cell].filter((next) => this.view.isOpen(next));
  }

  /** The other tents that use up all the trees beside a cell, if they do. */
  treesTaken(cell: number): Taken | undefined {
    return takenFrom(
      cell,
      (tent) => this.treesBeside(tent),
      (tree) => this.tentsBeside(tree),
    );
  }

  waiting(tree: number): WaitingTree | undefined {
    const closedTrees = (tent: number): number[] =>
      this.treesBeside(tent).filter((other) => this.openBeside(other).length === 0);
    const taken = takenFrom(tree, (each) => this.tentsBeside(each), closedTrees);
    return taken && { tree, open: this.openBeside(tree), taken };
  }

  premisesOf(waiting: readonly WaitingTree[]): Fact[] {
    const trees = waiting.flatMap(({ tree, taken }) => [tree, ...taken.rivals]);
    const cells = new Set(trees.flatMap((tree) => this.position.grid.neighbours[tree]));
    return this.view.known([...cells].filter((cell) => !this.isTree(cell)));
  }
}
