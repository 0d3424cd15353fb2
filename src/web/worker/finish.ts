import { writePattern } from "../../format/pattern.js";
import { fulfil } from "../../generate/generate.js";
import { GRID } from "../../generate/theme.js";
import type { Marks } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { type Fields, type Puzzle, tokenAt } from "../../puzzle/puzzle.js";

/** What a setter has asked for besides the clues: the cells that are to get one, and a part of the solution. */
export interface Demands {
  readonly cells?: readonly number[];
  readonly marks?: Marks;
}

/** The draft's clues and more, proved unique. If any cell is marked, the new clues go in exactly the marked cells. */
export function finish(draft: Puzzle, { cells = [], marks }: Demands, seed: string): Fields {
  const { genre, grid } = draft;
  const held = grid.cells.filter((cell) => tokenAt(draft, GRID, cell) !== NOTHING);
  const pattern =
    cells.length > 0 ? writePattern({ size: [grid.width, grid.height], cells: [...cells, ...held] }) : undefined;
  return fulfil(genre, { from: draft, pattern, marks }, seed).fields;
}
