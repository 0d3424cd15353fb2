import type { Board } from "../../../puzzle/board.js";
import { outside } from "../../../puzzle/clue-layer.js";
import { SIDES } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { defineLemma, defineRule, type Rule } from "../../../puzzle/rule.js";
import { lineBeside } from "../../../rules/line-contents.js";
import { not } from "../../../sat/literal.js";
import { padLength } from "../../../techniques/padded-lines.js";
import { letterButX, letters } from "./letters.js";
import { sightTechniques } from "./techniques.js";

export const endClues = outside(SIDES, letterButX);

/** The first letter along some cells, or `.` if they hold none. */
export function firstLetter(board: Board, cells: readonly number[]): string {
  return cells.map((cell) => board.tokens(letters)[cell]).find((token) => token !== NOTHING) ?? NOTHING;
}

/** The rule `lines` must put each letter once in each line. */
export function namesFirstLetter(lines: Rule): Rule {
  return defineRule({
    id: "first-seen",
    text: "A letter outside the grid is the first that one meets in its row or column, coming from that side.",
    techniques: sightTechniques(endClues, lines),
    scopes: (puzzle) => puzzle.clues(endClues),
    says: (clue) => `${clue.value} is the first letter of ${lineBeside(clue)} from the ${clue.layer.place}`,
    check(board, clue) {
      const seen = firstLetter(board, clue.cells);
      if (seen === clue.value) return undefined;
      return `${board.puzzle.nameOf(clue)} sees ${seen === NOTHING ? "no letter" : `${letters.describe(seen)} first`}`;
    },
    encode(model, { cells, value }) {
      const own = cells.map((cell) => model.is(letters, cell, value));
      for (const [at, cell] of cells.entries())
        model.atLeastOne([model.is(letters, cell, NOTHING), ...own.slice(0, at + 1)]);
      model.atLeastOne(own);
    },
  });
}

export const nearItsClue = defineLemma({
  id: "near-its-clue",
  scopes: (puzzle) => puzzle.clues(endClues),
  says: (clue, puzzle) => `only empty cells lie between ${puzzle.nameOf(clue)} and its letter`,
  encode(model, { cells, value }) {
    const depth = padLength(letters.tokens(model.puzzle), cells) + 1;
    for (const [at, cell] of cells.entries()) {
      const isThere = model.is(letters, cell, value);
      if (at >= depth) model.clause(not(isThere));
      else for (const before of cells.slice(0, at)) model.clause(not(isThere), model.is(letters, before, NOTHING));
    }
  },
});
