// Penpa+ draws a cage as short lines between four spots just inside the corners of each cell.
import { type Canvas, type Corner, cage, keyOf, type Mark, type Point } from "../../codecs/penpa-drawing.js";
import { grouped } from "../../puzzle/grouped.js";

const DASHED_BLACK = 10;

/** Each side of a cell: the step across it, and the corners at its ends. */
const SIDES: readonly { readonly step: Point; readonly ends: readonly [Corner, Corner] }[] = [
  { step: [0, -2], ends: ["nw", "ne"] },
  { step: [2, 0], ends: ["ne", "se"] },
  { step: [0, 2], ends: ["sw", "se"] },
  { step: [-2, 0], ends: ["nw", "sw"] },
];

function beyond([x, y]: Point, [dx, dy]: Point): Point {
  return [x + dx, y + dy];
}

function lineAlong(canvas: Canvas, at: Point, ends: readonly Corner[]): string {
  return ends.map((corner) => canvas.indexOfCorner(at, corner)).join();
}

function outlineOf(cells: readonly Point[], canvas: Canvas): string[] {
  const inside = new Set(cells.map(keyOf));
  return cells.flatMap((at) => {
    const has = (step: Point): boolean => inside.has(keyOf(beyond(at, step)));
    // The outline crosses to the next cell unless the cage goes on beside both.
    const crossing = (ahead: Point, aside: Point, from: Corner, to: Corner): string[] =>
      has(ahead) && !(has(aside) && has(beyond(ahead, aside)))
        ? [`${canvas.indexOfCorner(at, from)},${canvas.indexOfCorner(beyond(at, ahead), to)}`]
        : [];
    const [north, east, south, west] = SIDES.map(({ step }) => step);
    return [
      ...SIDES.filter(({ step }) => !has(step)).map(({ ends }) => lineAlong(canvas, at, ends)),
      ...crossing(east, north, "ne", "nw"),
      ...crossing(east, south, "se", "sw"),
      ...crossing(south, west, "sw", "nw"),
      ...crossing(south, east, "se", "ne"),
    ];
  });
}

/** The cages among the marks as Penpa+ keeps them: their lines, and the cells of each. */
export function cageLists(marks: readonly Mark[], canvas: Canvas): { cage: object; killercages: number[][] } {
  const caged = marks.flatMap(({ at, glyph }) => (glyph.kind === "cage" ? { at, label: glyph.label } : []));
  const cages = [...grouped(caged, ({ label }) => label).values()].map((cells) => cells.map(({ at }) => at));
  return {
    cage: Object.fromEntries(cages.flatMap((cells) => outlineOf(cells, canvas)).map((key) => [key, DASHED_BLACK])),
    killercages: cages.map((cells) => cells.map((at) => canvas.indexOf(at)).sort((a, b) => a - b)),
  };
}

/**
 * A mark in each cell that lines enclose. Only the lines are seen, and a cage that was drawn by hand has nothing else.
 * A line that lies in no cage is a mark that no genre can use.
 */
export function cagesWithin(lines: readonly (readonly number[])[], cells: readonly Point[], canvas: Canvas): Mark[] {
  if (lines.length === 0) return [];
  const drawn = new Set(lines.map((ends) => ends.toSorted((a, b) => a - b).join()));
  const unvisited = new Set(cells.map(keyOf));
  const onBoard = new Set(unvisited);
  const cages: Point[][] = [];
  for (const first of cells) {
    if (!unvisited.delete(keyOf(first))) continue;
    const group = [first];
    let isClosed = true;
    for (const at of group) {
      for (const [side, { step, ends }] of SIDES.entries()) {
        if (drawn.has(lineAlong(canvas, at, ends))) continue;
        const next = beyond(at, step);
        if (!onBoard.has(keyOf(next)) || drawn.has(lineAlong(canvas, next, SIDES[side ^ 2].ends))) isClosed = false;
        else if (unvisited.delete(keyOf(next))) group.push(next);
      }
    }
    if (isClosed) cages.push(group);
  }
  const marks = cages.flatMap((group, index) => group.map((at): Mark => ({ at, glyph: cage(String(index + 1)) })));
  const caged = new Set(marks.map(({ at }) => keyOf(at)));
  const stray = lines.map(([end]) => canvas.pointAt(end)).find((at) => !caged.has(keyOf(at)));
  return stray === undefined ? marks : [...marks, { at: stray, glyph: { kind: "other", name: "an open cage" } }];
}
