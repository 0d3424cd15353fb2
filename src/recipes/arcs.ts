// Cuts a loop into arcs, and makes regions that it enters a given number of times out of so many arcs each.

import { type Grid, OFF } from "../puzzle/grid.js";
import type { Workshop } from "../puzzle/recipe.js";
import { groupsOf } from "../puzzle/shapes.js";

/** In place of a label: a cell of a region that the setter has drawn, and one of the loop that no arc reaches. */
export const [DRAWN, STRANDED] = [-2, -3];

const TIDYINGS_PER_CELL = 4;
/** On a larger grid each tidying takes too long to do them all. */
const MOST_TIDIED_CELLS = 400;
/** In lengths of border: what a region of one cell costs, each region too many or too few, and a stranded cell. */
const [FOR_A_SPECK, FOR_A_STRAY_REGION, FOR_STRANDING] = [3, 2.5, 20];
const LARGEST_OVER_MEAN = 2.2;
/** Smaller regions leave the loop fewer routes. That makes a puzzle easy, and a large one unique sooner. */
const [SMALLER, LARGE_GRID] = [0.78, 200];

export interface ArcStyle {
  readonly times: 1 | 2;
  /** The mean area of a region. */
  readonly size: number;
  /** Cells off the loop are blocked, or each group of them lies within one region. */
  readonly missed: "blocked" | "grouped";
}

/** A region grows along the loop from each of these cells, which are neighbours. */
interface Seed {
  readonly cells: readonly number[];
  /** For each cell, its share of the loop between it and the seed before it. */
  readonly leads: readonly number[];
}

export interface Cutting {
  readonly seeds: readonly Seed[];
  /** For each cell, the index of its seed, or `OFF` if it is blocked. */
  readonly labels: readonly number[];
  readonly ugliness: number;
}

/** Gives each group of cells to the region that it has the longest border with. */
function hosted(grid: Grid, labels: number[], groups: readonly (readonly number[])[]): number[] {
  for (const group of groups) {
    const beside = group
      .flatMap((cell) => grid.neighbours[cell].map((other) => labels[other]))
      .filter((label) => label !== OFF);
    const contact = (label: number): number => beside.filter((other) => other === label).length;
    const host = beside.reduce((best, label) => (contact(label) > contact(best) ? label : best));
    for (const cell of group) labels[cell] = host;
  }
  return labels;
}

export class Cutter {
  /** For each cell, its place in the tour, or `OFF`. */
  private readonly places: number[];
  private readonly free: readonly number[];
  private readonly missed: readonly (readonly number[])[];
  private readonly wanted: number;

  /** `tour` holds the cells of the loop in order. Those that are `drawn` have their regions already. */
  constructor(
    private readonly workshop: Workshop,
    private readonly style: ArcStyle,
    private readonly tour: readonly number[],
    private readonly drawn: ReadonlySet<number>,
  ) {
    const { grid, level } = workshop;
    this.places = grid.cells.map(() => OFF);
    for (const [place, cell] of tour.entries()) this.places[cell] = place;
    this.free = tour.filter((cell) => !drawn.has(cell));
    this.missed = style.missed === "grouped" ? groupsOf(grid.neighbours, (cell) => this.places[cell] === OFF) : [];
    const area = this.free.length + this.missed.flat().length;
    this.wanted = Math.max(3, area / (style.size * (level === "easy" || grid.size > LARGE_GRID ? SMALLER : 1)));
  }

  first(): Cutting | undefined {
    const { random } = this.workshop;
    let seeds: readonly Seed[] = [];
    for (const cell of random.shuffled(this.free)) if (seeds.length < this.wanted) seeds = this.withSeed(seeds, cell);
    let best = this.cutting(seeds.filter((seed) => !this.meetsItself(seeds, seed)));
    for (let tries = TIDYINGS_PER_CELL * Math.min(this.free.length, MOST_TIDIED_CELLS); best && tries > 0; tries--) {
      const next = this.changed(best, random.pick(this.free));
      if (next !== undefined && next.ugliness <= best.ugliness) best = next;
    }
    return best;
  }

  /** Near a cell, a seed is added, taken out or moved, or its arcs end elsewhere. */
  changed({ seeds, labels }: Cutting, centre: number): Cutting | undefined {
    const { grid, random } = this.workshop;
    const near = (): number => random.pick([centre, centre, ...grid.around(centre)]);
    const [old, kind] = [labels[near()], random.next()];
    if (kind < 0.3 && old >= 0) {
      const { cells } = seeds[old];
      return this.cutting(seeds.with(old, { cells, leads: cells.map(() => random.next()) }));
    }
    const fewer = kind < 0.8 ? seeds.filter((_, label) => label !== old) : seeds;
    return this.cutting(kind < 0.4 ? fewer : this.withSeed(fewer, near()));
  }

  private withSeed(seeds: readonly Seed[], cell: number): readonly Seed[] {
    const { grid, random } = this.workshop;
    const isFree = (each: number): boolean =>
      this.places[each] >= 0 && !this.drawn.has(each) && !seeds.some(({ cells }) => cells.includes(each));
    const isApart = (other: number): boolean => isFree(other) && Math.abs(this.places[other] - this.places[cell]) > 1;
    const cells = [cell, ...random.shuffled(grid.neighbours[cell].filter(isApart))].slice(0, this.style.times);
    if (!isFree(cell) || cells.length < this.style.times) return seeds;
    return [...seeds, { cells, leads: cells.map(() => random.next()) }];
  }

  /** Whether no other seed parts two of a seed's cells along the loop, so that their arcs would be one. */
  private meetsItself(seeds: readonly Seed[], { cells }: Seed): boolean {
    if (cells.length < 2) return false;
    const [from, to] = cells.map((cell) => this.places[cell]).sort((a, b) => a - b);
    const others = seeds.flatMap((seed) => (seed.cells === cells ? [] : seed.cells));
    const between = others.filter((cell) => this.places[cell] > from && this.places[cell] < to);
    return between.length === 0 || between.length === others.length;
  }

  private labelsOf(seeds: readonly Seed[]): number[] | undefined {
    const { tour, places } = this;
    const { grid } = this.workshop;
    const starts = [
      ...seeds.flatMap(({ cells, leads }, label) =>
        cells.map((cell, at) => ({ place: places[cell], lead: leads[at], label })),
      ),
      ...[...this.drawn].map((cell) => ({ place: places[cell], lead: 0, label: DRAWN })),
    ].sort((a, b) => a.place - b.place);
    if (starts.length < 2) return undefined;
    const labels = grid.cells.map(() => OFF);
    for (const [at, { place, label }] of starts.entries()) {
      const next = starts[(at + 1) % starts.length];
      if (next.label === label && label !== DRAWN) return undefined;
      const gap = (next.place - place + tour.length) % tour.length;
      const kept = label === DRAWN ? 1 : gap - Math.floor(next.lead * gap);
      const rest = next.label === DRAWN ? STRANDED : next.label;
      for (let step = 0; step < gap; step++) labels[tour[(place + step) % tour.length]] = step < kept ? label : rest;
    }
    return hosted(grid, labels, this.missed);
  }

  /** Short borders make regions that are easy on the eye. */
  private cutting(seeds: readonly Seed[]): Cutting | undefined {
    const { grid } = this.workshop;
    this.workshop.spend(0.3 * grid.size);
    const labels = this.labelsOf(seeds);
    if (labels === undefined) return undefined;
    const areas = seeds.map(() => 0);
    let ugliness = FOR_A_STRAY_REGION * Math.abs(seeds.length - this.wanted);
    for (const label of labels) {
      if (label >= 0) areas[label]++;
      else if (label === STRANDED) ugliness += FOR_STRANDING;
    }
    for (const area of areas)
      ugliness += area === 1 ? FOR_A_SPECK : Math.max(0, area - LARGEST_OVER_MEAN * this.style.size);
    for (const [first, second] of grid.edges) ugliness += Number(labels[first] !== labels[second]);
    return { seeds, labels, ugliness };
  }
}
