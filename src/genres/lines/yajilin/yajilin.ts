import { line, yesOrNo } from "../../../puzzle/answers.js";
import { blockedCells, type ClueLayer, inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { ORTHOGONAL } from "../../../puzzle/grid.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { arrowNumber } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Rule } from "../../../puzzle/rule.js";
import { type CellSet, cellsWith } from "../../../rules/cell-set.js";
import { cluesGive } from "../../../rules/givens.js";
import { loopAnswer, loopAvoids, loopPasses, oneLoop } from "../../../rules/loop.js";
import { insideAndOutside } from "../../../rules/loop-sides.js";
import { noneAdjacent } from "../../../rules/shading.js";
import { tallies } from "../../../rules/tallies.js";
import { FALSE, not } from "../../../sat/literal.js";
import { puzzlink } from "./puzzlink.js";
import { blackCellsAndLoop } from "./recipe.js";

const arrows = inCells(arrowNumber);
export const black = yesOrNo("shade", "cell", { kind: "shade" }, "black", "on the loop");

export const blackCells = cellsWith(black, "black cells");
export const BLACK_WORDS = { marked: "black cells", unmarked: "cells that are not black" };

/** The rules that hold whatever the clues count. `clues` are the layers that take a cell out of play. */
export function loopAmongBlackCells(clues: readonly ClueLayer[]): Rule[] {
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
      model.once(white, () =>
        isFree(model.puzzle).map((free, cell) => (free ? not(model.marked(black)[cell]) : FALSE)),
      ),
  };
  return [
    cluesGive(black, clues, "Cells with clues and blocked cells are never blackened."),
    loopAvoids(clues, "The loop does not enter them either."),
    noneAdjacent(blackCells),
    {
      ...loopPasses(white, clues, "The loop passes through all the remaining cells that are not black."),
      says: ({ cells }, { grid }) => `the loop goes once in and out of ${grid.name(cells[0])}, unless it is black`,
    },
    oneLoop(white),
  ];
}

export const yajilin = defineGenre({
  id: "yajilin",
  name: "Yajilin",
  aliases: ["yajirin", "arrow ring"],
  task: "Blacken some cells and draw a closed loop.",
  clues: [arrows, blockedCells],
  answer: loopAnswer(black),
  rules: [
    ...loopAmongBlackCells([arrows, blockedCells]),
    tallies("black cell", (clue, puzzle) => `${puzzle.nameOf(clue)} points at`, {
      id: "arrow-count",
      text: "A number counts the black cells in the direction of its arrow, all the way to the border and past other clues; a ? stands for any number.",
      clues: arrows,
      counted: blackCells,
      among: ({ site, value }, { grid }) => grid.ray(site, value.direction),
      number: ({ count }) => count,
    }),
  ],
  lemmas: [insideAndOutside(line)],
  keys: shadingKeys("row-counts", BLACK_WORDS),
  recipe: blackCellsAndLoop(black, (grid, cell) =>
    ORTHOGONAL.map((suffix) => ({ cells: grid.ray(cell, suffix), suffix })),
  ),
  puzzlink,
  example: `
    grid:
    0s . .  . .  .
    .  . .  . 1w .
    .  . .  . 0w .
    2e . 0n . .  .
    .  . .  . .  .
    .  . .  . .  .
    answer: 110201
    solution:
    .  #  se ew ew sw
    se ew nw #  .  ns
    ne ew ew sw .  ns
    .  #  .  ns #  ns
    se ew ew nw se nw
    ne ew ew ew nw #
  `,
});
