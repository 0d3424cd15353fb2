import { text } from "../../../codecs/penpa-drawing.js";
import { BLACK_CIRCLE, CROSSES, RING, WHITE_CIRCLE } from "../../../codecs/penpa-glyphs.js";
import { SIGN_PEN } from "../../../looks/figure.js";
import { namedFigure } from "../../../looks/names.js";

export const nought = namedFigure("nought", {
  name: "O",
  parts: [{ circle: 26, ...SIGN_PEN }],
  penpa: text("O"),
  penpaAlike: [{ texts: ["O", "0"] }, RING, WHITE_CIRCLE],
});

export const ex = namedFigure("ex", {
  name: "X",
  parts: [{ path: "M-23-23 23 23M-23 23 23-23", ...SIGN_PEN }],
  penpa: text("X"),
  penpaAlike: [{ texts: ["1"] }, ...CROSSES, BLACK_CIRCLE],
});
