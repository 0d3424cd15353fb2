import type { Workshop } from "../../../puzzle/recipe.js";

const STEPS_PER_CELL = 60;

/**
 * A path of `length` cells that touches itself nowhere, or undefined. It crawls on at either end, and draws that end
 * back when it is stuck.
 */
export function windingPath(workshop: Workshop, length: number): number[] | undefined {
  const { grid, random } = workshop;
  const path = [random.pick(grid.cells)];
  const taken = grid.cells.map((cell) => cell === path[0]);
  const isClear = (cell: number): boolean =>
    !taken[cell] && grid.around(cell).every((other) => !taken[other] || other === path.at(-1) || other === path.at(-2));
  for (let step = 0; step < STEPS_PER_CELL * grid.size && path.length < length; step++) {
    const onward = grid.neighbours[path[path.length - 1]].filter(isClear);
    if (onward.length > 0) {
      path.push(random.pick(onward));
      taken[path[path.length - 1]] = true;
      continue;
    }
    const back = Math.ceil(random.next() ** 4 * Math.max(8, path.length / 8));
    for (const cell of path.splice(Math.max(1, path.length - back))) taken[cell] = false;
    if (random.chance(0.3)) path.reverse();
    workshop.spend(5);
  }
  return path.length === length ? path : undefined;
}
