import { symbol } from "../../../codecs/penpa-drawing.js";
import { BLACK_CIRCLE, WHITE_CIRCLE } from "../../../codecs/penpa-glyphs.js";
import { namedFigure } from "../../../looks/names.js";

export const snakeEnd = namedFigure("path-end", {
  name: "end",
  parts: [{ circle: 27, fill: "ink" }],
  penpa: symbol("circle_M", 2),
  penpaAlike: [BLACK_CIRCLE],
});

export const snakeBody = namedFigure("path-body", {
  name: "body",
  parts: [{ square: 44, fill: "ink" }],
  penpa: symbol("circle_M", 8),
  penpaAlike: [WHITE_CIRCLE],
});
