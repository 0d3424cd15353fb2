import { numberCells } from "../../../codecs/sections.js";
import { written, yesOrNo } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { blockedCells, forWholePuzzle, inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { shadingKeys } from "../../../puzzle/key-styles.js";
import { number, numberOrHidden } from "../../../puzzle/kinds.js";
import { cellsWith } from "../../../rules/cell-set.js";
import { cluesGive } from "../../../rules/givens.js";
import { tallies } from "../../../rules/tallies.js";
import { surroundings } from "../../../rules/touching.js";
import { grandTotal } from "./grand-total.js";
import { mineFigure } from "./looks.js";
import { minesweeperRecipe } from "./recipe.js";

const numbers = inCells(numberOrHidden());
const total = forWholePuzzle("mines", number({ kind: "total", figure: mineFigure }));
const mine = yesOrNo("mine", "cell", { kind: "figure", figures: { "#": mineFigure } }, "a mine", "free of mines");
const mines = cellsWith(mine, "mines");

const countsAround = tallies("mine", (clue, puzzle) => `${puzzle.nameOf(clue)} touches`, {
  id: "mine-count",
  text: "A number counts the mines in the cells that touch it, at an edge or a corner; a ? stands for any number.",
  clues: numbers,
  counted: mines,
  among: ({ site }, puzzle) => surroundings(puzzle)[site].around,
});

export const minesweeper = defineGenre({
  id: "minesweeper",
  name: "Minesweeper",
  aliases: ["mines"],
  task: "Place mines in some cells, at most one in each.",
  clues: [numbers, blockedCells, total],
  answer: written(mine),
  rules: [
    cluesGive<unknown>(mine, [numbers, blockedCells], "Cells with clues and blocked cells stay free of mines."),
    countsAround,
    grandTotal("mine", {
      id: "mine-total",
      text: "If a total is shown beside the grid, there are exactly that many mines.",
      clues: total,
      counted: mines,
      parts: countsAround,
    }),
  ],
  asides: [asideOn(blockedCells, " and blocked cells")],
  keys: shadingKeys("row-counts", { marked: "mines", unmarked: "cells without a mine" }),
  recipe: minesweeperRecipe(mine, numbers, total),
  puzzlink: { names: ["mines"], sections: [numberCells], hiddenBlocks: true },
  example: `
    mines: 7
    grid:
    0 . . 2 1
    . . 3 4 .
    . . 2 . .
    . 3 . . .
    2 . 1 . .
    answer: 11311
    solution:
    . . # . .
    . . . . #
    . # . # #
    # . . . .
    . # . . .
  `,
});
