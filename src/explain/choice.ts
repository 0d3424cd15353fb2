import type { Grid } from "../puzzle/grid.js";
import { groundsOf } from "./by-technique/grounds.js";
import type { Knowledge } from "./by-technique/knowledge.js";
import { isByTechnique, type Option } from "./by-technique/option.js";
import { cellsOf } from "./plain-data.js";

const PER_CELL_AWAY = 0.05;
const FARTHEST = 12;
const PER_DOUBLING_OF_MARKS = 0.2;
/** People scan a grid from the top. */
const PER_ROW_DOWN = 0.03;
/** People do not leave an easy step behind for long. */
const PER_MOVE_WAITED = 0.1;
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

/** Picks among options as a person would. */
export class Chooser {
  private moves = 0;
  /** For each site, the move at which a step there was first to be had. */
  private readonly offeredAt = new Map<number, number>();

  /** `last` holds the cells of the move before. */
  constructor(
    private readonly knowledge: Knowledge,
    private last: readonly number[],
  ) {}

  /** One that is easy, close to the last move or long overdue, and needs few of the notes made at `notesSince` or later. */
  mostNatural<O extends Option>(options: readonly O[], notesSince?: number): O {
    const ranked = options
      .map((option) => ({ option, effort: this.effortOf(option) }))
      .sort((a, b) => a.effort - b.effort)
      .slice(0, MOST_WEIGHED);
    if (notesSince !== undefined && ranked.length > 1)
      for (const each of ranked) each.effort += PER_NOTE_COST * notesCost(this.knowledge, each.option, notesSince);
    return ranked.reduce((best, other) => (other.effort < best.effort ? other : best)).option;
  }

  noteMove({ marks }: Option): void {
    this.last = cellsOf(this.knowledge.puzzle, marks);
    this.moves++;
  }

  private effortOf({ cost, marks }: Option): number {
    const { knowledge, offeredAt, moves } = this;
    let waited = 0;
    for (const { layer, site } of marks) {
      const key = knowledge.stateOf(layer).first + site;
      const since = offeredAt.get(key) ?? moves;
      offeredAt.set(key, since);
      waited = Math.max(waited, moves - since);
    }
    const cells = cellsOf(knowledge.puzzle, marks);
    const away = distance(knowledge.grid, this.last, cells);
    const down = Math.min(FARTHEST, knowledge.grid.y(cells[0] ?? 0));
    const appeal = PER_MOVE_WAITED * waited + PER_DOUBLING_OF_MARKS * Math.log2(marks.length);
    return cost + PER_CELL_AWAY * away + PER_ROW_DOWN * down - appeal;
  }
}
