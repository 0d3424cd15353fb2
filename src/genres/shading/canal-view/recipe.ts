import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import type { Recipe } from "../../../puzzle/recipe.js";
import { grown, keepsWall } from "../../../recipes/growth.js";
import { numberedShading } from "../../../recipes/numbered-shading.js";
import { shaded } from "../../../rules/shading.js";
import { inView } from "../../../rules/sight.js";

export function canalRecipe(layer: ClueLayer): Recipe {
  return numberedShading({
    layer,
    shares: [0.18, 0.26],
    emptySide: 3,
    shading: (workshop, barred) =>
      grown(workshop, [], {
        admits: keepsWall,
        barred,
        winding: 0.8,
        most: workshop.grid.size * (0.52 + 0.08 * workshop.random.next()),
      }),
    token: (solved, cell) => String(inView(solved, shaded, cell).length - 1),
    rank: (token) => (token === "0" ? 2 : 0),
  });
}
