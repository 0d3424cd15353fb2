import { dense } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { joinSides, splitSides } from "../../../codecs/fields.js";
import {
  cells,
  hasGivens,
  hasHoles,
  hiddenIsNone,
  holes,
  optional,
  outsideNumbers,
  regions,
  type Section,
} from "../../../codecs/sections.js";
import { inRows } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";

/** For each column and then each row, the minus and then the plus. */
const poleCounts: Section = {
  read(body, grid) {
    const counts = hiddenIsNone(outsideNumbers).read(body, 2 * (grid.width + grid.height));
    const [minus, plus] = [0, 1].map((pole) => inRows(counts, 2).map((pair) => pair[pole]));
    return {
      ...splitSides(grid, ["top-minus", "left-minus"], minus),
      ...splitSides(grid, ["top-plus", "left-plus"], plus),
    };
  },
  write(puzzle) {
    const plus = joinSides(puzzle, ["top-plus", "left-plus"]);
    return outsideNumbers.write(
      joinSides(puzzle, ["top-minus", "left-minus"]).flatMap((minus, line) => [minus, plus[line]]),
    );
  },
};

export const puzzlink: Codec = {
  names: ["magnets"],
  sections: [
    poleCounts,
    regions,
    ...optional((puzzle) => hasGivens(puzzle) || hasHoles(puzzle), cells(dense([NOTHING, "+", "-"], 3)), holes),
  ],
};
