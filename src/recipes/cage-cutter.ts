import { range } from "../puzzle/grid.js";
import type { Workshop } from "../puzzle/recipe.js";
import { orbit, type Symmetry } from "../puzzle/symmetry.js";

const CUTS_TRIED = 6;
const GROWTHS_TRIED = 60;
const MICROSECONDS_PER_GROWTH = 10;

export interface CutStyle {
  readonly symmetry: Symmetry;
  /** The sizes to draw from, each as often as it is wanted. */
  readonly sizes: readonly number[];
  /** Whether these cells may be in one cage. */
  mayShare(cells: readonly number[]): boolean;
  /** Whether a finished cage is to be preferred. */
  isWanted(cells: readonly number[]): boolean;
}

/** Cuts free cells into cages, each of which starts with its first cell. */
export class CageCutter {
  constructor(
    private readonly workshop: Workshop,
    private readonly style: CutStyle,
  ) {}

  /** Of a few cuts, the one with the fewest cages that were not wanted. */
  cut(free: readonly number[]): number[][] {
    let best = this.someCut(new Set(free));
    for (let tries = 1; tries < CUTS_TRIED && best.unwanted > 0; tries++) {
      const other = this.someCut(new Set(free));
      if (other.unwanted < best.unwanted) best = other;
    }
    return best.cages;
  }

  /** A cage round a cell and its images, which all pass a test; undefined after bad luck. */
  passing(
    first: number,
    sizes: readonly number[],
    free: ReadonlySet<number>,
    passes: (cells: readonly number[]) => boolean,
  ): number[][] | undefined {
    for (const _ of range(GROWTHS_TRIED)) {
      const cages = this.grown(first, this.workshop.random.pick(sizes), free);
      if (cages.every(passes)) return cages;
    }
    return undefined;
  }

  /** The most hemmed-in cell goes first, so that few are left on their own. */
  private someCut(free: Set<number>): { cages: number[][]; unwanted: number } {
    const { grid, random } = this.workshop;
    const { sizes, isWanted } = this.style;
    const order = random.shuffled([...free]);
    const room = (cell: number): number => grid.neighbours[cell].filter((next) => free.has(next)).length;
    const cages: number[][] = [];
    while (free.size > 0) {
      const first = order.filter((cell) => free.has(cell)).reduce((a, b) => (room(b) < room(a) ? b : a));
      const wanted = room(first) > 0 ? this.passing(first, sizes, free, isWanted) : undefined;
      for (const cells of wanted ?? this.grown(first, 1, free)) {
        for (const cell of cells) free.delete(cell);
        cages.push(cells);
      }
    }
    return { cages, unwanted: cages.filter((cells) => !sizes.includes(cells.length) || !isWanted(cells)).length };
  }

  /** A cage and its images under the symmetry; undefined if two of them overlap without being the same. */
  private imagesOf(cells: readonly number[]): number[][] | undefined {
    const orbits = cells.map((cell) => orbit(this.workshop.grid, this.style.symmetry, cell));
    const turns = range(Math.max(...orbits.map(({ length }) => length)));
    const images = turns.map((turn) => orbits.map((each) => each[turn % each.length]).sort((a, b) => a - b));
    const distinct = [...new Map(images.map((image) => [image.join(), image])).values()];
    return new Set(distinct.flat()).size === distinct.length * cells.length ? distinct : undefined;
  }

  /** As near to `size` cells as the free ones allow, with its images. */
  private grown(first: number, size: number, free: ReadonlySet<number>): number[][] {
    const { grid, random } = this.workshop;
    const { symmetry, mayShare } = this.style;
    const fitting = (cells: readonly number[]): number[][] | undefined => {
      const images = this.imagesOf(cells);
      const fits = (image: number[]): boolean =>
        image.every((cell) => cell === first || free.has(cell)) && mayShare(image);
      return images?.every(fits) ? images : undefined;
    };
    this.workshop.spend(MICROSECONDS_PER_GROWTH * size);
    let cages = fitting([first]) ?? [[first]];
    for (let before = 0; cages[0].length > before && cages[0].length < size; ) {
      const [cells] = cages;
      before = cells.length;
      for (const next of random.shuffled(cells.flatMap((cell) => grid.neighbours[cell]))) {
        if (cells.includes(next) || !free.has(next)) continue;
        // A cage that is its own image grows at all its ends.
        const larger = fitting([...cells, ...(cages.length === 1 ? orbit(grid, symmetry, next) : [next])]);
        if (larger === undefined) continue;
        cages = larger;
        break;
      }
    }
    return cages;
  }
}
