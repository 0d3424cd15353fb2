import { shade, written } from "../../puzzle/answers.js";
import { MARKED } from "../../puzzle/board.js";
import { inCells } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { shadingKeys } from "../../puzzle/key-styles.js";
import { NOTHING, number } from "../../puzzle/kinds.js";
import type { Model } from "../../puzzle/model.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Draft, Workshop } from "../../puzzle/recipe.js";
import { defineRule } from "../../puzzle/rule.js";
import { boardOf, type Growth, grown, isEvenlySpread, keepsTree, regrown, type Shading } from "../../recipes/growth.js";
import { needsSides } from "../../recipes/judging.js";
import { connected, reachesBorder } from "../../rules/connected.js";
import { PathLengths, pathLengths } from "../../rules/distances.js";
import { cluesGive } from "../../rules/givens.js";
import { neighbourCounts } from "../../rules/neighbour-counts.js";
import { noBlock, noCheckeredBlock, shaded, unshaded } from "../../rules/shading.js";
import { FALSE } from "../../sat/literal.js";

const numbers = inCells(number({ kind: "number", backdrop: "shaded" }));

function tailOf(puzzle: Puzzle): number | undefined {
  return puzzle.clues(numbers).find(({ value }) => value === 1)?.site;
}

function lengthsFromTail(model: Model): PathLengths | undefined {
  const { puzzle, grid } = model;
  const tail = tailOf(puzzle);
  const longest = puzzle
    .clues(numbers)
    .reduce((most, { value }) => (value > grid.size ? most : Math.max(most, value)), 1);
  return tail === undefined
    ? undefined
    : model.once(lengthsFromTail, () => new PathLengths(model, shaded, tail, longest));
}

const leaves = neighbourCounts(shaded, {
  id: "dead-ends",
  text:
    "The numbered cells are the hydra's only dead ends: each shares an edge with exactly one shaded cell, and every " +
    "other shaded cell with two or more.",
  bounds: (cell, puzzle) => (puzzle.values(numbers)[cell] === undefined ? [2, 4] : [1, 1]),
  says: (cell, puzzle) =>
    puzzle.values(numbers)[cell] === undefined
      ? `${puzzle.grid.name(cell)} has no number, so it cannot be a dead end`
      : `the number at ${puzzle.grid.name(cell)} has exactly one shaded cell beside it`,
});

const neckLength = defineRule({
  id: "neck-length",
  text:
    "The 1 is the tail and the other numbers are heads. A head's number counts the cells on the way along the hydra " +
    "from the tail to that head, both included.",
  scopes: (puzzle) => puzzle.clues(numbers).filter(({ site }) => site !== tailOf(puzzle)),
  says: (clue, puzzle) => `the way from the tail to ${puzzle.nameOf(clue)} has exactly ${clue.value} cells`,
  check(board, clue) {
    const tail = tailOf(board.puzzle);
    if (tail === undefined) return "there is no 1 to count from";
    if (!shaded.on(board)[clue.site]) return undefined;
    const length = board.once(numbers, () => pathLengths(board.grid, tail, (cell) => shaded.on(board)[cell]))[
      clue.site
    ];
    if (length === clue.value) return undefined;
    const found = length === Infinity ? "does not exist" : `has ${length} cells`;
    return `the way from the tail to ${board.puzzle.nameOf(clue)} ${found}`;
  },
  encode(model, { site, value }) {
    const lengths = lengthsFromTail(model);
    if (lengths === undefined) model.clause(FALSE);
    else lengths.post(site, value);
  },
});

/** Short necks give more heads, and so more clues and less to guess. */
function growthFor({ level }: Workshop): Growth {
  return { admits: keepsTree, winding: level === "easy" ? 0 : level === "medium" ? 0.5 : 0.95 };
}

/** The tail stays at `tail` if that is still a dead end. */
function draftOf(workshop: Workshop, body: Shading, tail?: number): Draft {
  const { grid, random } = workshop;
  const ends = grid.cells.filter(
    (cell) => body[cell] && grid.neighbours[cell].filter((other) => body[other]).length === 1,
  );
  const from = ends.find((cell) => cell === tail) ?? random.pick(ends);
  const lengths = pathLengths(grid, from, (cell) => body[cell]);
  return {
    puzzle: workshop.puzzle({
      grid: grid.cells.map((cell) => (ends.includes(cell) ? String(lengths[cell]) : NOTHING)),
    }),
    solution: boardOf(workshop, body).marks,
    repair: (cells) => draftOf(workshop, regrown(workshop, body, random.pick(cells), growthFor(workshop)), from),
  };
}

export const hydra = defineGenre({
  id: "hydra",
  name: "Hydra",
  task: "Shade some cells to make a hydra: a branching body with one tail and one or more heads.",
  clues: [numbers],
  answer: written(shade),
  rules: [
    cluesGive(shade, [numbers], "Cells with numbers are shaded.", () => MARKED),
    connected(shaded),
    noBlock(shaded),
    reachesBorder(unshaded),
    leaves,
    neckLength,
  ],
  lemmas: [noCheckeredBlock(shaded)],
  keys: shadingKeys("row-counts"),
  readings: ["A hydra has a tail and at least one head."],
  recipe: {
    refuses: needsSides(4),
    draft: (workshop) => draftOf(workshop, grown(workshop, [], growthFor(workshop))),
    accepts: (solved) => solved.puzzle.clues(numbers).length >= 4 && isEvenlySpread(solved.grid, shaded.on(solved)),
  },
  example: `
    grid:
    5 . . . . . .
    . . . 1 . 9 .
    . 4 . . . . 9
    . . . . . . .
    . . . 6 . . 9
    answer: 33443
    solution:
    # # # . . . .
    . . # # . # .
    . # # . . # #
    . . # # # # .
    . . . # . # #
  `,
});
