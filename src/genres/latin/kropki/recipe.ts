import { Board, MARKED, type Marks, UNDECIDED } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { Puzzle, tokenAt } from "../../../puzzle/puzzle.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import type { Rule } from "../../../puzzle/rule.js";
import { withMarks } from "../../../recipes/drawn-marks.js";
import { givensOf } from "../../../recipes/fillings.js";
import { draftOnGrid, regionChoice } from "../../../recipes/latin-grids.js";
import { reveal } from "../../../recipes/reveal.js";
import { pick } from "../../../rules/cell-set.js";
import { givenNumbers } from "../../../rules/fillings.js";
import { latinNumbers } from "../../../rules/latin-squares.js";
import { black, blackDots, white, whiteDots } from "./dots.js";

const DOTS = [whiteDots, blackDots];

/** Adds every dot that the solution calls for. Between 1 and 2 a black one says more, so a hard puzzle has white. */
function dotted({ grid, random, level }: Workshop, puzzle: Puzzle, solved: Board): Puzzle {
  const layers = grid.edges.map((cells, edge) => {
    const [first, second] = pick(solved.tokens(latinNumbers), cells).map(Number);
    const drawn = DOTS.filter(({ field }) => tokenAt(puzzle, field, edge) !== NOTHING);
    const fitting = DOTS.filter((_, colour) => [white, black][colour].holds(first, second));
    return drawn.length > 0 ? drawn : [level === "hard" || level === "expert" ? fitting[0] : random.pick(fitting)];
  });
  const tokensOf = (layer: ClueLayer<string>): string[] =>
    layers.map((own) => (own.includes(layer) ? MARKED : NOTHING));
  return puzzle.withFields(Object.fromEntries(DOTS.map((layer) => [layer.field, tokensOf(layer)])));
}

/** The grid is filled without `allDotsGiven`, and then gets its dots. Givens help only an easy puzzle or a setter's draft. */
export function kropkiRecipe(allDotsGiven: Rule): Recipe {
  const { blank, ...grids } = regionChoice("none", 9);
  const filled = (
    workshop: Workshop,
    { genre, grid, fields }: Puzzle,
    fixed?: Marks,
    wanted?: Marks,
  ): Board | undefined => {
    const loose = { ...genre, rules: genre.rules.filter((rule) => rule !== allDotsGiven) };
    return workshop.complete(withMarks(new Puzzle(loose, grid, fields), fixed), wanted);
  };
  const drafted = (workshop: Workshop, puzzle: Puzzle, solved: Board, hasGivens: boolean): Draft =>
    reveal(
      new Board(dotted(workshop, puzzle, solved), solved.marks),
      hasGivens ? [givensOf(givenNumbers, latinNumbers)] : [],
    );
  const repairable = (workshop: Workshop, puzzle: Puzzle, solved: Board | undefined): Draft | undefined =>
    solved && {
      ...drafted(workshop, puzzle, solved, workshop.level === "easy"),
      // One cell gets another number, and the solver keeps what it can of the rest.
      repair(cells) {
        const { random, grid } = workshop;
        const cell = random.pick(cells);
        const other = random.pick(
          latinNumbers.tokens(puzzle).filter((token) => token !== solved.tokens(latinNumbers)[cell]),
        );
        const fixed = { [latinNumbers.name]: grid.cells.map((each) => (each === cell ? other : UNDECIDED)) };
        return repairable(workshop, puzzle, filled(workshop, puzzle, fixed, solved.marks));
      },
    };
  return {
    ...grids,
    symmetric: true,
    sparesAreIndependent: true,
    draft(workshop) {
      const puzzle = blank(workshop);
      return repairable(workshop, puzzle, filled(workshop, puzzle));
    },
    finish(workshop, start) {
      const puzzle = draftOnGrid(start.puzzle, () => blank(workshop));
      if (puzzle === undefined) return workshop.search();
      const solved = filled(workshop, puzzle, start.marks);
      return solved && drafted(workshop, puzzle, solved, true);
    },
  };
}
