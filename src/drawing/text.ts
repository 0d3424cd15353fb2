import { type Box, boxAround, type Drawn, grown, type Paint, type Point, type Text, union } from "./shape.js";

/** How far the baseline lies below the middle of a capital, as a share of the font size. */
export const BASELINE = 0.35;

/** Upper bounds on the advance of Arimo Bold, which Arial and Helvetica share. The first match counts. */
const ADVANCES: readonly (readonly [RegExp, number])[] = [
  [/[ ,.Iijl]/, 0.28],
  [/[-:;()frt]/, 0.39],
  [/[\dJacekszvxy–]/, 0.56],
  [/[?+=×#*_FLTZbdghnopqu]/, 0.62],
  [/[ABCDEHKNPRSUVXY]/, 0.73],
  [/[GOQw]/, 0.78],
  [/[Α-ΩА-ЕЗ-ЩЬЭЯ](?<![ЩШФМΜΦΨΩ])/, 0.79],
  [/[Mm]/, 0.89],
];
const WIDEST = 1.1;

/** The room that a text needs at size 1. It takes no font, so a scene is the same everywhere. */
export function textWidth(text: string): number {
  let width = 0;
  for (const letter of text.normalize("NFD").replace(/\p{M}/gu, "")) {
    width += ADVANCES.find(([letters]) => letters.test(letter))?.[1] ?? WIDEST;
  }
  return width;
}

interface TextOptions {
  readonly fill?: Paint;
  readonly bold?: boolean;
  readonly fromLeft?: boolean;
  /** A text that would be wider than this is set smaller. */
  readonly within?: number;
}

export function text({ x, y }: Point, content: string, size: number, options: TextOptions = {}): Text {
  const { within = Infinity, fill = "ink", ...rest } = options;
  return { kind: "text", x, y, text: content, size: Math.min(size, within / textWidth(content)), fill, ...rest };
}

/** The room that a shape takes. */
export function extentOf(shape: Drawn): Box {
  if (shape.kind === "text") {
    const box = boxAround(shape, textWidth(shape.text) * shape.size, shape.size);
    return shape.fromLeft ? { ...box, x: shape.x } : box;
  }
  const margin = (shape.weight ?? 0) / 2;
  if (shape.kind === "line") return grown(union(shape.points.map((point) => boxAround(point, 0))), margin);
  if (shape.kind === "rect") return grown(shape, margin);
  return grown(boxAround(shape, shape.kind === "path" ? shape.size : 2 * shape.radius), margin);
}
