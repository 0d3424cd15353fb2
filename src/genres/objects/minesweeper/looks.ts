import { symbol } from "../../../codecs/penpa-drawing.js";
import { namedFigure } from "../../../looks/names.js";

export const mineFigure = namedFigure("mine", {
  name: "mine",
  parts: [
    { path: "M-33 0H33M0-33V33M-23-23 23 23M-23 23 23-23", stroke: "ink", weight: 7 },
    { circle: 23.5, fill: "ink" },
    { circle: 5.5, at: [-8, -8], fill: "paper" },
  ],
  penpa: symbol("sun_moon", 4),
  penpaTool: ["mines", "mine", "4I"],
});
