export { DrawError } from "./render/draw-error.js";
export { missingCharacters } from "./render/fonts.node.js";
export { type PdfOptions, toPdf } from "./render/pages.node.js";
export { toPng } from "./render/png.node.js";
