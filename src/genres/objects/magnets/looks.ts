import { symbol } from "../../../codecs/penpa-drawing.js";
import { PLUSES } from "../../../codecs/penpa-glyphs.js";
import { SIGN_PEN } from "../../../looks/figure.js";
import { namedFigure } from "../../../looks/names.js";

export const plus = namedFigure("plus", {
  name: "plus",
  parts: [{ path: "M-26 0H26M0-26V26", ...SIGN_PEN, ends: "flat" }],
  penpa: symbol("math", 2),
  penpaAlike: PLUSES,
  penpaTool: ["magnets", "math", "2G"],
});

export const minus = namedFigure("minus", {
  name: "minus",
  parts: [{ path: "M-26 0H26", ...SIGN_PEN, ends: "flat" }],
  penpa: symbol("math", 3),
  penpaAlike: [{ symbol: /^math/, values: [3] }, { texts: ["-", "−", "－"] }],
  penpaTool: ["magnets", "math", "3G"],
});
