import { type Board, type Marks, UNDECIDED } from "../puzzle/board.js";
import { cellsOfSite } from "../puzzle/place.js";

/** A solution's marks but for those within `radius` of a cell, so that `workshop.complete` draws that patch afresh. */
export function rubbedOutNear(solved: Board, centre: number, radius: number): Marks {
  const { grid, puzzle } = solved;
  const isNear = (cell: number): boolean =>
    Math.max(Math.abs(grid.x(cell) - grid.x(centre)), Math.abs(grid.y(cell) - grid.y(centre))) <= radius;
  return Object.fromEntries(
    puzzle.genre.answer.layers.map((layer) => [
      layer.name,
      solved.tokens(layer).map((token, site) => (cellsOfSite(grid, layer, site).every(isNear) ? UNDECIDED : token)),
    ]),
  );
}
