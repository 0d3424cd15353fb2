import { centreOf, FINE, rect, square, THIN } from "../../drawing/shape.js";
import type { Tile } from "../../drawing/tiles.js";
import { namedAid } from "../../looks/names.js";
import { ringListShapes } from "../../looks/ring-list-look.js";
import { COMPASS, STEP } from "../../puzzle/grid.js";

/** A clue, and a shading of its ring clockwise from north. */
const RINGS = [
  ["3", "###....."],
  ["1,4", "#.####.."],
  ["1,1,2", ".#.##..#"],
];

function ringTile([clue, shading]: readonly string[]): Tile {
  const side = 0.62;
  const whole = square(0, 0, 3 * side);
  const ring = COMPASS.map((direction, i) => {
    const [dx, dy] = STEP[direction];
    return rect(square((dx + 1) * side, (dy + 1) * side, side), {
      ...THIN,
      fill: shading[i] === "#" ? "shade" : "paper",
    });
  });
  return {
    ...whole,
    shapes: [...ring, rect(whole, FINE), ...ringListShapes(clue.split(","), centreOf(whole), "ink", side)],
  };
}

export const ringExamples = namedAid("ring-examples", {
  isExample: true,
  panel: () => ({ gap: [0.25, 0.25], tiles: RINGS.map(ringTile) }),
});
