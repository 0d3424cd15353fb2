import type { Level } from "../../../puzzle/recipe.js";
import { numberedDivision } from "../../../recipes/numbered-division/recipe.js";
import { areas } from "./boxes.js";

const MEAN_AREA: Readonly<Record<Level, number>> = { easy: 5, medium: 6, hard: 6, expert: 6 };

export const numberedRectangles = numberedDivision({
  layer: areas,
  perRegion: 1,
  style: ({ grid, level = "medium" }) => ({
    shape: "rectangles",
    size: MEAN_AREA[level] * (grid.size / 100) ** 0.2,
  }),
  suits: ([number], area) => number === area,
  numbersFor: (area) => [area],
  symmetricShare: 0.5,
});
