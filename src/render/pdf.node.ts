/// <reference types="pdfkit" />

import { DASH, type Outline, PATH_UNITS, type Text } from "../drawing/shape.js";
import { BASELINE } from "../drawing/text.js";
import { FONT_FILES } from "./fonts.node.js";
import { type FullPalette, fullPalette, type Palette } from "./palette.js";
import type { Picture } from "./scene.js";
import { piecesInOrder, type TextDirection } from "./text-direction.js";

export { FONT_FILES, missingCharacters, missingFromPicture } from "./fonts.node.js";

/** The names under which `registerFonts` makes the packaged font known to a document. */
export const FONTS = { regular: "regular", bold: "bold" } as const;

export function registerFonts(doc: PDFKit.PDFDocument): void {
  doc.registerFont(FONTS.regular, FONT_FILES.regular).registerFont(FONTS.bold, FONT_FILES.bold).font(FONTS.regular);
}

function trace(doc: PDFKit.PDFDocument, shape: Outline): void {
  if (shape.kind === "rect") doc.rect(shape.x, shape.y, shape.width, shape.height);
  else if (shape.kind === "circle") doc.circle(shape.x, shape.y, shape.radius);
  else if (shape.kind === "path") doc.path(shape.data);
  else {
    const [first, ...rest] = shape.points;
    doc.moveTo(first.x, first.y);
    for (const { x, y } of rest) doc.lineTo(x, y);
    if (shape.closed) doc.closePath();
  }
}

function drawOutline(doc: PDFKit.PDFDocument, shape: Outline, cellSize: number, palette: FullPalette): void {
  const { fill, stroke, weight = 0, ends } = shape;
  const scale = shape.kind === "path" ? shape.size / PATH_UNITS : 1;
  doc.save().scale(cellSize);
  if (shape.kind === "path") doc.translate(shape.x, shape.y).scale(scale);
  if (fill !== undefined) doc.fillColor(palette[fill]);
  if (stroke !== undefined) {
    doc.strokeColor(palette[stroke]).lineWidth(weight / scale);
    doc.lineCap(ends === "flat" ? "butt" : (ends ?? "round")).lineJoin(ends === undefined ? "round" : "miter");
    if (shape.dashed) doc.dash(DASH, { space: DASH, phase: DASH / 2 });
  }
  trace(doc, shape);
  if (stroke === undefined) doc.fill();
  else if (fill === undefined) doc.stroke();
  else doc.fillAndStroke();
  doc.restore();
}

/** Draws one line in the present font, from its left end on the baseline. */
export function drawLine(doc: PDFKit.PDFDocument, text: string, x: number, y: number, direction?: TextDirection): void {
  let left = x;
  for (const piece of piecesInOrder(text, direction)) {
    doc.text(piece, left, y, { lineBreak: false, baseline: "alphabetic" });
    left += doc.widthOfString(piece);
  }
}

function drawText(doc: PDFKit.PDFDocument, shape: Text, cellSize: number, palette: FullPalette): void {
  doc
    .font(shape.bold ? FONTS.bold : FONTS.regular)
    .fontSize(shape.size * cellSize)
    .fillColor(palette[shape.fill]);
  const x = shape.x * cellSize - (shape.fromLeft ? 0 : doc.widthOfString(shape.text) / 2);
  drawLine(doc, shape.text, x, (shape.y + BASELINE * shape.size) * cellSize);
}

/**
 * Draws with the top left of the bounds at `x`, `y`, and `cellSize` points to a cell. The document needs `registerFonts`
 * first. Its text position is kept; its font, font size and fill colour must be set again afterwards.
 */
export function drawScene(
  doc: PDFKit.PDFDocument,
  { bounds, shapes }: Picture,
  x: number,
  y: number,
  cellSize: number,
  colours: Partial<Palette> = {},
): void {
  const palette = fullPalette(colours);
  const position = { x: doc.x, y: doc.y };
  doc.save().translate(x - bounds.x * cellSize, y - bounds.y * cellSize);
  for (const shape of shapes) {
    if (shape.kind === "text") drawText(doc, shape, cellSize, palette);
    else drawOutline(doc, shape, cellSize, palette);
  }
  Object.assign(doc.restore(), position);
}
