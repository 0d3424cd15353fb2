import type { Board, Marks } from "../puzzle/board.js";
import { cellsOfSite } from "../puzzle/place.js";

export function differingCells(rival: Board, solution: Marks): number[] {
  const layers = rival.puzzle.genre.answer.layers.filter((layer) => !layer.derived);
  const cells = layers.flatMap((layer) =>
    rival
      .tokens(layer)
      .flatMap((token, site) => (token === solution[layer.name][site] ? [] : cellsOfSite(rival.grid, layer, site))),
  );
  return [...new Set(cells)];
}
