import { Board, MARKED } from "../../../puzzle/board.js";
import { OFF, range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { orientations } from "../../../puzzle/polyominoes.js";
import type { Order, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { groupsOf } from "../../../puzzle/shapes.js";
import { sidesFrom } from "../../../recipes/fillings.js";
import { reveal, shareOfCells } from "../../../recipes/reveal.js";
import { wholeTokens } from "../../../recipes/searched.js";
import { cellsFrom } from "../../../rules/placements.js";
import { cellsBeside } from "../../../techniques/areas/flood.js";
import { BLACK, bank, circles, cover, picturesOf, WHITE } from "./clues.js";
import { isTooLarge } from "./rules.js";
import { areaOf, picturesIn } from "./shapes.js";

const MOST_COVERED = 0.43;
/** As shares of the cells. With fewer circles, uniqueness takes long to prove. */
const [FEWEST_CIRCLES, MOST_CIRCLES] = [0.25, 0.42];
const TRIES_PER_CELL = 3;

/** From the smallest up. */
const USUAL_BANKS = [
  "### ##/#.",
  "### ##/#. ###/.#.",
  "### ##/#. ###/.#. .##/##.",
  "tetrominoes",
  "tetrominoes ### ##/#.",
  "tetrominoes ### ### ##/#. ##/#.",
  "tetrominoes tetrominoes",
  "tetrominoes tetrominoes ### ### ##/#. ##/#.",
  "pentominoes",
  "pentominoes tetrominoes",
  "pentominoes tetrominoes tetrominoes",
  "pentominoes pentominoes",
];

/** The bank's tokens; undefined if the setting is no bank. */
function bankFor({ grid, settings }: Order): string[] | undefined {
  if (settings.shapes !== undefined) return wholeTokens(bank, settings.shapes.replaceAll(",", " "));
  const banks = USUAL_BANKS.map((text) => text.split(" "));
  return banks.findLast((tokens) => areaOf(picturesIn(tokens)) <= MOST_COVERED * grid.size) ?? banks[0];
}

/** Each shape in turn takes a place that cuts nothing off. Those that find none are left out. */
function placeAtRandom(workshop: Workshop, pictures: readonly string[]): Set<number> {
  const { grid, random } = workshop;
  const [placed, barred] = [new Set<number>(), new Set([OFF])];
  const leavesOneArea = (cells: readonly number[]): boolean =>
    groupsOf(grid.neighbours, (cell) => !placed.has(cell) && !cells.includes(cell)).length <= 1;
  for (const picture of random.shuffled(pictures)) {
    const forms = orientations(picture);
    for (const _ of range(TRIES_PER_CELL * grid.size)) {
      const cells = cellsFrom(grid, random.below(grid.size), random.pick(forms));
      if (cells.some((cell) => barred.has(cell)) || !leavesOneArea(cells)) continue;
      for (const cell of cells) placed.add(cell);
      for (const cell of [...cells, ...cellsBeside(grid, cells)]) barred.add(cell);
      break;
    }
    workshop.spend(grid.size);
  }
  return placed;
}

function refusal(order: Order): string | undefined {
  const tokens = bankFor(order);
  if (tokens === undefined) return `the setting "shapes" must list ${bank.kind.expects}`;
  return isTooLarge(picturesIn(tokens), order.grid) ? "the shapes do not fit in the grid" : undefined;
}

export const recipe: Recipe = {
  settings: { shapes: "The bank, such as pentominoes or ###/#..,##/##. By default a usual one for the size." },
  symmetric: true,
  symmetricShare: 0.35,
  sparesAreIndependent: true,
  shunsWhatIfs: true,
  refuses: (order) => sidesFrom(4, 18)(order) ?? refusal(order),
  draft(workshop) {
    const puzzle = workshop.puzzle({ [bank.field]: bankFor(workshop) ?? [] });
    const placed = placeAtRandom(workshop, picturesOf(puzzle));
    const marks = { [cover.name]: workshop.grid.cells.map((cell) => (placed.has(cell) ? MARKED : NOTHING)) };
    const solved =
      placed.size === areaOf(picturesOf(puzzle)) ? new Board(puzzle, marks) : workshop.complete(puzzle, marks);
    const token = (board: Board, cell: number): string => (board.marked(cover)[cell] ? BLACK : WHITE);
    // A black circle says more than a white one.
    const rank = (circle: string): number => Number(circle === WHITE);
    return (
      solved &&
      reveal(solved, [{ layer: circles, token, rank }], shareOfCells(workshop, workshop.level === "expert" ? 0 : FEWEST_CIRCLES, MOST_CIRCLES))
    );
  },
};
