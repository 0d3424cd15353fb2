import type { MarkLayer } from "../../puzzle/board.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Group } from "../../rules/line-contents.js";
import { type Fact, holding, lacking } from "../fact.js";
import type { Position } from "../position.js";

/** Groups of cells in which no token comes twice. */
export interface DistinctGroups {
  readonly layer: MarkLayer;
  /** What a token is called: "digit". */
  readonly one: string;
  /** A token that any number of cells may hold. */
  readonly repeatable?: string;
  groups(puzzle: Puzzle): readonly Group[];
  /** The tokens that a group must hold, if it holds just those. */
  required(puzzle: Puzzle, group: Group): readonly string[];
  /** The cells that must differ from a cell though they share no group with it. */
  alsoDiffers?(puzzle: Puzzle, cell: number): readonly number[];
}

function groupsByCell(puzzle: Puzzle, rule: DistinctGroups): Map<number, Group[]> {
  const byCell = new Map<number, Group[]>();
  for (const group of rule.groups(puzzle)) {
    for (const cell of group.cells) byCell.set(cell, [...(byCell.get(cell) ?? []), group]);
  }
  return byCell;
}

function indexOf(
  puzzle: Puzzle,
  rule: DistinctGroups,
): { byCell: Map<number, Group[]>; known: Map<number, Set<number>> } {
  return puzzle.once(rule, () => ({ byCell: groupsByCell(puzzle, rule), known: new Map<number, Set<number>>() }));
}

export function groupsAt(puzzle: Puzzle, rule: DistinctGroups, cell: number): readonly Group[] {
  return indexOf(puzzle, rule).byCell.get(cell) ?? [];
}

/** The cells that must differ from a cell. */
export function peersOf(puzzle: Puzzle, rule: DistinctGroups, cell: number): ReadonlySet<number> {
  const { known } = indexOf(puzzle, rule);
  let peers = known.get(cell);
  if (peers === undefined) {
    const inGroups = groupsAt(puzzle, rule, cell).flatMap(({ cells }) => cells);
    peers = new Set([...inGroups, ...(rule.alsoDiffers?.(puzzle, cell) ?? [])]);
    peers.delete(cell);
    known.set(cell, peers);
  }
  return peers;
}

/** The open cells that may hold the token and must differ from every one of `cells`. */
export function rivalsOf(position: Position, rule: DistinctGroups, cells: readonly number[], token: string): number[] {
  const [first, ...others] = cells.map((cell) => peersOf(position.puzzle, rule, cell));
  const shared = [...first].filter((cell) => others.every((peers) => peers.has(cell)));
  return placesFor(position, rule.layer, openCells(position, rule.layer, shared), token);
}

export function openCells(position: Position, layer: MarkLayer, cells: readonly number[]): number[] {
  return cells.filter((cell) => position.token(layer, cell) === "");
}

export function holdersOf(position: Position, layer: MarkLayer, cells: readonly number[], token: string): number[] {
  return cells.filter((cell) => position.token(layer, cell) === token);
}

export function placesFor(position: Position, layer: MarkLayer, cells: readonly number[], token: string): number[] {
  return cells.filter((cell) => position.can(layer, cell, token));
}

/** The tokens that a group must hold and does not hold yet. */
export function missingFrom(position: Position, rule: DistinctGroups, group: Group): string[] {
  const required = rule.required(position.puzzle, group);
  if (required.length === 0) return [];
  const placed = group.cells.map((cell) => position.token(rule.layer, cell));
  return required.filter((token) => !placed.includes(token));
}

/** As premises: why those of the cells that cannot hold the token cannot. */
export function barredFrom(position: Position, layer: MarkLayer, cells: readonly number[], token: string): Fact[] {
  return cells
    .filter((cell) => !position.can(layer, cell, token))
    .map((cell) => {
      const mark = position.token(layer, cell);
      return mark === "" ? lacking(layer, cell, token) : holding(layer, cell, mark);
    });
}

/** As a conclusion: the cells lose those of the tokens that they still have. */
export function struck(
  position: Position,
  layer: MarkLayer,
  cells: readonly number[],
  tokens: readonly string[],
): Fact[] {
  const marks: Fact[] = [];
  for (const token of tokens)
    for (const cell of cells) if (position.can(layer, cell, token)) marks.push(lacking(layer, cell, token));
  return marks;
}

export function allHolding(layer: MarkLayer, cells: readonly number[], token: string): Fact[] {
  return cells.map((cell) => holding(layer, cell, token));
}
