import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import type { Grid } from "../../../puzzle/grid.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { groupByNode } from "../../../puzzle/shapes.js";

/** The white cells of a row or column from one black cell, or the frame, to the next. They all see each other. */
export type Corridor = readonly number[];

function corridorsIn(lines: readonly (readonly number[])[], isBlack: Uint8Array): Corridor[] {
  const corridors: Corridor[] = [];
  for (const line of lines) {
    for (let at = 0, first = 0; at <= line.length; at++) {
      if (at < line.length && isBlack[line[at]] === 0) continue;
      if (at > first) corridors.push(line.slice(first, at));
      first = at + 1;
    }
  }
  return corridors;
}

/** Which white cells see each other. */
export class Sightlines {
  readonly white: readonly number[];
  readonly corridors: readonly Corridor[];
  private readonly across: readonly (Corridor | undefined)[];
  private readonly down: readonly (Corridor | undefined)[];

  constructor(grid: Grid, black: Iterable<number>) {
    const isBlack = new Uint8Array(grid.size);
    for (const cell of black) isBlack[cell] = 1;
    const [across, down] = [corridorsIn(grid.rows, isBlack), corridorsIn(grid.columns, isBlack)];
    this.white = grid.cells.filter((cell) => isBlack[cell] === 0);
    this.corridors = across.concat(down);
    this.across = groupByNode(across);
    this.down = groupByNode(down);
  }

  isWhite(cell: number): boolean {
    return this.across[cell] !== undefined;
  }

  /** A cell's corridor across and its corridor down. Those of a black cell are empty. */
  through(cell: number): [Corridor, Corridor] {
    return [this.across[cell] ?? [], this.down[cell] ?? []];
  }

  /** The other cells that a light in a cell shines on. */
  seenFrom(cell: number): number[] {
    const [across, down] = this.through(cell);
    return across.concat(down).filter((other) => other !== cell);
  }

  sees(cell: number, other: number): boolean {
    return cell !== other && (this.across[cell] === this.across[other] || this.down[cell] === this.down[other]);
  }
}

export function sightlinesOf(blackCells: readonly ClueLayer[]): (puzzle: Puzzle) => Sightlines {
  return oncePer(
    (puzzle) =>
      new Sightlines(
        puzzle.grid,
        puzzle.clues(blackCells).map(({ site }) => site),
      ),
  );
}
