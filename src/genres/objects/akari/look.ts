import { symbol } from "../../../codecs/penpa-drawing.js";
import { onTier, rect, square, union } from "../../../drawing/shape.js";
import { type Figure, figureShapes } from "../../../looks/figure.js";
import { MARKED, UNDECIDED } from "../../../puzzle/board.js";
import type { DeclaredMarkLook } from "../../../puzzle/look.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Sightlines } from "./sightlines.js";

const bulb: Figure = {
  name: "light",
  parts: [
    { circle: 20, fill: "paper", stroke: "ink", weight: 7 },
    {
      path: "M0-32V-41M0 32V41M-32 0H-41M32 0H41M23-23 29-29M-23-23-29-29M23 23 29 29M-23 23-29 29",
      stroke: "ink",
      weight: 6,
    },
  ],
  sign: "☼",
  penpa: symbol("sun_moon", 3),
  penpaTool: ["akari", "akari", "3H"],
};

/** While the puzzle is being solved, a light tints the cells that it shines on. In a solution that would be all of them. */
export function lightLook(sightlines: (puzzle: Puzzle) => Sightlines): DeclaredMarkLook {
  return {
    kind: "figure",
    figures: { [MARKED]: bulb },
    draw({ board, layer, site, centre, paint }) {
      const { grid, puzzle } = board;
      const isUnderWay = board.once(bulb, () => board.tokens(layer).includes(UNDECIDED));
      const corridors = isUnderWay && sightlines(puzzle).isWhite(site) ? sightlines(puzzle).through(site) : [];
      const beams = corridors.map((cells) =>
        rect(union(cells.map((cell) => square(grid.x(cell), grid.y(cell), 1))), { fill: "gray" }),
      );
      return [...onTier("fill", beams), ...figureShapes(bulb, centre, paint)];
    },
    help: "Click to place a light; the right button marks a cell empty. The cells that are lit are tinted.",
  };
}
