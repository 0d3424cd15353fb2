import { symbol } from "../../../codecs/penpa-drawing.js";
import { namedFigure } from "../../../looks/names.js";

export const treeFigure = namedFigure("tree", {
  name: "tree",
  parts: [
    { path: "M-4 14H4L5 31 11 38H-11L-5 31Z", fill: "ink" },
    {
      path: "M-17 16A14 14 0 0 1-26-8 14 14 0 0 1-14-26 15 15 0 0 1 14-26 14 14 0 0 1 26-8 14 14 0 0 1 17 16Z",
      fill: "shade",
      stroke: "ink",
    },
  ],
  penpa: symbol("tents", 1),
});

export const tentFigure = namedFigure("tent", {
  name: "tent",
  parts: [
    { path: "M0-30 35 31H-35Z", fill: "paper", stroke: "ink", weight: 5.5 },
    { path: "M0-4 13 31H-13Z", fill: "ink" },
    { path: "M-5-38 0-30 5-38", stroke: "ink", weight: 5 },
  ],
  penpa: symbol("tents", 2),
  penpaTool: ["tents", "tent", "2F"],
});
