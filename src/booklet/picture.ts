import { deflateSync } from "node:zlib";
import { oncePer } from "../puzzle/memo.js";
import { PuzzleError } from "../puzzle/puzzle-error.js";
import { pictureType } from "../round/pictures.js";
import { soundJpeg } from "./jpeg.js";
import { pngOnWhite } from "./png.js";

/** A picture as pdfkit holds it. Its typings leave this out. */
export interface OpenedPicture {
  readonly width: number;
  readonly height: number;
  /** Above 4, a JPEG lies on its side. */
  readonly orientation?: number;
  readonly label: string;
  embed(doc: PDFKit.PDFDocument): void;
  obj?: PDFKit.PDFKitReference;
}

type Decoded = { readonly jpeg: Buffer } | { readonly width: number; readonly height: number; readonly packed: Buffer };

/** Decoding takes seconds for a photograph, and preflight and each booklet ask for it. */
const decode = oncePer((bytes: Uint8Array): Decoded => {
  const file = Buffer.from(bytes);
  if (pictureType(bytes) === "image/jpeg") return { jpeg: soundJpeg(file) };
  const { width, height, colours } = pngOnWhite(file);
  return { width, height, packed: deflateSync(colours) };
});

/** Decodes all of a PNG or JPEG. Throws a `PuzzleError` if it cannot be printed. */
export function decodePicture(bytes: Uint8Array, path: string): Decoded {
  try {
    return decode(bytes);
  } catch (error) {
    throw new PuzzleError(error instanceof PuzzleError ? error.reason : "the picture is damaged", path);
  }
}

/** Opens a picture for one document, in which `label` must be its own. */
export function openPicture(doc: PDFKit.PDFDocument, decoded: Decoded, label: string): OpenedPicture {
  if ("jpeg" in decoded) return (doc as unknown as { openImage(data: Buffer): OpenedPicture }).openImage(decoded.jpeg);
  const { width, height, packed } = decoded;
  const format = { Width: width, Height: height, ColorSpace: "DeviceRGB", BitsPerComponent: 8, Filter: "FlateDecode" };
  return {
    width,
    height,
    label,
    embed(doc) {
      this.obj = doc.ref({ Type: "XObject", Subtype: "Image", ...format });
      this.obj.end(packed);
    },
  };
}
