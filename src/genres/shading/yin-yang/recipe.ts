import { Grid } from "../../../puzzle/grid.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { keptShare } from "../../../recipes/fillings.js";
import { needsSides } from "../../../recipes/judging.js";
import { reveal, shareOfCells, sketched } from "../../../recipes/reveal.js";
import { windingPath } from "../../../recipes/winding-path.js";
import { BLACK, colour, givenCircles, WHITE } from "./circles.js";

const BITES_PER_CORNER = 24;
const USUAL_SHARE = 0.27;

/** The line between the colours passes every inner corner once, and any such line from border to border will do. */
function colouring(workshop: Workshop): string[] {
  const { grid, random } = workshop;
  const { corners } = grid;
  const inner = Grid.of(grid.width - 1, grid.height - 1);
  const winding = {
    steps: inner.neighbours,
    bitesPerCell: BITES_PER_CORNER,
    mayEnd: (node: number) => inner.onBorder(node),
  };
  const path = windingPath(workshop, inner, winding).map((node) => grid.corner(inner.x(node) + 1, inner.y(node) + 1));
  const outwards = (end: number): number =>
    random.pick(corners.neighbours[end].filter((next) => corners.onBorder(next)));
  const line = [outwards(path[0]), ...path, outwards(path[path.length - 1])];
  const borders = new Set(line.slice(1).map((corner, at) => corners.edgeBetween(line[at], corner)));
  const isBlack = [random.chance(0.5)];
  for (const cell of grid.cells.slice(1)) {
    const [above, , , left] = grid.gridLinesRound(cell);
    isBlack[cell] =
      grid.x(cell) > 0 ? isBlack[cell - 1] !== borders.has(left) : isBlack[cell - grid.width] !== borders.has(above);
  }
  return isBlack.map((yes) => (yes ? BLACK : WHITE));
}

function draft(workshop: Workshop): Draft {
  const colours = colouring(workshop);
  return reveal(
    sketched(workshop, { [colour.name]: colours }),
    [{ layer: givenCircles, token: (_, cell) => colours[cell] }],
    shareOfCells(workshop, keptShare(workshop, USUAL_SHARE), 0.44),
  );
}

export const yinYangRecipe: Recipe = {
  draft,
  symmetric: true,
  symmetricShare: 0.5,
  sparesAreIndependent: true,
  refuses: needsSides(3),
};
