import type { Codec } from "../../../codecs/codec.js";
import { givenCells } from "../../../codecs/sections.js";
import { withoutUsualLabels } from "../../../looks/usual-labels.js";
import { PuzzleError } from "../../../puzzle/puzzle-error.js";

export const puzzlink: Codec = {
  names: ["sudoku"],
  restated: withoutUsualLabels,
  sections: [
    {
      write: givenCells.write,
      read(body, grid, earlier) {
        // At any other side, puzz.link draws boxes that have fewer cells than a row.
        if (grid.width === 6 || Number.isInteger(Math.sqrt(grid.width))) return givenCells.read(body, grid, earlier);
        throw new PuzzleError("puzz.link has the boxes of a Sudoku only if its side is 6 or a square number");
      },
    },
  ],
};
