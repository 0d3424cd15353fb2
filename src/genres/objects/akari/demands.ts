// What still asks for lights: a number that is not met, and a cell that is not lit.

import type { Demand } from "../../../techniques/counts/shadow.js";
import { countingOf, needOf, stillNeeded, type Tally } from "../../../techniques/counts/tally.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import { viewOf } from "../../../techniques/set-view.js";
import { lights, sightlines } from "./clues.js";
import { lightCount } from "./rules.js";
import type { Corridor, Sightlines } from "./sightlines.js";

export const counting = countingOf(lightCount);

export function darkCell(position: Position, cell: number): Demand | undefined {
  const { puzzle, grid } = position;
  const view = viewOf(position, lights);
  const sources = [cell, ...sightlines(puzzle).seenFrom(cell)];
  if (sources.some((source) => view.isIn(source))) return undefined;
  const open = sources.filter((source) => view.isOpen(source));
  const where = (): string => {
    if (open.length === 0) return "would have no place left from which to be lit";
    const others = open.filter((source) => source !== cell);
    const ways = [
      open.includes(cell) && "by a light of its own",
      others.length > 0 && `from ${cellsNamed(puzzle, others, "or")}`,
    ];
    return `can only be lit ${ways.filter(Boolean).join(" or ")}`;
  };
  return {
    open,
    need: 1,
    argue: () => ({
      because: `${grid.name(cell)} ${where()}`,
      premises: view.known(sources),
      cells: sources,
      picture: { groups: [[cell]] },
    }),
  };
}

export function unmetNumber(position: Position, tally: Tally): Demand | undefined {
  const view = viewOf(position, lights);
  const left = needOf(view, tally);
  if (left.need <= 0) return undefined;
  return {
    ...left,
    argue: () => ({
      because: `${tally.name} needs ${stillNeeded(counting, left)} ${left.need === 1 ? "at" : "among"} ${cellsNamed(position.puzzle, left.open, left.need === 1 ? "or" : "and")}`,
      premises: view.known(tally.cells),
      clues: [tally],
    }),
  };
}

/** The ways to cover some cells with `most` corridors or fewer. */
export function corridorsOver(sight: Sightlines, cells: readonly number[], most: number): Corridor[][] {
  if (cells.length === 0) return [[]];
  if (most === 0) return [];
  return sight.through(cells[0]).flatMap((corridor) => {
    const rest = cells.filter((cell) => !corridor.includes(cell));
    return corridorsOver(sight, rest, most - 1).map((others) => [corridor, ...others]);
  });
}
