import type { Grid } from "../puzzle/grid.js";
import { groundsOf } from "./by-technique/grounds.js";
import type { Knowledge } from "./by-technique/knowledge.js";
import { isByTechnique, type Option } from "./by-technique/option.js";
import { cellsOf } from "./plain-data.js";

const PER_CELL_AWAY = 0.15;
const FARTHEST = 12;
const PER_DOUBLING_OF_MARKS = 0.1;
/** The share of its cost that a pencil note adds, if it has to be made first. */
const PER_NOTE_COST = 0.3;
const MOST_WEIGHED = 8;

function distance(grid: Grid, from: readonly number[], to: readonly number[]): number {
  let least = FARTHEST;
  for (const a of from) {
    for (const b of to) least = Math.min(least, Math.abs(grid.x(a) - grid.x(b)) + Math.abs(grid.y(a) - grid.y(b)));
  }
  return least;
}

/** What the notes that an option needs would cost, of those that were found at `since` or later. */
function notesCost(knowledge: Knowledge, option: Option, since: number): number {
  const pending = new Set([{ option, moment: option.moment }]);
  let cost = 0;
  for (const use of pending) {
    if (use.option !== option) cost += use.option.cost;
    if (!isByTechnique(use)) continue;
    for (const { source, moment } of groundsOf(knowledge, use).entries) {
      if (moment >= since && source !== undefined && source !== "obvious") pending.add(source);
    }
  }
  return cost;
}

/** The option that a person would take: easy, with few notes to make first, and close to the cells of the last move. */
export function mostNatural<O extends Option>(
  knowledge: Knowledge,
  options: readonly O[],
  last: readonly number[],
  notesSince?: number,
): O {
  const { puzzle, grid } = knowledge;
  const ranked = options
    .map((option) => {
      const away = distance(grid, last, cellsOf(puzzle, option.marks));
      return {
        option,
        effort: option.cost + PER_CELL_AWAY * away - PER_DOUBLING_OF_MARKS * Math.log2(option.marks.length),
      };
    })
    .sort((a, b) => a.effort - b.effort)
    .slice(0, MOST_WEIGHED);
  if (notesSince !== undefined && ranked.length > 1)
    for (const each of ranked) each.effort += PER_NOTE_COST * notesCost(knowledge, each.option, notesSince);
  return ranked.reduce((best, other) => (other.effort < best.effort ? other : best)).option;
}
