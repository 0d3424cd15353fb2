import { Board, MARKED, type MarkLayer } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { lineClues, showsEveryTotal, sidesFrom } from "../../../recipes/fillings.js";
import { reveal } from "../../../recipes/reveal.js";
import { cellsWith, countOn } from "../../../rules/cell-set.js";

const TENT_SHARE = 0.2;
const LEAST_TENT_SHARE = 0.175;
const MOST_EMPTY_SHARE = 0.25;

type Pair = readonly [tent: number, tree: number];

/** Adds pairs at random until there are enough or there is no room. */
function filledUp({ grid, random }: Workshop, start: readonly Pair[]): Pair[] {
  const pairs: Pair[] = [];
  const taken = new Uint8Array(grid.size);
  const crowded = new Uint8Array(grid.size);
  const add = (pair: Pair): void => {
    pairs.push(pair);
    taken[pair[0]] = taken[pair[1]] = 1;
    for (const cell of grid.around(pair[0])) crowded[cell] = 1;
  };
  start.forEach(add);
  for (const tent of random.shuffled(grid.cells)) {
    if (taken[tent] || crowded[tent] || pairs.length >= Math.round(grid.size * TENT_SHARE)) continue;
    const free = grid.neighbours[tent].filter((cell) => !taken[cell]);
    if (free.length > 0) add([tent, random.pick(free)]);
  }
  return pairs;
}

export function tentsRecipe(tent: MarkLayer, trees: ClueLayer, tree: string, totals: readonly ClueLayer[]): Recipe {
  const pitched = cellsWith(tent, "tents");
  const count = (solved: Board, cells: readonly number[]): number => countOn(solved, pitched, cells);
  const draftOf = (workshop: Workshop, start: readonly Pair[]): Draft => {
    const { grid, random } = workshop;
    const pairs = filledUp(workshop, start);
    const marks = grid.cells.map(() => NOTHING);
    const planted = [...marks];
    for (const pair of pairs) [marks[pair[0]], planted[pair[1]]] = [MARKED, tree];
    const solved = new Board(workshop.puzzle({ [trees.field]: planted }), { [tent.name]: marks });
    // Thinned to the last total, a puzzle would have hardly any left.
    const least = Math.ceil((grid.width + grid.height) * (workshop.level === "expert" ? 0.3 : 0.5));
    return {
      ...reveal(solved, lineClues(totals, count, showsEveryTotal(workshop)), [least, Infinity]),
      repair(cells) {
        const centre = random.pick(cells);
        const near = [centre, ...grid.around(centre)];
        return draftOf(
          workshop,
          pairs.filter((pair) => !pair.some((cell) => near.includes(cell))),
        );
      },
    };
  };
  return {
    sparesAreIndependent: true,
    refuses: sidesFrom(4, 50),
    draft: (workshop) => draftOf(workshop, []),
    accepts(solved) {
      const { rows, columns, size, cells } = solved.grid;
      // Empty lines between full ones settle a puzzle most easily, and look like stripes.
      const empty = [rows, columns].flatMap((lines) => lines.filter((line) => count(solved, line) === 0));
      return (
        count(solved, cells) >= size * LEAST_TENT_SHARE &&
        empty.flat().length <= Math.max(size * MOST_EMPTY_SHARE, rows.length + columns.length)
      );
    },
  };
}
