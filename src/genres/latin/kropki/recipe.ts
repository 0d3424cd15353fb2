import { Board, MARKED } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { Puzzle, tokenAt } from "../../../puzzle/puzzle.js";
import type { Draft, Recipe, Workshop } from "../../../puzzle/recipe.js";
import type { Rule } from "../../../puzzle/rule.js";
import { withMarks } from "../../../recipes/drawn-marks.js";
import { givensOf } from "../../../recipes/fillings.js";
import { regionChoice } from "../../../recipes/latin-grids.js";
import { reveal } from "../../../recipes/reveal.js";
import { pick } from "../../../rules/cell-set.js";
import { givenNumbers } from "../../../rules/fillings.js";
import { latinNumbers } from "../../../rules/latin-squares.js";
import { black, blackDots, white, whiteDots } from "./dots.js";

/** Adds every dot that the solution calls for. Between 1 and 2 the colour is left to chance. */
function dotted({ grid, random }: Workshop, puzzle: Puzzle, solved: Board): Puzzle {
  const layers = grid.edges.map((cells, edge) => {
    const [first, second] = pick(solved.tokens(latinNumbers), cells).map(Number);
    const drawn = [whiteDots, blackDots].filter(({ field }) => tokenAt(puzzle, field, edge) !== NOTHING);
    const fitting = [
      ...(white.holds(first, second) ? [whiteDots] : []),
      ...(black.holds(first, second) ? [blackDots] : []),
    ];
    return drawn.length > 0 ? drawn : [random.pick(fitting)];
  });
  const fieldOf = (layer: typeof whiteDots) => [
    layer.field,
    layers.map((own) => (own.includes(layer) ? MARKED : NOTHING)),
  ];
  return puzzle.withFields(Object.fromEntries([whiteDots, blackDots].map(fieldOf)));
}

/** The grid is filled without `allDotsGiven`, and then gets its dots. Givens help only an easy puzzle or a setter's draft. */
export function kropkiRecipe(allDotsGiven: Rule): Recipe {
  const { blank, ...grids } = regionChoice("none", 9);
  const drafted = (workshop: Workshop, puzzle: Puzzle, start?: Board): Draft | undefined => {
    const { genre, grid, fields } = puzzle;
    const loose = new Puzzle({ ...genre, rules: genre.rules.filter((rule) => rule !== allDotsGiven) }, grid, fields);
    const solved = workshop.complete(withMarks(loose, start?.marks));
    const givens = workshop.level === "easy" || start ? [givensOf(givenNumbers, latinNumbers)] : [];
    return solved && reveal(new Board(dotted(workshop, puzzle, solved), solved.marks), givens);
  };
  return {
    ...grids,
    symmetric: true,
    sparesAreIndependent: true,
    draft: (workshop) => drafted(workshop, blank(workshop)),
    finish: (workshop, start) => drafted(workshop, start.puzzle, start),
  };
}
