import { line } from "../../../puzzle/answers.js";
import type { Level, Recipe } from "../../../puzzle/recipe.js";
import { regionsAlongLoop } from "../../../recipes/loop-regions.js";
import { reveal } from "../../../recipes/reveal.js";
import { nodesOn } from "../../../rules/arms.js";
import { countOn } from "../../../rules/cell-set.js";
import { outlinedRegions, regionNumbers } from "../../../rules/outlined-regions.js";

/** The least share of the regions that keep their number. */
const NUMBERED: Readonly<Record<Level, number>> = { easy: 0.7, medium: 0.55, hard: 0.4, expert: 0 };

const roads = regionsAlongLoop({
  times: 1,
  size: 4.6,
  cover: 0.82,
  pliancy: 0.9,
  missed: "grouped",
  clued(solved, { level = "medium" }) {
    const lengths = new Map(
      outlinedRegions(solved.puzzle).map((cells) => [cells[0], String(countOn(solved, nodesOn(line), cells))]),
    );
    return reveal(
      solved,
      [{ layer: regionNumbers, token: (_, cell) => lengths.get(cell) }],
      [Math.floor(NUMBERED[level] * lengths.size), lengths.size],
    );
  },
});

export const roadRecipe: Recipe = {
  ...roads,
  refuses: (order) =>
    order.symmetry === "none"
      ? roads.refuses?.(order)
      : "its numbers are printed in the first cells of their regions, so it takes no symmetry",
};
