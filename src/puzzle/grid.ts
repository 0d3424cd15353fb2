export type Direction = "n" | "e" | "s" | "w" | "ne" | "se" | "sw" | "nw";
export type Side = "top" | "bottom" | "left" | "right";

export const ORTHOGONAL: readonly Direction[] = ["n", "e", "s", "w"];
/** All eight directions, clockwise from north. */
export const COMPASS: readonly Direction[] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
export const SIDES: readonly Side[] = ["top", "bottom", "left", "right"];

/** `ORTHOGONAL` in words. */
export const HEADINGS: readonly string[] = ["up", "right", "down", "left"];

/** Each direction as a step in columns and rows. */
export const STEP: Readonly<Record<Direction, readonly [number, number]>> = {
  n: [0, -1],
  ne: [1, -1],
  e: [1, 0],
  se: [1, 1],
  s: [0, 1],
  sw: [-1, 1],
  w: [-1, 0],
  nw: [-1, -1],
};

/** The cell or edge that lies off the grid. */
export const OFF = -1;

export const MAX_SIDE = 100;

export function opposite(direction: Direction): Direction {
  return COMPASS[(COMPASS.indexOf(direction) + 4) % 8];
}

export function range(length: number, from = 0): number[] {
  const numbers: number[] = [];
  for (let i = 0; i < length; i++) numbers.push(from + i);
  return numbers;
}

const GRIDS_KEPT = 48;
const grids = new Map<number, Grid>();

/**
 * The geometry of one size. Cells and corners are numbered in reading order from 0. An edge is a pair of cells that
 * share a side: first those side by side, then those one above the other. Puzzles of a size share one Grid.
 */
export class Grid {
  readonly size: number;
  readonly cells: readonly number[];
  readonly rows: readonly (readonly number[])[];
  readonly columns: readonly (readonly number[])[];
  readonly edges: readonly (readonly [number, number])[];
  /** For each cell, the cells that share a side with it. */
  readonly neighbours: readonly (readonly number[])[];
  /** For each cell, its edges, in the order of `neighbours`. */
  readonly edgesAt: readonly (readonly number[])[];
  /** Every 2x2 block: top left, top right, bottom left, bottom right. */
  readonly blocks: readonly (readonly number[])[];

  private cornerGrid: Grid | undefined;

  static of(width: number, height: number): Grid {
    const key = width * 65536 + height;
    const grid = grids.get(key) ?? new Grid(width, height);
    if (!grids.has(key) && grids.size >= GRIDS_KEPT) grids.clear();
    grids.set(key, grid);
    return grid;
  }

  private constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.size = width * height;
    this.cells = range(this.size);
    this.rows = range(height).map((y) => range(width, y * width));
    this.columns = range(width).map((x) => this.rows.map((row) => row[x]));
    const edges: [number, number][] = [];
    const blocks: number[][] = [];
    for (let cell = 0; cell < this.size; cell++) if (this.x(cell) < width - 1) edges.push([cell, cell + 1]);
    for (let cell = 0; cell < this.size - width; cell++) {
      edges.push([cell, cell + width]);
      if (this.x(cell) < width - 1) blocks.push([cell, cell + 1, cell + width, cell + width + 1]);
    }
    const neighbours = this.cells.map((): number[] => []);
    const edgesAt = this.cells.map((): number[] => []);
    edges.forEach((ends, edge) => {
      neighbours[ends[0]].push(ends[1]);
      neighbours[ends[1]].push(ends[0]);
      edgesAt[ends[0]].push(edge);
      edgesAt[ends[1]].push(edge);
    });
    this.edges = edges;
    this.blocks = blocks;
    this.neighbours = neighbours;
    this.edgesAt = edgesAt;
  }

  /** The corners, as the cells of a grid that is one larger each way. Its edges are this grid's grid lines. */
  get corners(): Grid {
    this.cornerGrid ??= new Grid(this.width + 1, this.height + 1);
    return this.cornerGrid;
  }

  x(cell: number): number {
    return cell % this.width;
  }

  y(cell: number): number {
    return (cell / this.width) | 0;
  }

  at(x: number, y: number): number {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? y * this.width + x : OFF;
  }

  /** Such as `r2c3`. */
  name(cell: number): string {
    return `r${this.y(cell) + 1}c${this.x(cell) + 1}`;
  }

  onBorder(cell: number): boolean {
    return this.neighbours[cell].length < 4;
  }

  step(cell: number, direction: Direction, distance = 1): number {
    const step = STEP[direction];
    return this.at(this.x(cell) + step[0] * distance, this.y(cell) + step[1] * distance);
  }

  /** The cells from `cell`, itself left out, to the border. */
  ray(cell: number, direction: Direction): number[] {
    const dx = STEP[direction][0];
    const dy = STEP[direction][1];
    const cells: number[] = [];
    for (let x = this.x(cell) + dx, y = this.y(cell) + dy; this.at(x, y) !== OFF; x += dx, y += dy) {
      cells.push(y * this.width + x);
    }
    return cells;
  }

  /** The eight places round a cell, clockwise from north, with `OFF` for those off the grid. */
  ring(cell: number): number[] {
    const x = this.x(cell);
    const y = this.y(cell);
    const ring: number[] = [];
    for (let place = 0; place < 8; place++) ring.push(this.at(x + RING_STEPS[place][0], y + RING_STEPS[place][1]));
    return ring;
  }

  /** The up to eight cells that touch a cell. */
  around(cell: number): number[] {
    return this.ring(cell).filter((other) => other !== OFF);
  }

  edgeBetween(a: number, b: number): number {
    return this.edgesAt[a]?.[this.neighbours[a].indexOf(b)] ?? OFF;
  }

  edgeTowards(cell: number, direction: Direction): number {
    return this.edgeBetween(cell, this.step(cell, direction));
  }

  /** A row or column as it is seen from a side, nearest cell first. */
  lineFrom(side: Side, index: number): readonly number[] {
    const line = side === "top" || side === "bottom" ? this.columns[index] : this.rows[index];
    return side === "top" || side === "left" ? line : [...line].reverse();
  }

  /** The corner at the top left of the cell in column `x` and row `y`; both may be one past the last. */
  corner(x: number, y: number): number {
    return y * (this.width + 1) + x;
  }

  /** The cells that meet at a corner: top left, top right, bottom left, bottom right, with `OFF` off the grid. */
  cellsAtCorner(corner: number): number[] {
    const x = corner % (this.width + 1);
    const y = (corner / (this.width + 1)) | 0;
    return [this.at(x - 1, y - 1), this.at(x, y - 1), this.at(x - 1, y), this.at(x, y)];
  }

  /** The four grid lines round a cell: north, east, south and west. */
  gridLinesRound(cell: number): number[] {
    const { corners } = this;
    const first = this.corner(this.x(cell), this.y(cell));
    const last = corners.step(first, "se");
    return [
      corners.edgeTowards(first, "e"),
      corners.edgeTowards(last, "n"),
      corners.edgeTowards(last, "w"),
      corners.edgeTowards(first, "s"),
    ];
  }

  /** The cells above and below a grid line, or left and right of it, with `OFF` beyond the frame. */
  cellsBeside(gridLine: number): [number, number] {
    const [from, to] = this.corners.edges[gridLine];
    const [x, y] = [this.corners.x(from), this.corners.y(from)];
    return [to === from + 1 ? this.at(x, y - 1) : this.at(x - 1, y), this.at(x, y)];
  }

  /** The places round the frame, in the order that numbers them: top, bottom, left, right. */
  rim(): { side: Side; index: number }[] {
    return SIDES.flatMap((side) =>
      range(side === "top" || side === "bottom" ? this.width : this.height).map((index) => ({ side, index })),
    );
  }
}

const RING_STEPS = COMPASS.map((direction) => STEP[direction]);

export function isSide(place: string): place is Side {
  return (SIDES as readonly string[]).includes(place);
}

export function isAcross(side: Side): boolean {
  return side === "top" || side === "bottom";
}

export function directionOf(token: string): Direction | undefined {
  return COMPASS.find((direction) => direction === token);
}
