import { Board, type MarkLayer } from "../puzzle/board.js";
import type { Workshop } from "../puzzle/recipe.js";
import { regionLabels } from "../rules/outlined-regions.js";

const STEPS_PER_CELL = 400;
const MICROSECONDS_PER_STEP = 0.5;

/** Regions that each hold the numbers from 1 to their size. */
export interface CountedStyle {
  readonly largest: number;
  /** The share of the cells that may be regions of their own. */
  readonly mostSingles: number;
  /** The cells that cannot hold a number if this one does. */
  rivals(cell: number, number: number): readonly number[];
}

/**
 * Regions whose cells are listed in the order of their numbers, with no equal numbers too close. Hardly any division
 * that is drawn first can be numbered so. Here regions grow a number at a time, and are cut back round a cell that none can take.
 */
function countedRegions(workshop: Workshop, { largest, mostSingles, rivals }: CountedStyle): number[][] | undefined {
  const { grid, random } = workshop;
  const around = grid.cells.map((cell) => grid.around(cell));
  const numbers = grid.cells.map(() => 0);
  const regionOf = grid.cells.map((): number[] | undefined => undefined);
  const free = random.shuffled(grid.cells);
  const fits = (cell: number, number: number): boolean =>
    rivals(cell, number).every((other) => numbers[other] !== number);
  const cutBack = (cell: number): void => {
    for (const lost of regionOf[cell]?.splice(numbers[cell] - 1) ?? []) {
      numbers[lost] = 0;
      regionOf[lost] = undefined;
      free.push(lost);
    }
  };
  for (let step = 0; step < STEPS_PER_CELL * grid.size; step++) {
    workshop.spend(MICROSECONDS_PER_STEP);
    if (free.length === 0) {
      const singles = grid.cells.filter((cell) => regionOf[cell]?.length === 1);
      if (singles.length <= Math.ceil(mostSingles * grid.size)) {
        return grid.cells.flatMap((cell) => (numbers[cell] === 1 ? [regionOf[cell] ?? []] : []));
      }
      const single = random.pick(singles);
      for (const cell of [single, random.pick(around[single])]) cutBack(cell);
    }
    const [cell] = free.splice(random.below(free.length), 1);
    const takers = grid.neighbours[cell]
      .flatMap((other) => (regionOf[other] === undefined ? [] : [regionOf[other]]))
      .filter((region) => region.length < largest && fits(cell, region.length + 1));
    const region = takers.length > 0 ? random.pick(takers) : fits(cell, 1) ? [] : undefined;
    if (region === undefined) {
      free.push(cell);
      const blocker = random.pick(around[cell]);
      if (random.chance((numbers[blocker] / largest) ** 2)) cutBack(blocker);
    } else {
      numbers[cell] = region.push(cell);
      regionOf[cell] = region;
    }
  }
  return undefined;
}

/** A puzzle of such regions with no givens, solved. Undefined after bad luck. */
export function solvedCountedRegions(workshop: Workshop, layer: MarkLayer, style: CountedStyle): Board | undefined {
  const regions = countedRegions(workshop, style);
  if (regions === undefined) return undefined;
  const [labels, grown] = [0, 1].map(() => workshop.grid.cells.map(() => ""));
  for (const [region, cells] of regions.entries()) {
    for (const [index, cell] of cells.entries()) [labels[cell], grown[cell]] = [`${region + 1}`, `${index + 1}`];
  }
  const puzzle = workshop.puzzle({ [regionLabels.field]: labels });
  // Numbers in the order of growth would lie next to their predecessors more often than by chance.
  return workshop.complete(puzzle) ?? new Board(puzzle, { [layer.name]: grown });
}
