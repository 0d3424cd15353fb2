import { Board, MARKED, type MarkLayer } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { NOTHING, readNumber } from "../../../puzzle/kinds.js";
import type { Draft, Order, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { orbits } from "../../../puzzle/symmetry.js";
import { keptShare, sidesFrom } from "../../../recipes/fillings.js";
import { type Revelation, reveal, shareOfCells } from "../../../recipes/reveal.js";

const NO_TOTAL = "hidden";
/** The share of a symmetric grid in which mines may lie. All other cells can show a number, as can their counterparts. */
const SYMMETRIC_FIELD = 0.45;

function badTotal({ grid, settings: { mines = NO_TOTAL } }: Order): string | undefined {
  const [least, most] = [Math.ceil(grid.size * 0.1), Math.floor(grid.size * SYMMETRIC_FIELD)];
  const total = readNumber(mines) ?? -1;
  if (mines === NO_TOTAL || (total >= least && total <= most)) return undefined;
  return `at this size the setting "mines" takes a number from ${least} to ${most}, or ${NO_TOTAL}`;
}

function fieldOf({ grid, symmetry, random }: Workshop): readonly number[] {
  if (symmetry === "none") return grid.cells;
  const field: number[] = [];
  for (const cells of random.shuffled(orbits(grid, symmetry))) {
    if (field.length < grid.size * SYMMETRIC_FIELD) field.push(...cells);
  }
  return field;
}

export function minesweeperRecipe(mine: MarkLayer, numbers: ClueLayer, total: ClueLayer): Recipe {
  const counts: Revelation = {
    layer: numbers,
    token(solved, cell) {
      const mined = solved.marked(mine);
      return mined[cell] ? undefined : String(solved.grid.around(cell).filter((other) => mined[other]).length);
    },
  };
  const draftOf = (workshop: Workshop, field: readonly number[], mines: ReadonlySet<number>): Draft => {
    const { grid, random, settings } = workshop;
    const puzzle = workshop.puzzle(settings.mines === NO_TOTAL ? {} : { [total.field]: [String(mines.size)] });
    const solved = new Board(puzzle, { [mine.name]: grid.cells.map((cell) => (mines.has(cell) ? MARKED : NOTHING)) });
    return {
      ...reveal(solved, [counts], shareOfCells(workshop, keptShare(workshop, 0.36), 0.5)),
      repair(cells) {
        const moved = random.shuffled(cells).find((cell) => mines.has(cell));
        const target = random.shuffled(field).find((cell) => !mines.has(cell));
        if (moved === undefined || target === undefined) return undefined;
        return draftOf(workshop, field, new Set([...mines].map((cell) => (cell === moved ? target : cell))));
      },
    };
  };
  return {
    settings: { mines: `how many mines there are, or ${NO_TOTAL} to print no total (default: about 28% of the cells)` },
    symmetric: true,
    sparesAreIndependent: true,
    refuses: (order) => sidesFrom(4, 30)(order) ?? badTotal(order),
    draft(workshop) {
      const { grid, random, settings } = workshop;
      const wanted = readNumber(settings.mines ?? "") ?? Math.round(grid.size * (0.24 + 0.08 * random.next()));
      const field = fieldOf(workshop);
      return draftOf(workshop, field, new Set(random.shuffled(field).slice(0, wanted)));
    },
  };
}
