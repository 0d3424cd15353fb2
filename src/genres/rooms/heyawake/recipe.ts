import { NOTHING } from "../../../puzzle/kinds.js";
import type { Recipe, Workshop } from "../../../puzzle/recipe.js";
import { regionsIn } from "../../../puzzle/shapes.js";
import { mendedShading, numberedRecipe, type ShadedRegions } from "../recipes/numbered.js";

const PACKED_SHARE = 0.85;
const SMALL_ROOM = 2;
/** How often a repair keeps the rooms, and changes only their numbers. */
const KEEPING_CHANCE = 0.3;
/** About this share of the cells is shaded. */
const USUAL_SHARE = 0.28;

/**
 * Takes the rooms over some cells one by one, the large ones first, and gives each as many shaded cells as the earlier
 * ones allow, or now and then as few. Such numbers are the ones that a solver can start from.
 */
function pushed(workshop: Workshop, first: ShadedRegions, cells: readonly number[]): ShadedRegions {
  const { grid, random } = workshop;
  const rooms = regionsIn(grid, first.labels);
  const numbers = grid.cells.map(() => NOTHING);
  let drafted = first;
  const countIn = (room: readonly number[]): number => room.filter((cell) => drafted.shading[cell]).length;
  const isNear = (room: readonly number[]): boolean => room.some((cell) => cells.includes(cell));
  for (const room of rooms) if (!isNear(room)) numbers[room[0]] = String(countIn(room));
  const turns = rooms.filter(isNear).map((room) => ({ room, turn: room.length * (0.5 + random.next()) }));
  for (const { room } of turns.sort((a, b) => b.turn - a.turn)) {
    if (room.length <= SMALL_ROOM) continue;
    const step = random.chance(PACKED_SHARE) ? 1 : -1;
    for (let count = countIn(room) + step; count >= 0 && 2 * count <= room.length + 1; count += step) {
      const next = mendedShading(workshop, drafted, numbers.with(room[0], String(count)));
      if (next === undefined) break;
      drafted = next;
    }
    numbers[room[0]] = String(countIn(room));
  }
  return drafted;
}

export const heyawakeRecipe: Recipe = numberedRecipe({
  polished: pushed,
  adjusted(workshop, last, cells) {
    const { grid, random } = workshop;
    return random.chance(KEEPING_CHANCE) ? pushed(workshop, last, grid.around(random.pick(cells))) : undefined;
  },
  // A number in a room of one cell only gives a mark away, and a 0 is nearly as plain.
  dullness: (count, size) => (size === 1 ? 2 : count === 0 ? 0 : -Math.round(2 * (count - USUAL_SHARE * size))),
  numbered: { easy: 0.55, medium: 0.45, hard: 0.35, expert: 0 },
  symmetricRegions: 0.35,
});
