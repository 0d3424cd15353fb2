import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { DrawError } from "./draw-error.js";
import { drawScene, registerFonts } from "./pdf.node.js";
import type { Picture } from "./scene.js";

/** One centimetre. */
const CELL_POINTS = 72 / 2.54;
/** The longest side that PDF readers must accept. */
const MOST_POINTS = 14400;
const MARGIN = 36;
export const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;

export interface PdfOptions {
  /** Points to a cell. A picture that would not fit its page is drawn smaller. */
  readonly cellSize?: number;
  /** Without it, each page is cut to its picture. */
  readonly paper?: keyof typeof PAPERS;
  readonly title?: string;
}

function addPage(doc: PDFKit.PDFDocument, picture: Picture, { cellSize = CELL_POINTS, paper }: PdfOptions): void {
  const { width, height } = picture.bounds;
  if (paper === undefined) {
    const cell = Math.min(cellSize, MOST_POINTS / Math.max(width, height));
    drawScene(doc.addPage({ size: [width * cell, height * cell], margin: 0 }), picture, 0, 0, cell);
    return;
  }
  const [short, long] = PAPERS[paper];
  const cellOn = (across: number, down: number): number =>
    Math.min(cellSize, (across - 2 * MARGIN) / width, (down - 2 * MARGIN) / height);
  const [across, down] = cellOn(long, short) > cellOn(short, long) ? [long, short] : [short, long];
  const cell = cellOn(across, down);
  drawScene(doc.addPage({ size: [across, down], margin: 0 }), picture, (across - width * cell) / 2, MARGIN, cell);
}

/** A PDF file with a page for each picture. */
export async function toPdf(pictures: Iterable<Picture>, options: PdfOptions = {}): Promise<Uint8Array> {
  const info = { Creator: "gridwright", ...(options.title !== undefined && { Title: options.title }) };
  const doc = new PDFDocument({ autoFirstPage: false, info });
  registerFonts(doc);
  for (const picture of pictures) addPage(doc, picture, options);
  if (!doc.page) throw new DrawError("a PDF needs at least one picture");
  doc.end();
  return buffer(doc);
}
