import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { HIDDEN } from "../../../puzzle/kinds.js";
import type { Recipe, Workshop } from "../../../puzzle/recipe.js";
import type { Shading } from "../../../recipes/growth.js";
import { numberedShading } from "../../../recipes/numbered-shading.js";
import { shaded } from "../../../rules/shading.js";
import { reachedBeside } from "./reach.js";

const LARGEST_GROUP = 7;
/** A larger number says little that an empty circle does not. */
const LARGEST_NUMBER = 10;

/** Groups that start beside the planted cells and keep clear of each other. */
function separateGroups(workshop: Workshop, planted: ReadonlySet<number>): Shading {
  const { grid, random } = workshop;
  const shading = grid.cells.map(() => false);
  for (const start of random.shuffled([...planted].flatMap((cell) => grid.neighbours[cell]))) {
    const group: number[] = [];
    const fits = (cell: number): boolean =>
      !planted.has(cell) &&
      !shading[cell] &&
      grid.neighbours[cell].every((next) => !shading[next] || group.includes(next));
    const area = Math.min(random.between(1, LARGEST_GROUP), random.between(1, LARGEST_GROUP));
    for (let free = [start].filter(fits); free.length > 0 && group.length < area; ) {
      const cell = random.pick(free);
      shading[cell] = true;
      group.push(cell);
      free = [...free, ...grid.neighbours[cell]].filter(fits);
    }
  }
  workshop.spend(3 * grid.size);
  return shading;
}

export function kurottoRecipe(layer: ClueLayer): Recipe {
  return numberedShading({
    layer,
    shares: [0.26, 0.36],
    emptySide: 4,
    shading: separateGroups,
    token(solved, cell) {
      const { length } = reachedBeside(solved.grid, cell, (other) => shaded.on(solved)[other]);
      return length > LARGEST_NUMBER ? HIDDEN : String(length);
    },
    rank: (token) => (token === "0" || token === HIDDEN ? 0.5 : Number(token) / LARGEST_NUMBER),
  });
}
