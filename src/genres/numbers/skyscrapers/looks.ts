import { centredArrow } from "../../../drawing/arrow.js";
import { type Drawn, FINE, rect } from "../../../drawing/shape.js";
import { text } from "../../../drawing/text.js";
import type { Tile } from "../../../drawing/tiles.js";
import { namedAid } from "../../../looks/names.js";

const SKYLINE = [2, 1, 4, 5, 3];

/** A row of buildings from the side, with the number seen from each end. */
function skylineTile(): Tile {
  const [side, storey, end] = [0.52, 0.24, 1.15];
  const ground = Math.max(...SKYLINE) * storey;
  const width = SKYLINE.length * side + 2 * end;
  const seen = (heights: number[]): number =>
    heights.filter((own, i) => own === Math.max(...heights.slice(0, i + 1))).length;
  const buildings = SKYLINE.flatMap((height, i): Drawn[] => [
    rect(
      { x: end + i * side + 0.06, y: ground - height * storey, width: side - 0.12, height: height * storey },
      { fill: "gray", ...FINE },
    ),
    text({ x: end + (i + 0.5) * side, y: ground + 0.28 }, String(height), 0.38),
  ]);
  const eye = (x: number, sign: number, count: number): Drawn[] => [
    text({ x: x + sign * 0.2, y: ground - 0.25 }, String(count), 0.48, { bold: true }),
    ...centredArrow({ x: x + sign * 0.72, y: ground - 0.25 }, sign > 0 ? "e" : "w", 0.48, {
      paint: "ink",
      weight: 0.04,
      head: 0.18,
    }),
  ];
  const shapes = [...buildings, ...eye(0, 1, seen(SKYLINE)), ...eye(width, -1, seen([...SKYLINE].reverse()))];
  return { width, height: ground + 0.5, shapes };
}

export const skylineExamples = namedAid("skyline-examples", {
  isExample: true,
  panel: () => ({ gap: [0, 0], tiles: [skylineTile()] }),
});
