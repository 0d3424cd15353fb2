import { type Automaton, DEAD } from "../../../propagators/diagram.js";
import type { Board, MarkLayer } from "../../../puzzle/board.js";
import { outside } from "../../../puzzle/clue-layer.js";
import { SIDES } from "../../../puzzle/grid.js";
import { NOTHING, number } from "../../../puzzle/kinds.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule, type Rule } from "../../../puzzle/rule.js";
import { postPattern } from "../../../rules/line-pattern.js";
import { fewOrders, tooFewSeen, tooManySeen } from "./techniques/extremes.js";
import { facingClues, hiddenHeights, seesOne, seesTwo, staircase, tallStandBack } from "./techniques/openings.js";
import { allMustShow, hideTheRest, oneLeftToSee } from "./techniques/tallies.js";

export const viewClues = outside(SIDES, number());

/** The cells, nearest first, whose building is taller than all before it. */
export function visibleCells(board: Board, heights: MarkLayer, cells: readonly number[]): number[] {
  let tallest = 0;
  return cells.filter((cell) => {
    const height = Number(board.tokens(heights)[cell]) || 0;
    if (height <= tallest) return false;
    tallest = height;
    return true;
  });
}

/** Symbol 0 has the height `lowest`, and the line holds each height once. A state is how many were seen and the tallest. */
function showing(wanted: number, length: number, lowest: number): Automaton {
  const top = lowest + length - 1;
  return {
    length,
    symbols: length,
    step(state, symbol, position) {
      const before = state % (top + 1);
      const tallest = Math.max(before, symbol + lowest);
      const seen = (state - before) / (top + 1) + (tallest > before ? 1 : 0);
      const least = seen + (tallest < top ? 1 : 0);
      const most = seen + Math.min(top - tallest, length - 1 - position);
      const isRepeat = tallest < position + lowest || (before > 0 && symbol + lowest === before);
      return isRepeat || wanted < least || wanted > most ? DEAD : seen * (top + 1) + tallest;
    },
    accepts: () => true,
  };
}

function facing(puzzle: Puzzle, { layer, site }: Clue<number>): Clue<number> | undefined {
  // The sides come in opposite pairs.
  return puzzle.clues(viewClues[viewClues.indexOf(layer) ^ 1]).find((clue) => clue.site === site);
}

const VIEW_TECHNIQUES = [
  seesOne,
  staircase,
  facingClues,
  tallStandBack,
  hiddenHeights,
  seesTwo,
  hideTheRest,
  oneLeftToSee,
  allMustShow,
  tooFewSeen,
  tooManySeen,
  fewOrders,
];

/** The layer's tokens must be the heights in ascending order, which the rule `lines` puts once in each line. */
export function seesBuildings(heights: MarkLayer, lines: Rule, text: string): Rule {
  return defineRule({
    id: "view",
    text,
    techniques: VIEW_TECHNIQUES.map((make) => make({ heights, lines, facing })),
    scopes: (puzzle) => puzzle.clues(viewClues),
    says: (clue, puzzle) => `${puzzle.nameOf(clue)} sees exactly ${clue.value} of the different heights in its line`,
    check(board, clue) {
      const seen = visibleCells(board, heights, clue.cells).length;
      return seen === clue.value ? undefined : `${board.puzzle.nameOf(clue)} sees ${seen}`;
    },
    encode(model, { cells, value }) {
      const lowest = heights.tokens(model.puzzle)[0] === NOTHING ? 0 : 1;
      const key = `view ${value} ${cells.length} ${lowest}`;
      postPattern(model, heights, cells, { key, automaton: showing(value, cells.length, lowest), firstSingle: 0 });
    },
  });
}
