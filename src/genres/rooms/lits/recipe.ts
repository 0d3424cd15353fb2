import type { Grid } from "../../../puzzle/grid.js";
import type { Recipe, Workshop } from "../../../puzzle/recipe.js";
import { groupsOf } from "../../../puzzle/shapes.js";
import { keepsWall } from "../../../recipes/growth.js";
import { needsSides } from "../../../recipes/judging.js";
import { FREE } from "../../../recipes/partitions.js";
import { type Carving, carvedRecipe } from "../recipes/carving.js";
import { flooded } from "../recipes/outlines.js";
import { type Tetromino, tetrominoesFrom } from "./tetrominoes.js";

/** Shades a tetromino, unless it would fill a 2x2 block or touch its twin. Says whether it did. */
function shadeIfAllowed(grid: Grid, pieces: string[], wall: boolean[], { shape, cells }: Tetromino): boolean {
  if (cells.some((cell) => grid.neighbours[cell].some((next) => pieces[next] === shape))) return false;
  for (const cell of cells) wall[cell] = true;
  const isAllowed = cells.every((cell) => keepsWall(grid, wall, cell));
  for (const cell of cells) [wall[cell], pieces[cell]] = isAllowed ? [true, shape] : [false, ""];
  return isAllowed;
}

/** Adds tetrominoes to the wall for as long as one fits in the free cells. Each becomes the core of a region. */
function laid(workshop: Workshop, rest: Carving): Carving | undefined {
  const { grid, random } = workshop;
  const labels = [...rest.labels];
  const pieces = rest.pieces.map((piece, cell) => (labels[cell] === FREE ? "" : piece));
  const wall = pieces.map(Boolean);
  const isFree = (cell: number): boolean => labels[cell] === FREE;
  const cores: number[] = [];
  let label = Math.max(...labels);
  let waiting = random.shuffled(grid.cells.filter(isFree).flatMap((cell) => tetrominoesFrom(grid)[cell]));
  for (let before = -1; before < cores.length; ) {
    before = cores.length;
    workshop.spend(grid.size / 10 + waiting.length / 4);
    waiting = waiting.filter((tetromino) => {
      const { cells } = tetromino;
      if (!cells.every(isFree)) return false;
      const isApart = !cells.some((cell) => grid.neighbours[cell].some((next) => wall[next]));
      if (isApart && label !== FREE) return true;
      if (!shadeIfAllowed(grid, pieces, wall, tetromino)) return false;
      label++;
      for (const cell of cells) labels[cell] = label;
      cores.push(...cells);
      return false;
    });
  }
  const filled = flooded(workshop, labels, cores);
  const isWhole = !filled.includes(FREE) && groupsOf(grid.neighbours, (cell) => wall[cell]).length === 1;
  return isWhole ? { labels: filled, pieces } : undefined;
}

export const litsRecipe: Recipe = carvedRecipe({ shadedInEach: 4, laid, stirring: 0, refuses: needsSides(4) });
