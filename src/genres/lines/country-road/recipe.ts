import { line } from "../../../puzzle/answers.js";
import type { Recipe } from "../../../puzzle/recipe.js";
import { regionsAlongLoop } from "../../../recipes/loop-regions.js";
import { reveal } from "../../../recipes/reveal.js";
import { nodesOn } from "../../../rules/arms.js";
import { countOn } from "../../../rules/cell-set.js";
import { outlinedRegions, regionNumbers } from "../../../rules/outlined-regions.js";

export const roadRecipe: Recipe = regionsAlongLoop({
  times: 1,
  size: 4.6,
  cover: 0.82,
  pliancy: 0.9,
  missed: "grouped",
  clued(solved) {
    const lengths = new Map(
      outlinedRegions(solved.puzzle).map((cells) => [cells[0], String(countOn(solved, nodesOn(line), cells))]),
    );
    return reveal(solved, [{ layer: regionNumbers, token: (_, cell) => lengths.get(cell) }]);
  },
});
