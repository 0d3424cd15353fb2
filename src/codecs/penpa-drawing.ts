import type { Grid, Side } from "../puzzle/grid.js";
import { isLink, latticeOf } from "../puzzle/lattice.js";
import type { Placed } from "../puzzle/place.js";
import type { Puzzle } from "../puzzle/puzzle.js";

/** A spot in half cells from the grid's top left corner, so that the centre of r1c1 is 1,1. */
export type Point = readonly [number, number];

/** The corners of a cell, in the order in which Penpa+ numbers them. */
export const CORNERS = ["nw", "ne", "sw", "se"] as const;
export type Corner = (typeof CORNERS)[number];

export type Glyph =
  | { readonly kind: "text"; readonly text: string; readonly mode: string; readonly style: number }
  | { readonly kind: "corner-text"; readonly text: string; readonly corner: Corner; readonly style: number }
  | { readonly kind: "symbol"; readonly name: string; readonly value: number | readonly number[] }
  | { readonly kind: "surface"; readonly colour: number }
  /** The cell lies in a dashed cage, with the others that have its label. */
  | { readonly kind: "cage"; readonly label: string }
  /** A broad gray line through the middles of some cells. Its mark stands on the first, where the bulb is. */
  | { readonly kind: "thermo"; readonly points: readonly Point[]; readonly hasBulb: boolean }
  /** Something that no genre of ours uses, such as a polygon. */
  | { readonly kind: "other"; readonly name: string };

export interface Mark {
  readonly at: Point;
  readonly glyph: Glyph;
}

/** A line between two corners; an erased one hides the grid line there. */
export interface Stroke {
  readonly from: Point;
  readonly to: Point;
  readonly style: number | "erased";
}

/** What a Penpa+ link shows. */
export interface Drawing {
  /** The cells that have grid lines. */
  readonly cells: Point[];
  readonly marks: Mark[];
  readonly strokes: Stroke[];
}

// Penpa+'s own numbers for its styles.
export const TEXT_MODE = { normal: "1", arrow: "2", ring: "4", small: "5", long: "8" };
export const TEXT_STYLE = { black: 1, gray: 3, white: 4, circled: [6, 7, 11] };
export const SURFACE = { dark: 1, light: 3, black: 4, gray: 8 };
export const STROKE = { bold: 2, bolder: 21, thin: 80 };

export function text(content: string, mode = TEXT_MODE.normal, style = TEXT_STYLE.black): Glyph {
  return { kind: "text", text: content, mode, style };
}

export function cornerText(content: string, corner: Corner, style = TEXT_STYLE.black): Glyph {
  return { kind: "corner-text", text: content, corner, style };
}

export function symbol(name: string, value: number | readonly number[]): Glyph {
  return { kind: "symbol", name, value };
}

export function surface(colour: number): Glyph {
  return { kind: "surface", colour };
}

export function cage(label: string): Glyph {
  return { kind: "cage", label };
}

export function isGray(glyph: Glyph): boolean {
  return glyph.kind === "surface" && Object.values(SURFACE).includes(glyph.colour);
}

export function keyOf([x, y]: Point): string {
  return `${x},${y}`;
}

export function centreOf(grid: Grid, cell: number): Point {
  return [2 * grid.x(cell) + 1, 2 * grid.y(cell) + 1];
}

/** The side that an edge's two cells share. */
export function sideOf(grid: Grid, edge: number): [Point, Point] {
  const [[x1, y1], [x2, y2]] = grid.edges[edge].map((cell) => centreOf(grid, cell));
  return [
    [x2 - 1, y2 - 1],
    [x1 + 1, y1 + 1],
  ];
}

/** The spot `depth` cells out from a side, at a distance along it in half cells. */
export function beside(grid: Grid, side: Side, along: number, depth = 0): Point {
  const out = 2 * depth + 1;
  if (side === "top" || side === "bottom") return [along, side === "top" ? -out : 2 * grid.height + out];
  return [side === "left" ? -out : 2 * grid.width + out, along];
}

/** Where the value of a cell, an edge, a corner or a side is written. */
export function pointOf(grid: Grid, { place, onGridLines }: Placed, site: number, depth = 0): Point {
  if (place === "cell") return centreOf(grid, site);
  if (isLink(place)) {
    const { graph, pointOf: nodeAt } = latticeOf(grid, place);
    const [from, to] = graph.edges[site].map(nodeAt);
    return [from.x + to.x, from.y + to.y];
  }
  if (place === "corner") return [2 * (site % (grid.width + 1)), 2 * Math.floor(site / (grid.width + 1))];
  return beside(grid, place as Side, 2 * site + (onGridLines ? 0 : 1), depth);
}

/** Penpa+ numbers its points in four sets, each over its cells and two more on every side. */
const PADDING = 2;
/** By whether x, and y, is odd: corners, the middles of level sides, those of upright sides, and centres. */
const SETS = [1, 2, 3, 0];
/** Later sets are the small spots inside a cell, four to each. */
const SPOTS_IN_CELL = 4;

/** Penpa+'s board, of which the puzzle's grid is a part. */
export class Canvas {
  private readonly stride: number;
  private readonly setSize: number;

  /** `origin` is the number of columns and rows before the grid. */
  constructor(
    readonly columns: number,
    readonly rows: number,
    private readonly origin: Point = [0, 0],
  ) {
    this.stride = columns + 2 * PADDING;
    this.setSize = this.stride * (rows + 2 * PADDING);
  }

  indexOf([x, y]: Point): number {
    const [column, row] = [((x - 1) >> 1) + PADDING + this.origin[0], ((y - 1) >> 1) + PADDING + this.origin[1]];
    return SETS[(x & 1) + 2 * (y & 1)] * this.setSize + row * this.stride + column;
  }

  /** A small spot inside a cell counts as its centre. */
  pointAt(index: number): Point {
    const set = Math.floor(index / this.setSize);
    const cell = (set < SETS.length ? index : Math.floor(index / SPOTS_IN_CELL)) % this.setSize;
    const parity = SETS.indexOf(set < SETS.length ? set : 0);
    const column = (cell % this.stride) - PADDING - this.origin[0];
    const row = Math.floor(cell / this.stride) - PADDING - this.origin[1];
    return [2 * column + 2 - (parity & 1), 2 * row + 2 - (parity >> 1)];
  }

  isSmallSpot(index: number): boolean {
    return index >= SETS.length * this.setSize;
  }

  indexOfCorner(centre: Point, corner: Corner): number {
    return SPOTS_IN_CELL * (this.setSize + this.indexOf(centre)) + CORNERS.indexOf(corner);
  }

  /** The first set of small spots is the cells' corners. */
  cornerAt(index: number): Corner | undefined {
    return Math.floor(index / (SPOTS_IN_CELL * this.setSize)) === 1 ? CORNERS[index % SPOTS_IN_CELL] : undefined;
  }

  /** How Penpa+ names the line between two points. */
  lineKey(from: Point, to: Point): string {
    return [this.indexOf(from), this.indexOf(to)].sort((a, b) => a - b).join(",");
  }

  get middle(): number {
    return this.indexOf([this.columns - 2 * this.origin[0], this.rows - 2 * this.origin[1]]);
  }
}

export function isInside({ width, height }: Grid, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x <= 2 * width && y <= 2 * height;
}

const PANELS_IN_A_ROW = 3;

/** Where a sheet lies. Several sheets follow the printed grid, with a cell between them. */
export function sheetOffset(puzzle: Puzzle, sheet: number): Point {
  const panel = puzzle.genre.answer.sheets === undefined ? 0 : sheet + 1;
  const { width, height } = puzzle.grid;
  return [2 * (width + 1) * (panel % PANELS_IN_A_ROW), 2 * (height + 1) * Math.floor(panel / PANELS_IN_A_ROW)];
}
