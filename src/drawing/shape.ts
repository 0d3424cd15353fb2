/** A colour's role. A palette turns it into a colour. */
/** A dark theme turns `paper` and `ink` round, but not `white` and `black`, which are for what the rules call so. */
export type Paint =
  "paper" | "ink" | "white" | "black" | "grid" | "gray" | "shade" | "mark" | "trial" | "highlight" | "error";

/** Lengths are in cells, from the top left corner of the grid that holds the clues. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export interface Style {
  readonly fill?: Paint;
  readonly stroke?: Paint;
  /** The width of the stroke. */
  readonly weight?: number;
  /** Ends and corners are round unless this says otherwise. */
  readonly ends?: "flat" | "square";
  readonly dashed?: boolean;
}

export interface Text extends Point {
  readonly kind: "text";
  readonly text: string;
  readonly size: number;
  readonly fill: Paint;
  readonly bold?: boolean;
  /** `x` is the middle of the text unless this is set. `y` is always the middle of a capital. */
  readonly fromLeft?: boolean;
}

export type Outline = Style &
  (
    | (Box & { readonly kind: "rect" })
    | (Point & { readonly kind: "circle"; readonly radius: number })
    | { readonly kind: "line"; readonly points: readonly Point[]; readonly closed?: boolean }
    /** SVG path data that fits a square of side `PATH_UNITS` round the origin, set in a square of side `size`. */
    | (Point & { readonly kind: "path"; readonly data: string; readonly size: number })
  );

export type Drawn = Outline | Text;

/** From the back to the front. Marks lie on `fill` and `mark`, and nothing else does. */
export const TIERS = ["ground", "fill", "grid", "mark", "clue"] as const;
export type Tier = (typeof TIERS)[number];
export type Shape = Drawn & { readonly tier: Tier };

/** A shape that may name its tier, where the usual one will not do. */
export type Tiered = Drawn & { readonly tier?: Tier };

export const PATH_UNITS = 100;
/** Five dashes to a cell, and half of one at each end, so that dashed lines meet in small crosses. */
export const DASH = 0.1;
export const WEIGHT = { grid: 0.024, fine: 0.04, figure: 0.065, border: 0.1, frame: 0.1, line: 0.13 } as const;
export const THIN: Style = { stroke: "grid", weight: WEIGHT.grid, ends: "flat" };
/** The pen of the small pictures under a grid. */
export const FINE: Style = { stroke: "ink", weight: 0.03 };

export function rect({ x, y, width, height }: Box, style: Style): Outline {
  return { kind: "rect", x, y, width, height, ends: "square", ...style };
}

export function circle({ x, y }: Point, radius: number, style: Style): Outline {
  return { kind: "circle", x, y, radius, ...style };
}

export function line(points: readonly Point[], style: Style): Outline {
  return { kind: "line", points, ...style };
}

export function polygon(points: readonly Point[], style: Style): Outline {
  return { kind: "line", points, closed: true, ...style };
}

export function onTier(tier: Tier, shapes: readonly Drawn[]): Shape[] {
  return shapes.map((shape) => ({ ...shape, tier }));
}

export function withTiers(usual: Tier, shapes: readonly Tiered[]): Shape[] {
  return shapes.map((shape) => ({ ...shape, tier: shape.tier ?? usual }));
}

export function backToFront(shapes: readonly Shape[]): Shape[] {
  return TIERS.flatMap((tier) => shapes.filter((shape) => shape.tier === tier));
}

export function moved<T extends Point>(point: T, dx: number, dy: number): T {
  return { ...point, x: point.x + dx, y: point.y + dy };
}

export function shifted<T extends Drawn>(shape: T, dx: number, dy: number): T {
  if (shape.kind !== "line") return { ...shape, ...moved(shape, dx, dy) };
  return { ...shape, points: shape.points.map((point) => moved(point, dx, dy)) };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround({ x, y }: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function square(x: number, y: number, side: number): Box {
  return { x, y, width: side, height: side };
}

export function grown(box: Box, margin: number): Box {
  return boxAround(centreOf(box), box.width + 2 * margin, box.height + 2 * margin);
}

export function union(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
