import { line, yesOrNo } from "../../../puzzle/answers.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Rule } from "../../../puzzle/rule.js";
import { type CellSet, cellsWith } from "../../../rules/cell-set.js";
import { cluesGive } from "../../../rules/givens.js";
import { loopAvoids, loopPasses, oneLoop } from "../../../rules/loop.js";
import { noneAdjacent } from "../../../rules/shading.js";
import { FALSE, negated } from "../../../sat/literal.js";
import { type Loop, loopThrough, withVisits } from "../../../techniques/loop/loop-view.js";
import { viewOf } from "../../../techniques/set-view.js";

export const black = yesOrNo("shade", "cell", { kind: "shade" }, "black", "on the loop");

export const blackCells = cellsWith(black, "black cells");
export const BLACK_WORDS = { marked: "black cells", unmarked: "cells that are not black" };

/** The rules that hold whatever the clues count, and those of them that techniques name. */
export interface LoopAmongBlackCells {
  readonly rules: readonly Rule[];
  readonly apart: Rule;
  readonly passes: Rule;
  readonly single: Rule;
  readonly loop: Loop;
}

function whiteCells(clues: readonly ClueLayer[]): CellSet {
  const isFree = (puzzle: Puzzle): boolean[] => {
    const free = puzzle.grid.cells.map(() => true);
    for (const { site } of puzzle.clues(clues)) free[site] = false;
    return free;
  };
  const white: CellSet = {
    noun: "white cells",
    on: (board) =>
      board.once(white, () => isFree(board.puzzle).map((free, cell) => free && !board.marked(black)[cell])),
    lits: (model) =>
      model.once(white, () => {
        const lits = negated(model.marked(black));
        for (const { site } of model.puzzle.clues(clues)) lits[site] = FALSE;
        return lits;
      }),
  };
  return withVisits(white, {
    state: (position, cell) =>
      position.puzzle.once(isFree, isFree)[cell] ? -viewOf(position, blackCells).state(cell) : -1,
    facts: (position, cell, isVisited) =>
      position.puzzle.once(isFree, isFree)[cell]
        ? viewOf(position, blackCells)[isVisited ? "areOut" : "areIn"]([cell])
        : [],
  });
}

/** `clues` are the layers that take a cell out of play. */
export function loopAmongBlackCells(clues: readonly ClueLayer[]): LoopAmongBlackCells {
  const white = whiteCells(clues);
  const apart = noneAdjacent(blackCells);
  const passes: Rule = {
    ...loopPasses(white, clues, "The loop passes through all the remaining cells that are not black."),
    says: ({ cells }, { grid }) => `the loop goes once in and out of ${grid.name(cells[0])}, unless it is black`,
  };
  const single = oneLoop(white, line, passes);
  const rules = [
    cluesGive(black, clues, "Cells with clues and blocked cells are never blackened."),
    loopAvoids(clues, "The loop does not enter them either."),
    apart,
    passes,
    single,
  ];
  return { rules, apart, passes, single, loop: loopThrough(white, line) };
}
