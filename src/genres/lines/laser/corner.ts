import { OFF, range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { oncePer } from "../../../puzzle/memo.js";
import { whereIs } from "../../../puzzle/place.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Scope } from "../../../puzzle/rule.js";
import { type Fact, holding } from "../../../techniques/fact.js";
import type { Position } from "../../../techniques/position.js";
import { cornerColour, crossings, diagonal, entry, gateArm } from "./beam.js";
import { DIAGONAL_OF_ARM } from "./beam-look.js";

/** A corner of the colour that the beam keeps to. */
export interface Corner extends Scope {
  readonly corner: number;
  /** The cell of each arm, or `OFF`. */
  readonly arms: readonly number[];
  /** The sets of arms that the beam may use there, as bits. */
  readonly ways: readonly number[];
  readonly kind: "arrow" | "crossing" | "plain";
  /** "the top left corner of r2c3". */
  readonly name: string;
}

const ARMS = range(4);
const ALL_ARMS = 0b1111;
const STRAIGHT = [0b1001, 0b0110];
const BOUNCES = [0b0011, 0b1100, 0b0101, 0b1010];

export function isBounce(way: number): boolean {
  return BOUNCES.includes(way);
}

export function cellsOfWay({ arms }: Corner, way: number): number[] {
  return arms.filter((cell, arm) => cell !== OFF && way & (1 << arm));
}

export const cornersOf = oncePer((puzzle: Puzzle): readonly Corner[] => {
  const { grid } = puzzle;
  const colour = cornerColour(grid, puzzle.clues(entry)[0].site);
  return range((grid.width + 1) * (grid.height + 1)).flatMap((corner): Corner | [] => {
    if (cornerColour(grid, corner) !== colour) return [];
    const arms = grid.cellsAtCorner(corner);
    const gate = gateArm(puzzle, corner);
    const kind = gate !== undefined ? "arrow" : puzzle.values(crossings)[corner] ? "crossing" : "plain";
    const ways = gate !== undefined ? [1 << gate] : kind === "crossing" ? [ALL_ARMS] : [0, ...STRAIGHT, ...BOUNCES];
    return {
      corner,
      arms,
      kind,
      cells: arms.filter((cell) => cell !== OFF),
      ways: ways.filter((way) => ARMS.every((arm) => arms[arm] !== OFF || !(way & (1 << arm)))),
      name: whereIs(grid, entry, corner).replace(/^at /, ""),
    };
  });
});

/** The diagonal of a cell that joins two corners of the beam's colour. */
export function usableDiagonal(puzzle: Puzzle, cell: number): string {
  const { grid } = puzzle;
  const topLeft = grid.corner(grid.x(cell), grid.y(cell));
  return cornerColour(grid, topLeft) === cornerColour(grid, puzzle.clues(entry)[0].site) ? "N" : "Z";
}

export function unusableDiagonal(puzzle: Puzzle, cell: number): string {
  return usableDiagonal(puzzle, cell) === "N" ? "Z" : "N";
}

/** Whether the chessboard argument has been made for the cells. What builds on it waits until then. */
export function isColoured(position: Position, cells: readonly number[]): boolean {
  return cells.every((cell) => !position.can(diagonal, cell, unusableDiagonal(position.puzzle, cell)));
}

/** What a position knows of a corner: its arms that are used and those that are open, as bits, and the ways that fit. */
export function stateOf(position: Position, { arms, ways }: Corner): { used: number; open: number; fitting: number[] } {
  let [used, open] = [0, 0];
  for (const arm of ARMS) {
    if (arms[arm] === OFF || !position.can(diagonal, arms[arm], DIAGONAL_OF_ARM[arm])) continue;
    if (position.token(diagonal, arms[arm]) === "") open |= 1 << arm;
    else used |= 1 << arm;
  }
  return { used, open, fitting: ways.filter((way) => (way & ~open) === used) };
}

/** The marks that all of some ways share. */
export function sharedBy({ arms }: Corner, ways: readonly number[]): Fact[] {
  return ARMS.flatMap((arm) => {
    const using = ways.filter((way) => way & (1 << arm)).length;
    if (arms[arm] === OFF || (using > 0 && using < ways.length)) return [];
    return holding(diagonal, arms[arm], using > 0 ? DIAGONAL_OF_ARM[arm] : NOTHING);
  });
}

export function knownRound(position: Position, corners: readonly Corner[]): Fact[] {
  return position.known(diagonal, [...new Set(corners.flatMap(({ cells }) => cells))]);
}
