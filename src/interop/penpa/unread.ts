import { type Glyph, isInside, keyOf, type Mark, type Point } from "../../codecs/penpa-drawing.js";
import type { Grid } from "../../puzzle/grid.js";
import { quoted } from "../../puzzle/puzzle-error.js";

/** The marks of a drawing that no layer has taken yet. */
export class Unread {
  private readonly byPoint = new Map<string, Mark[]>();

  constructor(marks: readonly Mark[]) {
    for (const mark of marks) {
      const here = this.byPoint.get(keyOf(mark.at));
      if (here === undefined) this.byPoint.set(keyOf(mark.at), [mark]);
      else here.push(mark);
    }
  }

  all(): Mark[] {
    return [...this.byPoint.values()].flat();
  }

  at(point: Point): Glyph[] {
    return (this.byPoint.get(keyOf(point)) ?? []).map(({ glyph }) => glyph);
  }

  textAt(point: Point): string | undefined {
    return this.at(point).find((glyph) => glyph.kind === "text")?.text;
  }

  /** Takes the first mark at a point that passes the test, and says whether there was one. */
  take(point: Point, test: (glyph: Glyph) => boolean): boolean {
    const here = this.byPoint.get(keyOf(point)) ?? [];
    const index = here.findIndex(({ glyph }) => test(glyph));
    return index >= 0 && here.splice(index, 1).length > 0;
  }

  takeText(point: Point): boolean {
    return this.take(point, (glyph) => glyph.kind === "text");
  }
}

export function placeName(grid: Grid, point: Point): string {
  const [x, y] = point;
  const [column, row] = [Math.min(grid.width, (x >> 1) + 1), Math.min(grid.height, (y >> 1) + 1)];
  if (isInside(grid, point)) return `${x & y & 1 ? "at" : "beside"} r${row}c${column}`;
  if (isInside(grid, [x, 0])) return `${y < 0 ? "above" : "below"} column ${column}`;
  return isInside(grid, [0, y]) ? `${x < 0 ? "left" : "right"} of row ${row}` : "outside the grid";
}

function glyphName(glyph: Glyph): string {
  switch (glyph.kind) {
    case "text":
      return `the text ${quoted(glyph.text)}`;
    case "corner-text":
      return "a small number";
    case "symbol":
      return `the symbol ${quoted(glyph.name)}`;
    case "surface":
      return "a shaded cell";
    case "thermo":
      return "a thermometer";
    case "cage":
      return "a cage";
    default:
      return glyph.name;
  }
}

/** Such as `the text "7" at r2c3`. */
export function markName(grid: Grid, { at, glyph }: Mark): string {
  return `${glyphName(glyph)} ${placeName(grid, at)}`;
}
