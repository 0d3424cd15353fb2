import { PuzzleError } from "../format/puzzle-error.js";

/** A picture as pdfkit holds it. Its typings leave this out. */
export interface OpenedPicture {
  readonly width: number;
  readonly height: number;
  /** Above 4, a JPEG lies on its side. */
  readonly orientation?: number;
  readonly label: string;
  readonly image?: Png;
  embed(doc: PDFKit.PDFDocument): void;
  obj?: PDFKit.PDFKitReference;
}

interface Png {
  readonly width: number;
  readonly height: number;
  readonly bits: number;
  readonly colors: number;
  readonly hasAlphaChannel: boolean;
  readonly interlaceMethod: number;
  readonly palette: readonly number[];
  readonly transparency: { readonly indexed?: readonly number[] };
  decodePixelsSync(): Uint8Array;
}

const MOST_PIXELS = 25e6;

/** The red, green and blue of each pixel as it looks on white paper. */
function onWhite(png: Png): Uint8Array {
  const { width, height, bits, colors, hasAlphaChannel, palette, transparency } = png;
  const data = png.decodePixelsSync();
  const channels = colors + (hasAlphaChannel ? 1 : 0);
  const rowBits = Math.ceil((width * channels * bits) / 8) * 8;
  const depth = Math.min(bits, 8);
  const full = (1 << depth) - 1;
  const sample = (bit: number): number => (data[Math.floor(bit / 8)] >> (8 - depth - (bit % 8))) & full;
  const pixels = new Uint8Array(width * height * 3);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const bit = y * rowBits + x * channels * bits;
      const alpha = hasAlphaChannel ? sample(bit + colors * bits) : (transparency.indexed?.[sample(bit)] ?? 255);
      for (let channel = 0; channel < 3; channel++) {
        const own = sample(bit + (channel % colors) * bits);
        const value = colors === 1 && palette.length > 0 ? palette[own * 3 + channel] : (own * 255) / full;
        pixels[at++] = Math.round(255 - ((255 - value) * alpha) / 255);
      }
    }
  }
  return pixels;
}

/** pdfkit would keep a PNG's transparency, which some printers turn black. */
function opaque({ width, height, label }: OpenedPicture, png: Png): OpenedPicture {
  const pixels = onWhite(png);
  const format = { Width: width, Height: height, ColorSpace: "DeviceRGB", BitsPerComponent: 8 };
  return {
    width,
    height,
    label,
    embed(doc) {
      this.obj = doc.ref({ Type: "XObject", Subtype: "Image", ...format });
      this.obj.end(pixels);
    },
  };
}

/** Opens a PNG or JPEG for one document. Throws a `PuzzleError` if it cannot be printed. */
export function openPicture(doc: PDFKit.PDFDocument, bytes: Uint8Array, path: string): OpenedPicture {
  try {
    const opened = (doc as unknown as { openImage(data: Buffer): OpenedPicture }).openImage(Buffer.from(bytes));
    const { width, height, image: png } = opened;
    if (!(width * height > 0)) throw new RangeError("no size");
    if (png === undefined) return opened;
    if (width * height > MOST_PIXELS)
      throw new PuzzleError(`a PNG may have at most ${MOST_PIXELS / 1e6} million pixels`, path);
    if (png.interlaceMethod === 1 && png.bits < 8) throw new PuzzleError("save this PNG without interlacing", path);
    return opaque(opened, png);
  } catch (error) {
    throw error instanceof PuzzleError ? error : new PuzzleError("the picture is damaged", path);
  }
}
