import { border } from "../../../puzzle/answers.js";
import { readNumber } from "../../../puzzle/kinds.js";
import type { Level, Order, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { FREE, filled, groupAt, labelled } from "../../../recipes/labelled-regions.js";
import { shareOfCells, sketched } from "../../../recipes/reveal.js";
import { bordersBetween } from "../../../rules/regions.js";
import { area, areaClues } from "./areas.js";

const USUAL_LARGEST = 9;
const CLUES_BY_LEVEL: Readonly<Record<Level, number>> = { easy: 1.1, medium: 0.92, hard: 0.85, expert: 0.7 };
/** As shares of the cells. Symmetry doubles the clues that an easy path needs in its narrow places. */
const MOST_CLUES = { usual: 0.5, easyAndSymmetric: 0.555 };
/** A little denser than most published patterns, which take several times as long to fill. */
const PATTERNED_COVER = 0.44;
const STEPS_PER_CELL = 60;

/** Gives each cell the area of its region, so that no region is above `largest` and equal areas never touch. */
type Division = (workshop: Workshop, largest: number) => readonly string[] | undefined;

/** Grows each region to a random area, or to the nearest that none of its neighbours has. */
export const anyRegions: Division = (workshop, largest) => {
  const { grid, random } = workshop;
  return filled(
    workshop,
    grid.cells.map(() => FREE),
    (areas, first) => {
      const wanted = Math.min(random.between(2, largest), random.between(2, largest));
      const cells = [first];
      let rim = [...grid.neighbours[first]];
      let fitting = 0;
      for (;;) {
        if (rim.every((cell) => areas[cell] !== String(cells.length))) fitting = cells.length;
        const free = rim.filter((cell) => areas[cell] === FREE);
        if (free.length === 0 || cells.length >= (fitting > 0 ? wanted : largest)) break;
        const added = random.pick(free);
        cells.push(added);
        rim = [...rim, ...grid.neighbours[added]].filter((cell) => !cells.includes(cell));
      }
      for (const cell of cells.slice(0, fitting)) areas[cell] = String(fitting);
      return fitting > 0;
    },
  );
};

/** Colours the cells at random, then flips those near a fault for as long as that makes things no worse. */
export const twoColouredRegions: Division = (workshop, largest) => {
  const { grid, random } = workshop;
  const colours = grid.cells.map(() => random.below(2));
  const regionAt = (cell: number): number[] => groupAt(grid, colours, cell, 3 * largest);
  const faults = (cell: number): number => {
    const cells = regionAt(cell);
    if (cells.length > largest) return cells.length - largest;
    const isTwin = (other: number): boolean =>
      colours[other] !== colours[cell] && groupAt(grid, colours, other, cells.length).length === cells.length;
    return cells.some((own) => grid.neighbours[own].some(isTwin)) ? 2 : 0;
  };
  const faultsRound = (cell: number): number =>
    grid.neighbours[cell].reduce((total, other) => total + faults(other), faults(cell));
  for (let steps = 0; steps < STEPS_PER_CELL * grid.size; ) {
    const faulty = grid.cells.filter((cell) => faults(cell) > 0);
    if (faulty.length === 0) return grid.cells.map((cell) => String(regionAt(cell).length));
    workshop.spend(grid.size + 20 * faulty.length);
    for (const near of random.shuffled(faulty)) {
      steps++;
      if (faults(near) === 0) continue;
      const cell = random.pick([near, ...grid.neighbours[near]]);
      const before = faultsRound(cell);
      colours[cell] ^= 1;
      if (faultsRound(cell) > before && random.chance(0.97)) colours[cell] ^= 1;
    }
  }
  return undefined;
};

function largestArea({ settings, grid }: Order): number {
  if (settings.largest !== undefined) return readNumber(settings.largest) ?? 0;
  return Math.min(USUAL_LARGEST, Math.max(4, Math.ceil(grid.size / 5)));
}

/** Writes every cell's area, for the generator to thin down to `clueShare` of the cells, or a share that suits the level. */
export function numberedRegions(divide: Division, clueShare: number): Recipe {
  return {
    settings: { largest: `the largest area of a region, from 4 to 40 (default ${USUAL_LARGEST})` },
    symmetric: true,
    symmetricShare: 1,
    patternedCover: PATTERNED_COVER,
    sparesAreIndependent: true,
    refuses: (order) =>
      largestArea(order) >= 4 && largestArea(order) <= 40 ? undefined : "largest must be a number from 4 to 40",
    draft(workshop) {
      const { grid, level } = workshop;
      const areas = divide(workshop, largestArea(workshop));
      if (areas === undefined) return undefined;
      const solved = sketched(workshop, { [border.name]: bordersBetween(grid, areas), [area.name]: areas });
      const most = level === "easy" && workshop.symmetry !== "none" ? MOST_CLUES.easyAndSymmetric : MOST_CLUES.usual;
      return labelled(
        workshop,
        solved,
        area,
        areaClues,
        shareOfCells(workshop, clueShare * (level ? CLUES_BY_LEVEL[level] : 1), most),
      );
    },
  };
}
