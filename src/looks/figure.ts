import type { Glyph } from "../codecs/penpa-drawing.js";
import { fitsPattern, type GlyphPattern, isSameGlyph } from "../codecs/penpa-glyphs.js";
import {
  boxAround,
  circle,
  moved,
  type Outline,
  PATH_UNITS,
  type Paint,
  type Point,
  rect,
  type Style,
} from "../drawing/shape.js";
import type { Direction } from "../puzzle/grid.js";

/** One outline of a figure. Lengths are in hundredths of a cell from its middle, with y downwards. */
export type FigurePart = ({ readonly path: string } | { readonly circle: number } | { readonly square: number }) & {
  /** Moves the part from the middle. */
  readonly at?: readonly [number, number];
  /** `ink` turns into the solver's colour where the figure is a mark. */
  readonly fill?: Paint;
  readonly stroke?: Paint;
  /** The width of the stroke; 4 unless said. */
  readonly weight?: number;
  /** The same where it is printed, if that is bolder than where it is written. */
  readonly printedWeight?: number;
  readonly ends?: "flat" | "square";
};

/** A picture that a token stands for. It is plain data. */
export interface Figure {
  /** As the editor calls it: "white circle". */
  readonly name: string;
  /** From the back to the front. */
  readonly parts: readonly FigurePart[];
  /** As a clue it lies under the solver's shading, or over that and under lines and numbers. By default it is on top. */
  readonly tier?: "ground" | "grid";
  /** The share of the cell's width that a text inside it may span, if the solver may still write there. */
  readonly textRoom?: number;
  /** As a mark, it is placed at once by a click on this side or corner of a cell. */
  readonly lies?: Direction;
  /** One character for a terminal. */
  readonly sign?: string;
  /** How Penpa+ shows it. Without this its token is written there. */
  readonly penpa?: Glyph;
  /** The other ways in which setters draw it in Penpa+. */
  readonly penpaAlike?: readonly GlyphPattern[];
  /** If Penpa+ has a tool that places it: the tool, the switch of its answer check, and the figure's code there. */
  readonly penpaTool?: readonly [tool: string, check: string, code: string];
}

const USUAL_WEIGHT = 4;

/** A figure that fits a square of side `size`. */
export function figureShapes({ parts }: Figure, centre: Point, paint: Paint, size = 1): Outline[] {
  const scaled = (length: number): number => (length / PATH_UNITS) * size;
  const painted = (own: Paint): Paint => (own === "ink" ? paint : own);
  return parts.map((part) => {
    const { at = [0, 0], fill, stroke, weight = USUAL_WEIGHT, printedWeight = weight, ends } = part;
    const middle = moved({ x: centre.x, y: centre.y }, scaled(at[0]), scaled(at[1]));
    const style: Style = {
      ...(fill && { fill: painted(fill) }),
      ...(stroke && { stroke: painted(stroke), weight: scaled(paint === "ink" ? printedWeight : weight) }),
      ...(ends && { ends }),
    };
    if ("circle" in part) return circle(middle, scaled(part.circle), style);
    if ("square" in part) return rect(boxAround(middle, scaled(part.square)), style);
    return { kind: "path", ...middle, size, data: part.path, ...style };
  });
}

export function showsFigure(glyph: Glyph, { penpa, penpaAlike = [] }: Figure): boolean {
  return (
    (penpa !== undefined && isSameGlyph(glyph, penpa)) || penpaAlike.some((pattern) => fitsPattern(glyph, pattern))
  );
}

/** As with numbers, a printed sign is bold and a written one is not. */
export const SIGN_PEN = { stroke: "ink", weight: 6.5, printedWeight: 11 } as const;
