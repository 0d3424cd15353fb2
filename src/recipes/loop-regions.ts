// Cuts a loop into arcs, and makes regions that it enters a given number of times out of so many arcs each.

import { Board } from "../puzzle/board.js";
import { OFF, range } from "../puzzle/grid.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Draft, Recipe, Workshop } from "../puzzle/recipe.js";
import { groupsOf } from "../puzzle/shapes.js";
import { regionLabels } from "../rules/outlined-regions.js";
import { needsSides } from "./judging.js";
import { cellsAlongLoop, type LoopStyle, windingLoop } from "./loops.js";
import { refutesAll, withRival } from "./rivals.js";

const TIDYINGS_PER_CELL = 4;
const CHANGES_WEIGHED = 24;
const MOST_BATCHES = 4;
/** In lengths of border: what a region of one cell costs, and each region too many or too few. */
const [FOR_A_SPECK, FOR_A_STRAY_REGION] = [3, 2.5];
/** Small regions leave the loop few routes. */
const WHEN_EASY = 0.78;
const LARGEST_OVER_MEAN = 2.2;

export interface ArcStyle extends LoopStyle {
  readonly times: 1 | 2;
  /** The mean area of a region. */
  readonly size: number;
  /** Cells off the loop are blocked, or each group of them lies within one region. */
  readonly missed: "blocked" | "grouped";
  /** The draft of a solved board that has its regions. By default it has no other clues. */
  clued?(solved: Board, workshop: Workshop): Draft;
}

/** A region grows along the loop from each of these cells, which are neighbours. */
interface Seed {
  readonly cells: readonly number[];
  /** For each cell, its share of the loop between it and the seed before it. */
  readonly leads: readonly number[];
}

interface Cutting {
  readonly seeds: readonly Seed[];
  /** For each cell, the index of its seed, or `OFF`. */
  readonly labels: readonly number[];
  readonly ugliness: number;
}

class Cutter {
  private readonly tour: readonly number[];
  /** For each cell, its place in the tour, or `OFF`. */
  private readonly places: number[];
  private readonly missed: readonly (readonly number[])[];
  private readonly wanted: number;

  constructor(
    private readonly workshop: Workshop,
    private readonly style: ArcStyle,
    private readonly loop: Board,
  ) {
    const { grid } = workshop;
    this.tour = cellsAlongLoop(loop);
    this.places = grid.cells.map(() => OFF);
    for (const [place, cell] of this.tour.entries()) this.places[cell] = place;
    this.missed = style.missed === "grouped" ? groupsOf(grid.neighbours, (cell) => this.places[cell] === OFF) : [];
    const size = style.size * (workshop.level === "easy" ? WHEN_EASY : 1);
    this.wanted = Math.max(3, (style.missed === "grouped" ? grid.size : this.tour.length) / size);
  }

  first(): Draft | undefined {
    const { grid, random } = this.workshop;
    let seeds: readonly Seed[] = [];
    for (const cell of random.shuffled(this.tour)) if (seeds.length < this.wanted) seeds = this.withSeed(seeds, cell);
    let best = this.cutting(seeds.filter((seed) => !this.meetsItself(seeds, seed)));
    for (let tries = 0; best !== undefined && tries < TIDYINGS_PER_CELL * Math.min(grid.size, 400); tries++) {
      const next = this.changed(best, random.pick(this.tour));
      if (next !== undefined && next.ugliness <= best.ugliness) best = next;
    }
    return best && this.draft(best, []);
  }

  private withSeed(seeds: readonly Seed[], cell: number): readonly Seed[] {
    const { grid, random } = this.workshop;
    const isFree = (each: number): boolean =>
      this.places[each] >= 0 && !seeds.some(({ cells }) => cells.includes(each));
    const isApart = (other: number): boolean => isFree(other) && Math.abs(this.places[other] - this.places[cell]) > 1;
    const cells = [cell, ...random.shuffled(grid.neighbours[cell].filter(isApart))].slice(0, this.style.times);
    if (!isFree(cell) || cells.length < this.style.times) return seeds;
    return [...seeds, { cells, leads: cells.map(() => random.next()) }];
  }

  /** Whether no other seed parts two of a seed's cells along the loop, so that their arcs would be one. */
  private meetsItself(seeds: readonly Seed[], { cells }: Seed): boolean {
    const [from, to] = cells.map((cell) => this.places[cell]).sort((a, b) => a - b);
    const between = seeds
      .flatMap((seed) => seed.cells)
      .filter((cell) => this.places[cell] > from && this.places[cell] < to);
    return cells.length > 1 && between.length % (2 * seeds.length - 2) === 0;
  }

  private labelsOf(seeds: readonly Seed[]): number[] | undefined {
    const { tour, places } = this;
    const { grid } = this.workshop;
    const starts = seeds
      .flatMap(({ cells, leads }, label) => cells.map((cell, at) => ({ place: places[cell], lead: leads[at], label })))
      .sort((a, b) => a.place - b.place);
    const labels = grid.cells.map(() => OFF);
    for (const [at, { place, label }] of starts.entries()) {
      const next = starts[(at + 1) % starts.length];
      if (next.label === label) return undefined;
      const gap = (next.place - place + tour.length) % tour.length;
      const kept = gap - Math.floor(next.lead * gap);
      for (let step = 0; step < gap; step++)
        labels[tour[(place + step) % tour.length]] = step < kept ? label : next.label;
    }
    for (const group of this.missed) {
      const beside = group
        .flatMap((cell) => grid.neighbours[cell].map((other) => labels[other]))
        .filter((label) => label !== OFF);
      const contact = (label: number): number => beside.filter((other) => other === label).length;
      const host = beside.reduce((best, label) => (contact(label) > contact(best) ? label : best));
      for (const cell of group) labels[cell] = host;
    }
    return labels;
  }

  /** Short borders make regions that are easy on the eye. */
  private cutting(seeds: readonly Seed[]): Cutting | undefined {
    const { grid } = this.workshop;
    this.workshop.spend(0.3 * grid.size);
    const labels = seeds.length > 1 ? this.labelsOf(seeds) : undefined;
    if (labels === undefined) return undefined;
    const areas = seeds.map(() => 0);
    for (const label of labels) if (label !== OFF) areas[label]++;
    let ugliness = FOR_A_STRAY_REGION * Math.abs(seeds.length - this.wanted);
    for (const area of areas)
      ugliness += area === 1 ? FOR_A_SPECK : Math.max(0, area - LARGEST_OVER_MEAN * this.style.size);
    for (const [first, second] of grid.edges) ugliness += Number(labels[first] !== labels[second]);
    return { seeds, labels, ugliness };
  }

  /** Near a cell, a seed is added, taken out or moved, or its arcs end elsewhere. */
  private changed({ seeds, labels }: Cutting, centre: number): Cutting | undefined {
    const { grid, random } = this.workshop;
    const near = (): number => random.pick([centre, centre, ...grid.around(centre)]);
    const [old, kind] = [labels[near()], random.next()];
    if (kind < 0.3 && old !== OFF) {
      const { cells } = seeds[old];
      return this.cutting(seeds.with(old, { cells, leads: cells.map(() => random.next()) }));
    }
    const fewer = kind < 0.8 ? seeds.filter((_, label) => label !== old) : seeds;
    return this.cutting(kind < 0.4 ? fewer : this.withSeed(fewer, near()));
  }

  private outlined({ labels }: Cutting): Puzzle {
    const inOrder = [...new Set(labels)].filter((label) => label !== OFF);
    const tokens = labels.map((label) => (label === OFF ? "#" : String(inOrder.indexOf(label) + 1)));
    return this.workshop.puzzle({ [regionLabels.field]: tokens });
  }

  private draft(cutting: Cutting, rivals: readonly Board[]): Draft {
    const [puzzle, { marks }] = [this.outlined(cutting), this.loop];
    return {
      ...(this.style.clued?.(new Board(puzzle, marks), this.workshop) ?? { puzzle, solution: marks }),
      repair: (cells, rival) => this.repaired(cutting, cells, withRival(rivals, rival)),
    };
  }

  /** The best looking of a few changes near some cells that leave none of the rivals a solution. */
  private repaired(cutting: Cutting, cells: readonly number[], rivals: readonly Board[]): Draft | undefined {
    const { workshop } = this;
    for (let batch = 0; batch < MOST_BATCHES; batch++) {
      const changes = range(CHANGES_WEIGHED)
        .flatMap(() => this.changed(cutting, workshop.random.pick(cells)) ?? [])
        .filter(({ labels }) => labels.some((label, cell) => label !== cutting.labels[cell]));
      for (const change of changes.sort((a, b) => a.ugliness - b.ugliness)) {
        const draft = this.draft(change, rivals);
        if (refutesAll(workshop, draft.puzzle, rivals)) return draft;
      }
    }
    return undefined;
  }
}

/** For genres in which a loop enters each outlined region once, or twice. */
export function regionsAlongLoop(style: ArcStyle): Recipe {
  return {
    sparesAreIndependent: true,
    refuses: needsSides(4),
    draft: (workshop) => new Cutter(workshop, style, windingLoop(workshop, style)).first(),
  };
}
