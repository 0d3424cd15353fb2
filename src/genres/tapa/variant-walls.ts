import { shade } from "../../puzzle/answers.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import type { Genre } from "../../puzzle/genre.js";
import type { Recipe } from "../../puzzle/recipe.js";
import { boardOf, grown } from "../../recipes/growth.js";
import { differsFrom } from "../../recipes/reveal.js";
import type { RingClue } from "../../rules/ring-clues.js";
import { wallGrowth, wallRecipe } from "./wall-recipe.js";

/**
 * The recipe of any variant that adds rules to a genre of a wall among ring clues. The solver mends each wall to keep
 * the new rules, and a puzzle is kept only if the base genre's rules alone do not settle it.
 */
export function variantWalls(base: Genre): Recipe {
  const layer = base.clues.find(({ kind }) => kind.look.kind === "ring-list");
  if (layer === undefined) throw new Error(`${base.name} has no clues that list the runs round them.`);
  return wallRecipe({
    layer: layer as ClueLayer<RingClue>,
    planted: 0.12,
    most: 0.22,
    sketch(workshop, planted) {
      const wall = grown(workshop, [], wallGrowth(workshop, planted));
      return workshop.complete(workshop.puzzle(), boardOf(workshop, wall).marks)?.marked(shade);
    },
    accepts: differsFrom(base),
  });
}
