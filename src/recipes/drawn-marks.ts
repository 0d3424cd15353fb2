import { type Marks, UNDECIDED } from "../puzzle/board.js";
import { cellsOfSite } from "../puzzle/place.js";
import { Puzzle } from "../puzzle/puzzle.js";
import type { Given } from "../puzzle/rule.js";
import { givenMarks } from "../rules/givens.js";

/** The puzzle under one more rule, which gives the marks that a setter has drawn. */
export function withMarks(puzzle: Puzzle, marks: Marks | undefined): Puzzle {
  if (marks === undefined) return puzzle;
  const { genre, grid } = puzzle;
  const drawn = genre.answer.layers.flatMap((mark) =>
    marks[mark.name].flatMap((token, at): Given[] =>
      token === UNDECIDED ? [] : [{ cells: cellsOfSite(grid, mark, at), mark, at, token }],
    ),
  );
  // An open layer has variables only for the numbers that are printed, so a drawn one is printed for now.
  const printed = drawn.reduce((more, { mark, at, token }) => {
    const layer = genre.clues.find(({ place, kind }) => place === mark.place && kind.read(token) !== undefined);
    return mark.open && layer && !mark.tokens(more).includes(token) ? more.withToken(layer, at, token) : more;
  }, puzzle);
  const isListed = ({ mark, token }: Given): boolean => !mark.open || mark.tokens(printed).includes(token);
  const rules = [givenMarks("drawn-marks", "", () => drawn.filter(isListed)), ...genre.rules];
  return new Puzzle({ ...genre, rules }, grid, printed.fields);
}
