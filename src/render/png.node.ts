import { DrawError } from "./draw-error.js";
import { FONT_FILES } from "./fonts.node.js";
import type { Picture } from "./scene.js";
import { type SvgOptions, toSvg } from "./svg.js";

const PNG_CELL_PIXELS = 64;
/** Four bytes each while the picture is made. */
const MOST_PIXELS = 100e6;

/** An opaque PNG file, set in the packaged font. */
export async function toPng(picture: Picture, options: SvgOptions = {}): Promise<Uint8Array> {
  const { cellSize = PNG_CELL_PIXELS } = options;
  const pixels = picture.bounds.width * picture.bounds.height * cellSize ** 2;
  if (pixels > MOST_PIXELS) {
    throw new DrawError(
      `the PNG would have ${Math.ceil(pixels / 1e6)} million pixels, and the limit is ${MOST_PIXELS / 1e6} million. ` +
        "Choose a smaller cell size, or PDF.",
    );
  }
  const { Resvg } = await import("@resvg/resvg-js").catch((cause: unknown) => {
    const advice = "Install it with npm install @resvg/resvg-js, or choose SVG or PDF.";
    throw new DrawError(`PNG needs the optional package @resvg/resvg-js, which did not load. ${advice}`, { cause });
  });
  const font = { fontFiles: Object.values(FONT_FILES), loadSystemFonts: false, defaultFontFamily: "Arimo" };
  return new Resvg(toSvg(picture, { ...options, cellSize }), { font }).render().asPng();
}
