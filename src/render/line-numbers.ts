import { type Box, centreOf, type Drawn, grown, union } from "../drawing/shape.js";
import { extentOf, text } from "../drawing/text.js";
import { isAcross, range, type Side } from "../puzzle/grid.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { labelRows } from "./guides.js";
import { beside } from "./layout.js";
import type { Scene } from "./scene.js";

const CLEAR_OF_FRAME = 0.1;
/** Any nearer, and a number would read as part of a clue. */
const CLEAR_OF_CLUES = 0.2;
/** Whatever reaches less far from the frame belongs to the grid. */
const OVERHANG = 0.3;
/** The numbers grow with the grid, so that they can be read where its cells are small. */
const NUMBERS_TO_A_WIDTH = 32;

/** How far the boxes that lie beside a frame reach out on one side. */
function reachOf(frame: Box, side: Side, boxes: readonly Box[]): number {
  const reaches = boxes.map((box) => {
    const { x, y } = centreOf(box);
    const [along, length] = isAcross(side) ? [x - frame.x, frame.width] : [y - frame.y, frame.height];
    if (along < 0 || along > length) return 0;
    return {
      left: frame.x - box.x,
      top: frame.y - box.y,
      right: box.x + box.width - frame.x - frame.width,
      bottom: box.y + box.height - frame.y - frame.height,
    }[side];
  });
  return reaches.reduce((most, reach) => Math.max(most, reach), CLEAR_OF_FRAME);
}

/** The numbers of the rows and columns, on sides without clues if there are any, and bounds with room for them. */
export function lineNumbers(puzzle: Puzzle, { layout, shapes, bounds }: Scene): { numbers: Drawn[]; bounds: Box } {
  const size = Math.min(0.7, Math.max(0.26, bounds.width / NUMBERS_TO_A_WIDTH));
  const frames = [...new Set([layout.grid, ...layout.sheets])];
  const rim = puzzle.genre.answer.layers.flatMap(({ name, place }) => (place === "rim" ? layout.marks[name] : []));
  const taken = frames.length > 1 ? [] : [...shapes.map(extentOf), ...rim];
  const numbersBeside = (frame: Box, usual: Side, opposite: Side): Drawn[] => {
    const isNumbered = labelRows(puzzle).some(([side, label]) => [usual, opposite].includes(side) && label(0) === "1");
    if (isNumbered) return [];
    const isFree = (side: Side): boolean => reachOf(frame, side, taken) < OVERHANG;
    const side = isFree(usual) || !isFree(opposite) ? usual : opposite;
    const from = reachOf(frame, side, taken) + (isFree(side) ? 0 : CLEAR_OF_CLUES);
    const depth = size * (isAcross(side) || frame.height < 10 ? 1.2 : 1.6);
    return range(isAcross(side) ? frame.width : frame.height).map((index) =>
      text(centreOf(beside(frame, side, index + 0.5, from, depth)), String(index + 1), size, { fill: "grid" }),
    );
  };
  const numbers = frames.flatMap((frame) => [
    ...numbersBeside(frame, "left", "right"),
    ...numbersBeside(frame, "top", "bottom"),
  ]);
  return { numbers, bounds: union([bounds, ...numbers.map((number) => grown(extentOf(number), 0.06))]) };
}
