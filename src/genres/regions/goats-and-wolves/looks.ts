import { text } from "../../../codecs/penpa-drawing.js";
import { BLACK_CIRCLE, WHITE_CIRCLE } from "../../../codecs/penpa-glyphs.js";
import { namedFigure } from "../../../looks/names.js";

export const goat = namedFigure("goat", {
  name: "goat",
  parts: [
    {
      path: "M-10-16C-11-28-17-34-28-33-20-42-3-38-2-17ZM10-16C11-28 17-34 28-33 20-42 3-38 2-17ZM-7 23 0 41 7 23Z",
      fill: "ink",
    },
    { path: "M-14-13Q-28-17-37-4-24 1-14-5ZM14-13Q28-17 37-4 24 1 14-5Z", fill: "paper", stroke: "ink" },
    {
      path: "M0-19C12-19 17-14 16-3L10 19Q8 26 0 26-8 26-10 19L-16-3C-17-14-12-19 0-19Z",
      fill: "paper",
      stroke: "ink",
    },
    { path: "M-7-4V-2M7-4V-2M-3 15 0 18 3 15", stroke: "ink", weight: 5 },
  ],
  penpa: text("G"),
  penpaAlike: [{ texts: ["G"] }, WHITE_CIRCLE],
});

export const wolf = namedFigure("wolf", {
  name: "wolf",
  parts: [
    { path: "M-27-38-10-21H10L27-38 29-10 37 6 27 9 29 15 14 22 7 37H-7L-14 22-29 15-27 9-37 6-29-10Z", fill: "ink" },
    {
      path: "M-21-8-6-1-9 3-17 1ZM21-8 6-1 9 3 17 1ZM-6 22H6L0 29ZM-23-27-16-19-23-15ZM23-27 16-19 23-15Z",
      fill: "paper",
    },
  ],
  penpa: text("W"),
  penpaAlike: [{ texts: ["W"] }, BLACK_CIRCLE],
});
