// The cells that the loop must pass, before any line shows it.

import { line } from "../../../puzzle/answers.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";
import { ruledLoopOn } from "../../../rules/loop.js";
import { regionLabels, regionNumbers } from "../../../rules/outlined-regions.js";
import type { Fact } from "../../../techniques/fact.js";
import { type Loop, type LoopView, loopView } from "../../../techniques/loop/loop-view.js";
import type { Position } from "../../../techniques/position.js";

/** For each cell, the number of its region. */
export const numbersByCell = oncePer(
  (puzzle: Puzzle): ReadonlyMap<number, Clue<number>> =>
    new Map(puzzle.clues(regionNumbers).flatMap((clue) => clue.cells.map((cell) => [cell, clue]))),
);

interface Need {
  words(): string;
  premises(): Fact[];
}

export function isShut(view: LoopView, cell: number): boolean {
  return view.exitsAt(cell).length === 0;
}

function byNumber(view: LoopView, cell: number): Need | undefined {
  const clue = numbersByCell(view.position.puzzle).get(cell);
  if (clue === undefined || isShut(view, cell)) return undefined;
  const shut = clue.cells.filter((other) => isShut(view, other));
  if (clue.cells.length - shut.length !== clue.value) return undefined;
  return {
    words: () => `the ${clue.value} of its region needs every cell${shut.length > 0 ? " that is left" : ""}`,
    premises: () => view.knownAt(shut),
  };
}

/** A cell across a border that the loop cannot pass without passing this one. */
function byBorder(view: LoopView, cell: number): Need | undefined {
  const labels = view.position.puzzle.values(regionLabels);
  const across = view.graph.neighbours[cell].find(
    (other, at) =>
      labels[other] !== labels[cell] &&
      view.exitsAt(other).filter((link) => link !== view.graph.edgesAt[cell][at]).length < 2,
  );
  if (across === undefined) return undefined;
  return {
    words: () =>
      view.exitsAt(across).length < 2
        ? `it misses ${view.nameOf(across)} across the border`
        : `or it would miss ${view.nameOf(across)} across the border too`,
    premises: () => view.crossesAt([across]),
  };
}

function needAt(position: Position, cell: number): Need | undefined {
  const view = loopView(position, ruledLoopOn(line).loop);
  return view.linesAt(cell).length > 0 ? undefined : (byNumber(view, cell) ?? byBorder(view, cell));
}

export const road: Loop = {
  layer: line,
  visits: {
    state: (position, cell) => Number(needAt(position, cell) !== undefined),
    facts: (position, cell, isVisited) => (isVisited && needAt(position, cell)?.premises()) || [],
    describe: (position, cell) => `${position.grid.name(cell)} (${needAt(position, cell)?.words()})`,
  },
};
