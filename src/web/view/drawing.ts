import { TIERS } from "../../drawing/shape.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { type SceneOptions, sceneOf } from "../../render/scene.js";
import { viewBoxOf } from "../../render/svg.js";
import { markup, tierOf } from "./surface.js";

/** The inside of an `svg` element, in the theme's colours. */
export interface Markup {
  readonly viewBox: string;
  readonly html: string;
}

export function markupOf(puzzle: Puzzle, options: SceneOptions): Markup {
  const scene = sceneOf(puzzle, { examples: false, ...options });
  const tiers = TIERS.map((tier) => `<g class="gw-${tier}">${markup(tierOf(scene.shapes, tier))}</g>`);
  return { viewBox: viewBoxOf(scene), html: tiers.join("") };
}
