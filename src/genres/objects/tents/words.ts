import { capitalised } from "../../../puzzle/listed.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import type { Taken, WaitingTree } from "./partners.js";

const MOST_NAMED = 3;

/** "the tree at r1c2", "the trees at r1c2 and r3c3" or "the 5 outlined trees". */
export function named({ puzzle }: Position, one: string, cells: readonly number[]): string {
  if (cells.length > MOST_NAMED) return `the ${cells.length} outlined ${one}s`;
  return `the ${one}${cells.length === 1 ? "" : "s"} at ${cellsNamed(puzzle, cells)}`;
}

export function pairsOf({ rivals, partners }: Taken): number[][] {
  return rivals.map((rival, at) => [rival, partners[at]]);
}

export function takenWords(position: Position, rival: string, partner: string, { rivals, partners }: Taken): string {
  const [takers, taken] = [named(position, rival, rivals), named(position, partner, partners)];
  return rivals.length === 1
    ? `${takers} can only pair with ${taken}`
    : `${takers} can only pair with ${taken}, and need them all`;
}

/** Says which tree is meant, after saying why the tents beside it are not its own. */
export function waitingWords(position: Position, { tree, taken }: WaitingTree): string {
  const name = named(position, "tree", [tree]);
  return taken.rivals.length === 0 ? name : `${takenWords(position, "tree", "tent", taken)}. ${capitalised(name)}`;
}
