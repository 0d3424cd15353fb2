import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import type { Recipe } from "../../../puzzle/recipe.js";
import { shadedWhereApart } from "../../../recipes/apart-shading.js";
import { numberedShading } from "../../../recipes/numbered-shading.js";
import { unshaded } from "../../../rules/shading.js";
import { inView } from "../../../rules/sight.js";

export function kurodokoRecipe(layer: ClueLayer): Recipe {
  return numberedShading({
    layer,
    shares: [0.18, 0.25],
    emptySide: 4,
    shading(workshop, planted) {
      const { grid, random } = workshop;
      const free = random.shuffled(grid.cells.filter((cell) => !planted.has(cell)));
      return shadedWhereApart(workshop, free, grid.size * (0.21 + 0.05 * random.next()));
    },
    token: (solved, cell) => String(inView(solved, unshaded, cell).length),
  });
}
