import type { ClueLayer } from "../../puzzle/clue-layer.js";
import { grouped } from "../../puzzle/grouped.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { type Puzzle, tokenAt } from "../../puzzle/puzzle.js";
import { regionsIn } from "../../puzzle/shapes.js";
import { filled, FREE as UNLABELLED } from "../../recipes/labelled-regions.js";
import {
  FREE,
  type Partition,
  type PartitionStyle,
  partition,
  repartitioned,
  withGrownRegions,
  withoutSmall,
  withRectangles,
} from "../../recipes/partitions.js";
import type { SolvingWorkshop } from "../workshop.js";

const DIVISIONS = 40;

function partitionOf({ grid }: Puzzle, tokens: readonly string[]): number[] {
  const labels = grid.cells.map(() => FREE);
  const regions = regionsIn(grid, tokens).filter(([first]) => tokens[first] !== NOTHING);
  for (const [label, cells] of regions.entries()) for (const cell of cells) labels[cell] = label;
  return labels;
}

/**
 * Divides the cells of one layer of labels into regions. Those that the setter has drawn stay as they are, but where
 * the number of regions is fixed, they take in the cells that no new region can.
 */
export class Outliner {
  readonly hasFreeCells: boolean;
  private readonly tokens: readonly string[];
  private readonly drawn: Partition;
  private readonly drawnCells: readonly number[];

  constructor(
    private readonly workshop: SolvingWorkshop,
    private readonly layer: ClueLayer,
    private readonly style: PartitionStyle,
  ) {
    const { grid, theme } = workshop;
    this.tokens = grid.cells.map((cell) => tokenAt(theme.draft, layer.field, cell));
    this.drawn = partitionOf(theme.draft, this.tokens);
    this.drawnCells = grid.cells.filter((cell) => this.drawn[cell] !== FREE);
    this.hasFreeCells = this.drawnCells.length < grid.size;
  }

  /** After bad luck some cells have no label, or a region is too large. */
  fresh(frame: Puzzle): Puzzle {
    const divided = (): Partition =>
      this.drawnCells.length === 0 ? partition(this.workshop, this.style) : this.completed();
    let labels = divided();
    for (let tries = 0; tries < DIVISIONS && this.excess(labels) > 0; tries++) {
      const other = divided();
      if (this.excess(other) < this.excess(labels)) labels = other;
    }
    return this.written(frame, labels);
  }

  /** By how many cells the new regions are too large. */
  private excess(labels: Partition): number {
    const { most = Infinity } = this.style;
    const regions = grouped(
      this.workshop.grid.cells.filter((cell) => this.drawn[cell] === FREE),
      (cell) => labels[cell],
    );
    return [...regions.values()].reduce((sum, { length }) => sum + Math.max(0, length - most), 0);
  }

  moved(frame: Puzzle, cell: number): Puzzle | undefined {
    const before = partitionOf(frame, frame.fields[this.layer.field]);
    const labels = repartitioned(this.workshop, before, this.style, cell);
    if (labels === undefined || this.drawnCells.some((each) => labels[each] !== before[each])) return undefined;
    if (this.excess(labels) > this.excess(before)) return undefined;
    return this.takesInCells(labels) && !this.takesInCells(before) ? undefined : this.written(frame, labels);
  }

  private takesInCells(labels: Partition): boolean {
    const own = new Set(this.drawnCells.map((cell) => labels[cell]));
    return labels.filter((label) => own.has(label)).length > this.drawnCells.length;
  }

  private completed(): Partition {
    const { workshop, drawn, style } = this;
    const { grid } = workshop;
    workshop.spend(5 * grid.size);
    if (style.shape === "rectangles") return withRectangles(workshop, drawn, style.size);
    if (style.shape === "equal") return this.withEqualRegions();
    if (style.shape === "counted") {
      const present = new Set(this.drawnCells.filter((cell) => this.isRegion(cell)).map((cell) => drawn[cell])).size;
      const missing = Math.max(0, Math.round(grid.size / style.size) - present);
      return this.flooded(withGrownRegions(workshop, drawn, missing));
    }
    let labels = drawn;
    while (labels.includes(FREE)) {
      const free = labels.filter((label) => label === FREE).length;
      labels = withGrownRegions(workshop, labels, Math.max(1, Math.round(free / style.size)));
    }
    const merged = withoutSmall(workshop, labels, style);
    return this.takesInCells(merged) || this.drawnCells.some((cell) => merged[cell] !== drawn[cell]) ? labels : merged;
  }

  /** A hole is none. */
  private isRegion(cell: number): boolean {
    return this.tokens[cell] === NOTHING || this.layer.kind.read(this.tokens[cell]) !== undefined;
  }

  private flooded(start: Partition): Partition {
    const { grid, random } = this.workshop;
    const labels = [...start];
    const frontier = grid.cells.filter((cell) => labels[cell] !== FREE && this.isRegion(cell));
    while (frontier.length > 0) {
      const [cell] = frontier.splice(random.below(frontier.length), 1);
      const next = random.pick(grid.neighbours[cell].filter((other) => labels[other] === FREE));
      if (next === undefined) continue;
      labels[next] = labels[cell];
      frontier.push(cell, next);
    }
    return labels;
  }

  private withEqualRegions(): Partition {
    const { workshop, drawn, style } = this;
    const { grid, random } = workshop;
    let label = grid.size;
    const start = drawn.map((each) => (each === FREE ? UNLABELLED : String(each)));
    const done = filled(workshop, start, (labels, first) => {
      const cells = [first];
      while (cells.length < style.size) {
        const beside = cells.flatMap((cell) => grid.neighbours[cell]);
        const next = random.pick(beside.filter((cell) => labels[cell] === UNLABELLED && !cells.includes(cell)));
        if (next === undefined) return false;
        cells.push(next);
      }
      label++;
      for (const cell of cells) labels[cell] = String(label);
      return true;
    });
    return done?.map(Number) ?? drawn;
  }

  /** The setter's regions keep their labels, and the others are numbered in reading order. */
  private written(frame: Puzzle, labels: Partition): Puzzle {
    const names = new Map(this.drawnCells.map((cell) => [labels[cell], this.tokens[cell]])).set(FREE, NOTHING);
    const used = new Set(this.tokens);
    let number = 0;
    for (const label of labels) {
      if (names.has(label)) continue;
      while (used.has(String(++number)));
      names.set(label, String(number));
    }
    return frame.withFields({ [this.layer.field]: labels.map((label) => names.get(label) ?? NOTHING) });
  }
}
