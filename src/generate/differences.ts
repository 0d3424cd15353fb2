import type { Board, Marks } from "../puzzle/board.js";
import { gathered } from "../puzzle/lists.js";
import { cellsOfSite } from "../puzzle/place.js";

export function differingCells(rival: Board, solution: Marks): number[] {
  const layers = rival.puzzle.genre.answer.layers.filter((layer) => !layer.derived);
  const cells = gathered(layers, (layer) => {
    const own = solution[layer.name];
    return gathered(rival.tokens(layer), (token, site) =>
      token === own[site] ? undefined : cellsOfSite(rival.grid, layer, site),
    );
  });
  return [...new Set(cells)];
}
