import { entriesOf, LINE, sheetCentre } from "../../../codecs/penpa-tools.js";
import { arrow, towards } from "../../../drawing/arrow.js";
import { type Drawn, line } from "../../../drawing/shape.js";
import { arrowSign } from "../../../looks/arrow-looks.js";
import type { MarkSpot } from "../../../looks/mark-look.js";
import { namedMarkLook } from "../../../looks/names.js";
import { UNDECIDED } from "../../../puzzle/board.js";
import { type Direction, directionOf, OFF, ORTHOGONAL, opposite } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";

function drawRay({ board, layer, site: cell, centre, paint }: MarkSpot): Drawn[] {
  const tokens = board.tokens(layer);
  const direction = directionOf(tokens[cell]);
  if (direction === undefined) return [];
  const weight = 0.08;
  // Pieces overlap a little, so that no seam shows between them.
  const goesOn = tokens[board.grid.step(cell, opposite(direction))] === direction;
  const tail = towards(centre, direction, goesOn ? -0.55 : -0.5);
  return tokens[board.grid.step(cell, direction)] === direction
    ? [line([tail, towards(centre, direction, 0.5)], { stroke: paint, weight, ends: "flat" })]
    : arrow(tail, towards(centre, direction, 0.28), { paint, weight, head: 0.34 });
}

export const rayLook = namedMarkLook("ray", {
  draw: drawRay,
  sign: arrowSign,
  help: "Drag away from a number to draw its arrow; the right button rubs out.",
  cycle: (tokens, button) => (button === "other" ? [] : tokens.filter((token) => token !== NOTHING)),
  drag: (press, layer) =>
    press.byCells((from, to) => {
      const way = ORTHOGONAL.find((each) => press.pen.puzzle.grid.step(from, each) === to);
      if (way !== undefined) press.paint(layer, to, way);
    }),
  dragByKey({ pen, site, direction }, layer) {
    const next = pen.puzzle.grid.step(site, direction);
    if (next !== OFF) pen.setMark(layer, next, pen.mark(layer, next) === direction ? UNDECIDED : direction);
    return 1;
  },
  penpa({ puzzle }, layer) {
    const entries = entriesOf(layer, (token, cell) => {
      const before = puzzle.grid.step(cell, opposite(token as Direction));
      return { at: [sheetCentre(puzzle, cell), sheetCentre(puzzle, before)], value: "1" };
    });
    return [{ ...LINE, entries, note: "Draw each arrow as a line from its clue." }];
  },
});
