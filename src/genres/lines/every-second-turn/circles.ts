import { line } from "../../../puzzle/answers.js";
import { blockedCells, inCells } from "../../../puzzle/clue-layer.js";
import { figures } from "../../../puzzle/kinds.js";
import type { Rule } from "../../../puzzle/rule.js";
import type { CellSet } from "../../../rules/cell-set.js";
import { loopAvoids, loopPasses, oneLoop } from "../../../rules/loop.js";
import { FALSE, TRUE } from "../../../sat/literal.js";
import { type LoopView, loopThrough, withVisits } from "../../../techniques/loop/loop-view.js";

export const circles = inCells(figures({ o: "circle" }));

const open: CellSet = withVisits(
  {
    noun: "cells that are not blocked",
    on: (board) => board.once(open, ({ puzzle }) => puzzle.values(blockedCells).map((blocked) => !blocked)),
    lits: (model) =>
      model.once(open, ({ puzzle }) => puzzle.values(blockedCells).map((blocked) => (blocked ? FALSE : TRUE))),
  },
  { state: ({ puzzle }, cell) => (puzzle.values(blockedCells)[cell] ? -1 : 1), facts: () => [] },
);

export const passes: Rule = {
  ...loopPasses(open, [blockedCells], "It passes once through each of the remaining cells."),
  says: ({ cells }, { grid }) => `the loop goes once in and out of ${grid.name(cells[0])}`,
};

export const single = oneLoop(open, line, passes);
export const loopRules: Rule[] = [loopAvoids([blockedCells], "It does not enter blocked cells."), passes, single];
export const loop = loopThrough(open, line);

export function isCircle({ position }: LoopView, cell: number): boolean {
  return position.puzzle.values(circles)[cell] !== undefined;
}
