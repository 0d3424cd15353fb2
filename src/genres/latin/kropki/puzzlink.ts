import { dense } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { MARKED } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { tokenAt } from "../../../puzzle/puzzle.js";

const COLOURS = ["white", "black"];
const packing = dense([NOTHING, ...COLOURS], 3);

export const puzzlink: Codec = {
  names: ["kropki"],
  sections: [
    {
      read(body, { edges }) {
        const dots = packing.read(body, edges.length);
        return Object.fromEntries(
          COLOURS.map((field) => [field, dots.map((dot) => (dot === field ? MARKED : NOTHING))]),
        );
      },
      write: (puzzle) =>
        packing.write(
          puzzle.grid.edges.map(
            (_, edge) => COLOURS.find((field) => tokenAt(puzzle, field, edge) === MARKED) ?? NOTHING,
          ),
        ),
    },
  ],
};
