import { inCells } from "../../../puzzle/clue-layer.js";
import { number } from "../../../puzzle/kinds.js";
import type { Model } from "../../../puzzle/model.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule } from "../../../puzzle/rule.js";
import { connected, reachesBorder } from "../../../rules/connected.js";
import { PathLengths, pathLengths } from "../../../rules/distances.js";
import { neighbourCounts } from "../../../rules/neighbour-counts.js";
import { noBlock, shaded, unshaded } from "../../../rules/shading.js";
import { FALSE } from "../../../sat/literal.js";

export const numbers = inCells(number({ kind: "number", backdrop: "shaded" }));

export function tailOf(puzzle: Puzzle): number | undefined {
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

export const leaves = neighbourCounts(shaded, {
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

export const neckLength = defineRule({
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

export const inOnePiece = connected(shaded, { groupNoun: "hydra" });
export const noShadedBlock = noBlock(shaded);
export const enclosesNothing = reachesBorder(unshaded);
