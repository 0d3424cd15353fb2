import { towards } from "../drawing/arrow.js";
import type { Layout } from "../drawing/layout.js";
import { type Box, centreOf, circle, type Drawn, moved, onTier, polygon, type Shape } from "../drawing/shape.js";
import { text } from "../drawing/text.js";
import { aidsOf } from "../looks/look-of.js";
import { isAcross, range, type Side } from "../puzzle/grid.js";
import { type KeyMarks, keyStyleOf, readCellName } from "../puzzle/key.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { beside, type Margins, spareRoom } from "./layout.js";

const LABEL_DEPTH = 0.62;
const POINTER_DEPTH = 0.7;
/** A block arrow that points right, as steps along and across it. */
// biome-ignore format: a table
const POINTER = [[-0.27, -0.09], [-0.02, -0.09], [-0.02, -0.24], [0.27, 0], [-0.02, 0.24], [-0.02, 0.09], [-0.27, 0.09]];

export function labelRows(puzzle: Puzzle): [Side, (index: number) => string][] {
  const number = (index: number): string => String(index + 1);
  const rows = aidsOf(puzzle.genre).flatMap(
    ({ labels }) => labels?.sides.map((side): [Side, (index: number) => string] => [side, labels.of]) ?? [],
  );
  if (keyStyleOf(puzzle).numbersColumns) rows.push(["top", number]);
  return rows;
}

/** It stands on the left or on top, so that it points the way in which the line is read. */
function pointer(sheet: Box, side: "left" | "top", line: number, from: number): Drawn {
  const centre = centreOf(beside(sheet, side, line - 0.5, from, POINTER_DEPTH));
  const [forwards, sideways] = isAcross(side) ? (["s", "e"] as const) : (["e", "s"] as const);
  const points = POINTER.map(([along, across]) => towards(towards(centre, forwards, along), sideways, across));
  return polygon(points, { fill: "ink" });
}

/** What helps to read the grid but is no clue: labels of rows and columns, and the marks of the answer key. */
export function guideShapes(puzzle: Puzzle, layout: Layout, taken: Margins, keyMarks: KeyMarks): Shape[] {
  const { marks } = keyStyleOf(puzzle);
  const { rows = [], columns = [] } = marks === "lines" ? keyMarks : {};
  const dots = (marks === "dots" ? (keyMarks.dots ?? []) : []).map(readCellName).filter((dot) => dot !== undefined);
  return layout.sheets.flatMap((sheet) => {
    const margins = { ...taken };
    const labels = labelRows(puzzle).flatMap(([side, label]) => {
      const from = margins[side];
      margins[side] += LABEL_DEPTH;
      return range(isAcross(side) ? sheet.width : sheet.height).map((index) =>
        text(centreOf(beside(sheet, side, index + 0.5, from, LABEL_DEPTH)), label(index), 0.42, { within: 0.56 }),
      );
    });
    const pointAt = (side: "left" | "top", line: number): Drawn => {
      const spare = margins[side] === taken[side] ? spareRoom(puzzle, side, line - 1) : 0;
      return pointer(sheet, side, line, margins[side] - spare);
    };
    const pointers = [...rows.map((row) => pointAt("left", row)), ...columns.map((column) => pointAt("top", column))];
    const discs = dots.map(([x, y]) => circle(moved(sheet, x + 0.5, y + 0.5), 0.36, { fill: "gray" }));
    return [...onTier("ground", discs), ...onTier("clue", [...labels, ...pointers])];
  });
}
