// A loop through every cell that is not blocked.

import { line } from "../puzzle/answers.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Constraint, Rule } from "../puzzle/rule.js";
import { FALSE, TRUE } from "../sat/literal.js";
import { loopThrough, type RuledLoop, withVisits } from "../techniques/loop/loop-view.js";
import type { CellSet } from "./cell-set.js";
import { loopAvoids, loopPasses, oneLoop } from "./loop.js";
import { ruledOutBy } from "./miscounts.js";

export interface FullLoop extends RuledLoop {
  readonly rules: readonly Rule[];
}

const BY_COLOUR = { avoids: "It does not enter black cells.", passes: "It passes once through every white cell." };

/** `texts` word the rules that it avoids the `blocked` cells and passes the others. */
export function fullLoop(blocked: ClueLayer, texts = BY_COLOUR): FullLoop {
  const open: CellSet = withVisits(
    {
      noun: "cells that are not blocked",
      on: (board) => board.once(open, ({ puzzle }) => puzzle.values(blocked).map((block) => !block)),
      lits: (model) => model.once(open, ({ puzzle }) => puzzle.values(blocked).map((block) => (block ? FALSE : TRUE))),
    },
    { state: ({ puzzle }, cell) => (puzzle.values(blocked)[cell] ? -1 : 1), facts: () => [] },
  );
  const passes: Rule = {
    ...loopPasses(open, [blocked], texts.passes),
    says: ({ cells }, { grid }) => `the loop goes once in and out of ${grid.name(cells[0])}`,
  };
  const single = oneLoop(open, line, passes);
  const rules = [loopAvoids([blocked], texts.avoids), passes, single];
  return { loop: loopThrough(open, line), passes, single, rules };
}

/** The lemma that the cells which are not `blocked` are half dark and half light. */
export function coloursBalance(blocked: ClueLayer): Constraint {
  return ruledOutBy("colours-balance", (puzzle) => {
    const { grid } = puzzle;
    const blocks = puzzle.clues(blocked);
    const open = grid.size - blocks.length;
    const dark = (grid.size >> 1) - blocks.filter(({ site }) => (grid.x(site) + grid.y(site)) % 2 === 1).length;
    return 2 * dark === open
      ? undefined
      : `on a chessboard the loop takes dark and light cells in turn, but ${dark} of its ${open} cells are dark`;
  });
}
