import type { Layout } from "../../drawing/layout.js";
import { type Box, circle, type Drawn, grown, line, moved, rect } from "../../drawing/shape.js";
import { text } from "../../drawing/text.js";
import type { CluePlace, Mark } from "../../explain/types.js";
import { readCellName } from "../../puzzle/key.js";
import type { Puzzle } from "../../puzzle/puzzle.js";

export interface Places {
  readonly cells?: readonly number[];
  readonly clues?: readonly CluePlace[];
  readonly marks?: readonly Pick<Mark, "layer" | "site">[];
}

/** What to point out on a grid: where to look, what is meant, and what is wrong. */
export interface Pointing {
  readonly look?: Places;
  readonly target?: Places;
  readonly wrong?: Places;
}

/** More badges than this would hide the grid. */
const MOST_BADGES = 12;

export function cellsNamed({ grid }: Puzzle, names: readonly string[]): number[] {
  return names.map((name) => grid.at(...(readCellName(name) ?? [-1, -1])));
}

function boxesOf(layout: Layout, { cells = [], clues = [], marks = [] }: Places = {}): Box[] {
  const boxes = [
    ...clues.map(({ field, site }) => layout.clues[field]?.[site]),
    ...marks.map(({ layer, site }) => layout.marks[layer]?.[site]),
    ...cells.map((cell) => layout.cells[cell]),
  ];
  return [...new Map(boxes.filter(Boolean).map((box) => [`${box.x} ${box.y} ${box.width}`, box])).values()];
}

/** The sides of the boxes that no two of them share. */
function outline(boxes: readonly Box[], stroke: "error" | "trial"): Drawn[] {
  const sides = new Map<string, Drawn>();
  for (const { x, y, width, height } of boxes) {
    const [right, bottom] = [x + width, y + height];
    // biome-ignore format: a table
    for (const ends of [[x, y, right, y], [x, y, x, bottom], [right, y, right, bottom], [x, bottom, right, bottom]]) {
      const points = [{ x: ends[0], y: ends[1] }, { x: ends[2], y: ends[3] }];
      if (!sides.delete(String(ends))) sides.set(String(ends), line(points, { stroke, weight: 0.07 }));
    }
  }
  return [...sides.values()];
}

/** Errors carry an exclamation mark, so that they do not rest on colour. */
function badge(box: Box): Drawn[] {
  const centre = moved(box, box.width - 0.12, 0.12);
  return [circle(centre, 0.17, { fill: "error" }), text(centre, "!", 0.28, { fill: "paper", bold: true })];
}

export function shapesOf(layout: Layout, { look, target, wrong }: Pointing): { under: Drawn[]; over: Drawn[] } {
  const [tinted, faults] = [boxesOf(layout, look), boxesOf(layout, wrong)];
  const culprits = boxesOf(layout, { ...wrong, cells: [] });
  const badged = culprits.length > 0 && culprits.length <= MOST_BADGES ? culprits : faults.slice(0, 1);
  const aims = boxesOf(layout, target).map((box) =>
    rect(grown(box, -0.09), { stroke: "trial", weight: 0.07, dashed: true, ends: "flat" }),
  );
  return {
    under: tinted.map((box) => rect(box, { fill: "highlight" })),
    over: [...aims, ...outline(faults, "error"), ...badged.flatMap(badge)],
  };
}
