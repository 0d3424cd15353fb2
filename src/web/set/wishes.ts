// What a setter asks of the finisher besides the clues: cells that are to get one, and a part of the solution.

import { type Board, type MarkLayer, type Marks, markSiteCount, UNDECIDED } from "../../puzzle/board.js";
import { counted } from "../../puzzle/counted.js";
import { OFF } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { type Motion, turnedStep } from "../../puzzle/motion.js";
import { siteCount } from "../../puzzle/place.js";
import { type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import { siteAfter } from "./reshape.js";

/** By `cell 12` for a marked cell, and by `mark shade 12` for a drawn mark. It is flat so that two tabs' edits merge. */
export type Wishes = Readonly<Record<string, string>>;

const WANTED = "o";

function cellSlot(cell: number): string {
  return `cell ${cell}`;
}

function markSlot(layer: string, site: number): string {
  return `mark ${layer} ${site}`;
}

function only(wishes: Wishes, sort: "cell" | "mark"): Wishes {
  return Object.fromEntries(Object.entries(wishes).filter(([slot]) => slot.startsWith(sort)));
}

/** The marked cells that have no clue yet. */
export function wishedCells(puzzle: Puzzle, wishes: Wishes): number[] {
  return puzzle.grid.cells.filter((cell) => cellSlot(cell) in wishes && tokenAt(puzzle, "grid", cell) === NOTHING);
}

export function withCells(wishes: Wishes, cells: readonly number[]): Wishes {
  return { ...Object.fromEntries(cells.map((cell) => [cellSlot(cell), WANTED])), ...only(wishes, "mark") };
}

function drawnIn(puzzle: Puzzle, wishes: Wishes): { layer: MarkLayer; site: number; token: string }[] {
  return Object.entries(only(wishes, "mark")).flatMap(([slot, token]) => {
    const [, name, site] = slot.split(" ");
    const layer = puzzle.genre.answer.layers.find((each) => each.name === name);
    return layer && Number(site) < markSiteCount(puzzle, layer) ? { layer, site: Number(site), token } : [];
  });
}

export function drawnCount(puzzle: Puzzle, wishes: Wishes): number {
  return drawnIn(puzzle, wishes).length;
}

export function drawnMarks(puzzle: Puzzle, wishes: Wishes): Marks {
  const marksOf = (layer: MarkLayer): string[] =>
    Array.from({ length: markSiteCount(puzzle, layer) }, (_, site) => wishes[markSlot(layer.name, site)] ?? UNDECIDED);
  return Object.fromEntries(puzzle.genre.answer.layers.map((layer) => [layer.name, marksOf(layer)]));
}

export function withDrawn(wishes: Wishes, marks: Marks): Wishes {
  const drawn = Object.entries(marks).flatMap(([layer, tokens]) =>
    tokens.flatMap((token, site) => (token === UNDECIDED ? [] : [[markSlot(layer, site), token]])),
  );
  return { ...only(wishes, "cell"), ...Object.fromEntries(drawn) };
}

/** How many of the drawn marks a solution lacks. */
export function departures(solved: Board, wishes: Wishes): number {
  return drawnIn(solved.puzzle, wishes).filter(({ layer, site, token }) => solved.tokens(layer)[site] !== token).length;
}

/** The wishes on a grid that is resized or turned, and in words what could not go along. */
export function movedWishes(puzzle: Puzzle, wishes: Wishes, motion: Motion): { wishes: Wishes; lost: string[] } {
  const { grid } = puzzle;
  const isShift = turnedStep(motion, { x: 1, y: 0 }).x === 1 && turnedStep(motion, { x: 0, y: 1 }).y === 1;
  const cells = wishedCells(puzzle, wishes).map((cell) => siteAfter(grid, motion, { place: "cell" }, cell));
  const marks = drawnIn(puzzle, wishes).map(({ layer, site, token }) => {
    // A mark with a direction cannot be turned without knowing its look.
    const canMove =
      ["cell", "edge"].includes(layer.place) && site < siteCount(grid, layer) && (isShift || !/[a-z]/.test(token));
    return { layer, token, site: canMove ? siteAfter(grid, motion, layer, site) : OFF };
  });
  const [keptCells, keptMarks] = [cells.filter((cell) => cell !== OFF), marks.filter(({ site }) => site !== OFF)];
  const drawn = Object.fromEntries(keptMarks.map(({ layer, site, token }) => [markSlot(layer.name, site), token]));
  const fewer = (count: number, noun: string): string[] => (count > 0 ? [counted(count, noun)] : []);
  return {
    wishes: withCells(drawn, keptCells),
    lost: [
      ...fewer(cells.length - keptCells.length, "marked cell"),
      ...fewer(marks.length - keptMarks.length, "drawn mark"),
    ],
  };
}
