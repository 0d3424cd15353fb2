import { FINE, rect, square } from "../../../drawing/shape.js";
import { text } from "../../../drawing/text.js";
import type { Tile } from "../../../drawing/tiles.js";
import { namedAid } from "../../../looks/names.js";
import { PENTOMINOES, polyominoOf } from "../../../puzzle/polyominoes.js";

function pentominoTile([letter, picture]: [string, string]): Tile {
  const [side, width, tallest] = [0.27, 0.81, 1.35];
  const rows = picture.split("/");
  const [left, top] = [(width - rows[0].length * side) / 2, tallest - rows.length * side];
  const squares = polyominoOf(picture).map(([x, y]) => square(left + x * side, top + y * side, side));
  const shapes = [
    ...squares.map((box) => rect(box, { fill: "gray", ...FINE })),
    text({ x: width / 2, y: tallest + 0.34 }, letter, 0.42, { bold: true }),
  ];
  return { width, height: tallest + 0.6, shapes, label: letter };
}

export const pentominoChart = namedAid("pentomino-chart", {
  panel: () => ({ gap: [0.3, 0.15], tiles: Object.entries(PENTOMINOES).map(pentominoTile) }),
});
