import type { Workshop } from "../../../puzzle/recipe.js";

const LARGEST = 6;
const MOST_SINGLES = 0.03;
const STEPS_PER_CELL = 400;
const MICROSECONDS_PER_STEP = 0.5;

/**
 * Regions whose cells are listed in the order of their numbers, with no equal numbers touching. Hardly any division that
 * is drawn first can be numbered so. Here regions grow a number at a time, and are cut back round a cell that none can take.
 */
export function countedRegions(workshop: Workshop): number[][] | undefined {
  const { grid, random } = workshop;
  const around = grid.cells.map((cell) => grid.around(cell));
  const numbers = grid.cells.map(() => 0);
  const regionOf = grid.cells.map((): number[] | undefined => undefined);
  const free = random.shuffled(grid.cells);
  const fits = (cell: number, number: number): boolean => around[cell].every((other) => numbers[other] !== number);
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
      if (singles.length <= Math.ceil(MOST_SINGLES * grid.size)) {
        return grid.cells.flatMap((cell) => (numbers[cell] === 1 ? [regionOf[cell] ?? []] : []));
      }
      const single = random.pick(singles);
      for (const cell of [single, random.pick(around[single])]) cutBack(cell);
    }
    const [cell] = free.splice(random.below(free.length), 1);
    const takers = grid.neighbours[cell]
      .flatMap((other) => (regionOf[other] === undefined ? [] : [regionOf[other]]))
      .filter((region) => region.length < LARGEST && fits(cell, region.length + 1));
    const region = takers.length > 0 ? random.pick(takers) : fits(cell, 1) ? [] : undefined;
    if (region === undefined) {
      free.push(cell);
      const blocker = random.pick(around[cell]);
      if (random.chance((numbers[blocker] / LARGEST) ** 2)) cutBack(blocker);
    } else {
      numbers[cell] = region.push(cell);
      regionOf[cell] = region;
    }
  }
  return undefined;
}
