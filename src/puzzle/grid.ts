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

/** Leaves out the items whose indexes are bits of `missing`. */
function without(items: number[], missing: number): number[] {
  if (missing === 0) return items;
  const kept: number[] = [];
  for (let i = 0; i < items.length; i++) if (((missing >> i) & 1) === 0) kept.push(items[i]);
  return kept;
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
    this.rows = range(height).map((y) => this.cells.slice(y * width, (y + 1) * width));
    this.columns = range(width).map((x) => this.rows.map((row) => row[x]));
    const edges: [number, number][] = [];
    const uprights: [number, number][] = [];
    const blocks: number[][] = [];
    const neighbours: number[][] = [];
    const edgesAt: number[][] = [];
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const east = cell - y;
        const south = (width - 1) * height + cell;
        const missing = (x > 0 ? 0 : 1) | (x < width - 1 ? 0 : 2) | (y > 0 ? 0 : 4) | (y < height - 1 ? 0 : 8);
        neighbours.push(without([cell - 1, cell + 1, cell - width, cell + width], missing));
        edgesAt.push(without([east - 1, east, south - width, south], missing));
        if (x < width - 1) edges.push([cell, cell + 1]);
        if (y < height - 1) uprights.push([cell, cell + width]);
        if (x < width - 1 && y < height - 1) blocks.push([cell, cell + 1, cell + width, cell + width + 1]);
      }
    }
    this.edges = edges.concat(uprights);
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
    const { width, height } = this;
    const dx = STEP[direction][0];
    const dy = STEP[direction][1];
    const cells: number[] = [];
    let x = this.x(cell) + dx;
    let y = this.y(cell) + dy;
    for (; x >= 0 && y >= 0 && x < width && y < height; x += dx, y += dy) cells.push(y * width + x);
    return cells;
  }

  /** The eight places round a cell, clockwise from north, with `OFF` for those off the grid. */
  ring(cell: number): number[] {
    const { width, height } = this;
    const x = this.x(cell);
    const y = this.y(cell);
    const up = cell - width;
    const down = cell + width;
    const ring = [up, up + 1, cell + 1, down + 1, down, down - 1, cell - 1, up - 1];
    if (x > 0 && y > 0 && x < width - 1 && y < height - 1) return ring;
    for (let place = 0; place < 8; place++) ring[place] = this.at(x + RING_STEPS[place][0], y + RING_STEPS[place][1]);
    return ring;
  }

  /** The up to eight cells that touch a cell. */
  around(cell: number): number[] {
    const ring = this.ring(cell);
    return ring.includes(OFF) ? ring.filter((other) => other !== OFF) : ring;
  }

  edgeBetween(a: number, b: number): number {
    return this.edgesAt[a]?.[this.neighbours[a].indexOf(b)] ?? OFF;
  }

  edgeTowards(cell: number, direction: Direction): number {
    return this.edgeBetween(cell, this.step(cell, direction));
  }

  /** @internal A cell's edges to the north, east, south and west, with `OFF` for those that it lacks. */
  edgesRound(cell: number): number[] {
    const { width, height, size } = this;
    if (!(cell >= 0 && cell < size)) return [OFF, OFF, OFF, OFF];
    const x = this.x(cell);
    const y = this.y(cell);
    const east = cell - y;
    const south = size - height + cell;
    return [
      y > 0 ? south - width : OFF,
      x < width - 1 ? east : OFF,
      y < height - 1 ? south : OFF,
      x > 0 ? east - 1 : OFF,
    ];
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
    const { width, height } = this;
    const west = width * (height + 1) + cell + this.y(cell);
    return [cell, west + 1, cell + width, west];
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
