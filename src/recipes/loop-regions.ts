import { Board } from "../puzzle/board.js";
import { OFF, range } from "../puzzle/grid.js";
import type { Draft, Recipe, Workshop } from "../puzzle/recipe.js";
import { regionLabels } from "../rules/outlined-regions.js";
import { type ArcStyle, Cutter, type Cutting, DRAWN, STRANDED } from "./arcs.js";
import { needsSides } from "./judging.js";
import { cellsAlongLoop, type LoopStyle, windingLoop } from "./loops.js";
import { refutesAll, withRival } from "./rivals.js";

const CHANGES_WEIGHED = 24;
const MOST_BATCHES = 4;

export interface LoopRegionStyle extends ArcStyle, LoopStyle {
  /** The draft of a solved board that has its regions. By default it has no other clues. */
  clued?(solved: Board, workshop: Workshop): Draft;
}

/** Draws regions along a board's loop. `own` holds the labels of the cells that a setter has put in regions. */
export function regionsRound(
  workshop: Workshop,
  style: LoopRegionStyle,
  loop: Board,
  own: ReadonlyMap<number, string> = new Map(),
): Draft | undefined {
  const { grid, random } = workshop;
  const cutter = new Cutter(workshop, style, cellsAlongLoop(loop), new Set(own.keys()));
  const taken = new Set(own.values());
  const names = range(grid.size + taken.size, 1)
    .map(String)
    .filter((name) => !taken.has(name));

  const draftOf = (cutting: Cutting, rivals: readonly Board[]): Draft | undefined => {
    const { labels } = cutting;
    if (labels.includes(STRANDED)) return undefined;
    const inOrder = [...new Set(labels)].filter((label) => label !== OFF && label !== DRAWN);
    const tokens = labels.map((label, cell) => own.get(cell) ?? (label === OFF ? "#" : names[inOrder.indexOf(label)]));
    const puzzle = workshop.puzzle({ [regionLabels.field]: tokens });
    return {
      ...(style.clued?.(new Board(puzzle, loop.marks), workshop) ?? { puzzle, solution: loop.marks }),
      repair: (cells, rival) => repaired(cutting, cells, withRival(rivals, rival)),
    };
  };

  /** The best looking of a few changes near some cells that leave none of the rivals a solution. */
  const repaired = (cutting: Cutting, cells: readonly number[], rivals: readonly Board[]): Draft | undefined => {
    for (let batch = 0; batch < MOST_BATCHES; batch++) {
      const changes = range(CHANGES_WEIGHED)
        .flatMap(() => cutter.changed(cutting, random.pick(cells)) ?? [])
        .filter(({ labels }) => labels.some((label, cell) => label !== cutting.labels[cell]));
      for (const change of changes.sort((a, b) => a.ugliness - b.ugliness)) {
        const draft = draftOf(change, rivals);
        if (draft !== undefined && refutesAll(workshop, draft.puzzle, rivals)) return draft;
      }
    }
    return undefined;
  };

  const first = cutter.first();
  return first && draftOf(first, []);
}

/** For genres in which a loop enters each outlined region once, or twice. */
export function regionsAlongLoop(style: LoopRegionStyle): Recipe {
  return {
    sparesAreIndependent: true,
    refuses: needsSides(4),
    draft: (workshop) => regionsRound(workshop, style, windingLoop(workshop, style)),
  };
}
