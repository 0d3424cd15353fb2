import { MARKED, type MarkLayer } from "../puzzle/board.js";
import { cellName } from "../puzzle/cell-name.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { NOTHING } from "../puzzle/kinds.js";
import { whereIs } from "../puzzle/place.js";
import type { Clue, Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Given, type Rule } from "../puzzle/rule.js";

function says({ mark, at, token }: Given, puzzle: Puzzle): string {
  const where = mark.place === "cell" ? `at ${cellName(puzzle, at)}` : whereIs(puzzle.grid, mark, at);
  // A layer's word for an unmarked site, such as "on the loop", need not hold of a site that a clue takes out of play.
  const isBarred = token === NOTHING && mark.tokens(puzzle).join("") === NOTHING + MARKED;
  return `the ${mark.place} ${where} ${isBarred ? `cannot be ${mark.describe(MARKED)}` : `must be ${mark.describe(token)}`}`;
}

/** A rule that only gives marks. It belongs first among a genre's rules, so that the others can build on it. */
export function givenMarks(id: string, text: string, givens: (puzzle: Puzzle) => readonly Given[]): Rule {
  return defineRule({
    id,
    text,
    givens,
    scopes: givens,
    says,
    check: (board, given) =>
      board.tokens(given.mark)[given.at] === given.token ? undefined : says(given, board.puzzle),
    encode: (model, { mark, at, token }) => model.clause(model.is(mark, at, token)),
  });
}

/** Each clue of the layers gives the mark at its own site: by default, nothing. */
export function cluesGive<T>(
  mark: MarkLayer,
  layers: readonly ClueLayer<T>[],
  text: string,
  tokenOf: (clue: Clue<T>) => string = () => NOTHING,
  id = "clue-cells",
): Rule {
  return givenMarks(id, text, (puzzle) =>
    puzzle.clues(layers).map((clue) => {
      const { cells, layer, site } = clue;
      return { cells, layer, site, mark, at: site, token: tokenOf(clue) };
    }),
  );
}
