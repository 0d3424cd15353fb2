import { entriesOf, GREEN_LINE, sheetCentre } from "../../../codecs/penpa-tools.js";
import { towards } from "../../../drawing/arrow.js";
import { type Drawn, line, WEIGHT } from "../../../drawing/shape.js";
import type { MarkSpot } from "../../../looks/mark-look.js";
import { namedMarkLook } from "../../../looks/names.js";

/** The diagonal that reaches a corner from each of `grid.cellsAtCorner`. */
export const DIAGONAL_OF_ARM = ["N", "Z", "Z", "N"];

/** A diagonal, and the mirrors at its ends. Each mirror comes with the later of its two cells. */
function drawDiagonal({ page, board, layer, site: cell, paint }: MarkSpot): Drawn[] {
  const { grid } = board;
  const tokens = board.tokens(layer);
  const [x, y, rise] = [grid.x(cell), grid.y(cell), tokens[cell] === "Z" ? 1 : 0];
  const ends = [
    { x, y: y + rise },
    { x: x + 1, y: y + 1 - rise },
  ];
  const mirrors = ends.flatMap((end) => {
    const corner = grid.corner(end.x, end.y);
    const cells = grid.cellsAtCorner(corner);
    const arms = [0, 1, 2, 3].filter((arm) => tokens[cells[arm]] === DIAGONAL_OF_ARM[arm]);
    const turns = arms.length === 2 && arms[0] + arms[1] !== 3;
    if (!turns || cells[arms[1]] !== cell || page.clueAt("corner", corner) !== undefined) return [];
    const level = arms[1] - arms[0] === 1;
    const middle = towards(end, level ? "s" : "e", arms[0] === 0 ? 0.11 : -0.11);
    const bar = [-0.3, 0.3].map((distance) => towards(middle, level ? "e" : "s", distance));
    return [line(bar, { stroke: paint, weight: 0.19, ends: "flat" })];
  });
  return [line(ends, { stroke: paint, weight: WEIGHT.figure }), ...mirrors];
}

export const beamLook = namedMarkLook("diagonal", {
  draw: drawDiagonal,
  overhang: 0.25,
  sign: (token) => (token === "N" ? "╲" : "╱"),
  help: "Drag from corner to corner, or click a cell; the right button marks it empty.",
  drag(press, layer) {
    if (press.button === "other") return undefined;
    return press.byCorners((from, to) => {
      const turn = (to.x - from.x) * (to.y - from.y);
      const cell = press.pen.puzzle.grid.at(Math.min(from.x, to.x), Math.min(from.y, to.y));
      if (Math.abs(turn) === 1) press.paint(layer, cell, turn > 0 ? "N" : "Z");
    });
  },
  penpa({ puzzle }, layer) {
    const entries = entriesOf(layer, (token, cell) => {
      const [[x, y], slant] = [sheetCentre(puzzle, cell), token === "N" ? 1 : -1];
      return {
        at: [
          [x - slant, y - 1],
          [x + slant, y + 1],
        ],
        value: "1",
      };
    });
    return [{ mode: ["lineE", "2", GREEN_LINE], list: "loopedge", entries }];
  },
});
