import { DASH, type Drawn, type Outline, PATH_UNITS, type Text } from "../drawing/shape.js";
import { BASELINE } from "../drawing/text.js";
import { type FullPalette, fullPalette, type Palette } from "./palette.js";
import type { Picture } from "./scene.js";

/** SVG units to a cell. Browsers set text badly at sizes below 1. */
export const SVG_UNITS = PATH_UNITS;
/** All of these have the same widths, and nearly every system has one of them. */
const FONT_FAMILY = "Arimo, Arial, Helvetica, 'Liberation Sans', sans-serif";
const DEFAULT_CELL_PIXELS = 40;

export interface SvgOptions {
  /** Pixels to a cell. */
  readonly cellSize?: number;
  readonly palette?: Partial<Palette>;
  /** What a screen reader calls the picture. */
  readonly title?: string;
}

function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function units(...lengths: number[]): string {
  return lengths.map((length) => Math.round(length * SVG_UNITS * 10) / 10).join(" ");
}

function textStyle({ size, fill, bold, fromLeft }: Text, palette: FullPalette): string {
  const weight = bold ? ' font-weight="bold"' : "";
  return `font-size="${units(size)}" fill="${escaped(palette[fill])}"${weight}${fromLeft ? "" : ' text-anchor="middle"'}`;
}

function outlineStyle(shape: Outline, palette: FullPalette): string {
  const { fill, stroke, weight = 0, ends, dashed } = shape;
  const filling = `fill="${fill === undefined ? "none" : escaped(palette[fill])}"`;
  if (stroke === undefined) return filling;
  const width = units(shape.kind === "path" ? weight / shape.size : weight);
  const caps = {
    round: ' stroke-linecap="round" stroke-linejoin="round"',
    square: ' stroke-linecap="square"',
    flat: "",
  };
  const dashes = dashed ? ` stroke-dasharray="${units(DASH)}" stroke-dashoffset="${units(DASH / 2)}"` : "";
  return `${filling} stroke="${escaped(palette[stroke])}" stroke-width="${width}"${caps[ends ?? "round"]}${dashes}`;
}

type Plain = Outline & { readonly kind: "rect" | "line" };

function pathData(shape: Plain): string {
  if (shape.kind === "line")
    return `M${shape.points.map(({ x, y }) => units(x, y)).join(" ")}${shape.closed ? "z" : ""}`;
  return `M${units(shape.x, shape.y)}h${units(shape.width)}v${units(shape.height)}h${units(-shape.width)}z`;
}

function element(shape: Exclude<Drawn, Plain>): string {
  if (shape.kind === "circle")
    return `<circle cx="${units(shape.x)}" cy="${units(shape.y)}" r="${units(shape.radius)}"/>`;
  if (shape.kind === "text") {
    return `<text x="${units(shape.x)}" y="${units(shape.y + BASELINE * shape.size)}">${escaped(shape.text)}</text>`;
  }
  const scale = shape.size === 1 ? "" : ` scale(${shape.size})`;
  return `<path transform="translate(${units(shape.x, shape.y)})${scale}" d="${escaped(shape.data)}"/>`;
}

/** The elements of some shapes, at `SVG_UNITS` to a cell, for a page that has its own `<svg>`. */
export function svgElements(shapes: readonly Drawn[], colours: Partial<Palette> = {}): string {
  const palette = fullPalette(colours);
  // Plain outlines of one style become one path, which is shorter and leaves no seam between shaded cells.
  const groups: { style: string; data: string; elements: string }[] = [];
  for (const shape of shapes) {
    const style = shape.kind === "text" ? textStyle(shape, palette) : outlineStyle(shape, palette);
    if (groups.at(-1)?.style !== style) groups.push({ style, data: "", elements: "" });
    const group = groups[groups.length - 1];
    if (shape.kind === "rect" || shape.kind === "line") group.data += pathData(shape);
    else group.elements += element(shape);
  }
  const body = groups.map(
    ({ style, data, elements }) => `<g ${style}>${data && `<path d="${data}"/>`}${elements}</g>\n`,
  );
  return `<g font-family="${FONT_FAMILY}">\n${body.join("")}</g>`;
}

export function viewBoxOf({ bounds: { x, y, width, height } }: Picture): string {
  return units(x, y, width, height);
}

/** A whole SVG file, on opaque paper. */
export function toSvg(picture: Picture, { cellSize = DEFAULT_CELL_PIXELS, palette, title }: SvgOptions = {}): string {
  const [width, height] = [picture.bounds.width, picture.bounds.height].map((side) => Math.ceil(side * cellSize));
  // Whole pixels, so that the paper reaches every edge.
  const bounds = { ...picture.bounds, width: width / cellSize, height: height / cellSize };
  const paper: Drawn = {
    kind: "rect",
    x: bounds.x - 1,
    y: bounds.y - 1,
    width: bounds.width + 2,
    height: bounds.height + 2,
    fill: "paper",
  };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${viewBoxOf({ ...picture, bounds })}" role="img">`,
    ...(title === undefined ? [] : [`<title>${escaped(title)}</title>`]),
    svgElements([paper, ...picture.shapes], palette),
    "</svg>\n",
  ].join("\n");
}
