import { range } from "../../../puzzle/grid.js";
import type { Level } from "../../../puzzle/recipe.js";
import { numberedDivision } from "../../../recipes/numbered-division/recipe.js";
import { bounds } from "./pairs.js";

const MEAN_AREA: Readonly<Record<Level, number>> = { easy: 4, medium: 4.5, hard: 4.8, expert: 5.2 };
/** By what factor a number is rarer for each step that it lies further from the area. */
const LOOSENESS: Readonly<Record<Level, number>> = { easy: 0.35, medium: 0.5, hard: 0.55, expert: 0.6 };
const FURTHEST = 4;

export const pairedRegions = numberedDivision<number>({
  layer: bounds,
  perRegion: 2,
  style: ({ level = "medium" }) => ({ shape: "free", size: MEAN_AREA[level], least: 2 }),
  suits: ([one, other], area) => Math.min(one, other) < area && area < Math.max(one, other),
  numbersFor: (area) => range(2 * FURTHEST + 1, area - FURTHEST).filter((number) => number > 0),
  appeal: (number, area, { level = "medium" }) => LOOSENESS[level] ** Math.abs(number - area),
  foreseesRivals: true,
  symmetricShare: 0.3,
});
