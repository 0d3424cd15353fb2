import { border } from "../../../puzzle/answers.js";
import type { Board } from "../../../puzzle/board.js";
import { type Grid, OFF, range } from "../../../puzzle/grid.js";
import type { Draft, Level, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { withMarks } from "../../../recipes/drawn-marks.js";
import { needsSides } from "../../../recipes/judging.js";
import { cellsAgainstMarks, isRectangle } from "../../../recipes/partitions.js";
import { bordersBetween, drawnRegions } from "../../../rules/regions.js";
import { cellsBeside } from "../../../techniques/areas/flood.js";
import { centres } from "./centres.js";
import { type Centre, cellsUnder, indexOfCentre, opposite, writeCentre } from "./points.js";

/** The area that a galaxy grows to, at most, if it has the room. Fewer circles reach further, which is harder. */
const LARGEST: Readonly<Record<Level, number>> = { easy: 10, medium: 15, hard: 20, expert: 24 };
const POLISHES_PER_CELL = 4;
const MENDINGS_PER_CELL = 20;
const PLACES_TRIED = 3;

interface Galaxy {
  readonly centre: Centre;
  readonly cells: readonly number[];
  /** The setter has placed its circle. */
  readonly isFixed?: boolean;
}

/** By cell, its galaxy. */
type Chart = (Galaxy | undefined)[];

/** Adds pairs of free cells. Those with few neighbours in the galaxy are preferred, so that it grows arms. */
function grown({ grid, random, level = "medium" }: Workshop, chart: Chart, seed: Galaxy): Galaxy {
  const cells = [...seed.cells];
  const wanted = random.between(3, Math.min(LARGEST[level], Math.max(4, grid.size / 4)));
  const isFree = (cell: number): boolean => cell !== OFF && chart[cell] === undefined;
  const touches = (cell: number): number => grid.around(cell).filter((other) => cells.includes(other)).length;
  while (cells.length + 1 < wanted) {
    const options = cellsBeside(grid, cells).filter(
      (cell) => isFree(cell) && isFree(opposite(grid, seed.centre, cell)),
    );
    if (options.length === 0) break;
    const [one, other] = [random.pick(options), random.pick(options)];
    const cell = touches(one) <= touches(other) ? one : other;
    cells.push(cell, opposite(grid, seed.centre, cell));
  }
  return { ...seed, cells };
}

function place(chart: Chart, galaxy: Galaxy): void {
  for (const cell of galaxy.cells) chart[cell] = galaxy;
}

/** Grows the seeds, and then new galaxies on the cells that are still free. */
function filled(workshop: Workshop, chart: Chart, seeds: readonly Galaxy[], cells: readonly number[]): Chart {
  const { grid, random } = workshop;
  workshop.spend(8 * cells.length + grid.size / 20);
  for (const seed of seeds) place(chart, seed);
  for (const seed of random.shuffled(seeds)) place(chart, grown(workshop, chart, seed));
  for (const cell of random.shuffled(cells)) {
    if (chart[cell] !== undefined) continue;
    const options = range(PLACES_TRIED).map((): Galaxy => {
      const middle = { x: 2 * grid.x(cell), y: 2 * grid.y(cell) };
      const centre = { x: middle.x + random.between(-1, 1), y: middle.y + random.between(-1, 1) };
      const under = cellsUnder(grid, centre);
      const fits = under.length > 0 && under.every((each) => chart[each] === undefined);
      return grown(workshop, chart, fits ? { centre, cells: under } : { centre: middle, cells: [cell] });
    });
    place(chart, options.sort((a, b) => b.cells.length - a.cells.length)[0]);
  }
  return chart;
}

function galaxiesOn(chart: Chart, cells: readonly number[]): Galaxy[] {
  return [...new Set(cells.flatMap((cell) => chart[cell] ?? []))];
}

/** How much a setter would dislike some galaxies: every circle counts, and more so with a tiny or a plain one. */
function dullness(grid: Grid, galaxies: readonly Galaxy[]): number {
  const of = ({ cells }: Galaxy): number => (cells.length === 1 ? 2 : isRectangle(grid, cells) ? 1.5 : 0.7);
  return galaxies.reduce((sum, galaxy) => sum + of(galaxy), 0);
}

/** The galaxies round a cell drawn afresh, and how much duller that is. */
function redrawn(workshop: Workshop, chart: Chart, cell: number): { chart: Chart; loss: number } {
  const { grid, random } = workshop;
  const gone = galaxiesOn(chart, [cell, ...grid.around(cell).filter(() => random.chance(0.5))]);
  const cells = gone.flatMap((galaxy) => galaxy.cells);
  const rest = [...chart];
  for (const each of cells) rest[each] = undefined;
  // A circle that stays may take over the cells of its neighbours.
  const seeds = gone
    .filter(({ isFixed }) => isFixed || random.chance(0.3))
    .map((galaxy) => ({ ...galaxy, cells: cellsUnder(grid, galaxy.centre) }));
  const next = filled(workshop, rest, seeds, cells);
  return { chart: next, loss: dullness(grid, galaxiesOn(next, cells)) - dullness(grid, gone) };
}

/** `faultsOf` gives the cells where a chart goes against what the setter has drawn. */
function draftOf(workshop: Workshop, chart: Chart, faultsOf: (chart: Chart) => number[]): Draft {
  const { grid, random } = workshop;
  const points = galaxiesOn(chart, grid.cells).map(({ centre }) => centre);
  points.sort((a, b) => indexOfCentre(grid, a) - indexOfCentre(grid, b));
  return {
    puzzle: workshop.puzzle({ [centres.field]: points.map(writeCentre) }),
    solution: { [border.name]: bordersBetween(grid, chart) },
    repair(cells) {
      const isChanged = (next: Chart): boolean =>
        galaxiesOn(next, cells).some(({ centre }) => !points.includes(centre));
      const options = range(8)
        .map(() => redrawn(workshop, chart, random.pick(cells)))
        .filter((option) => isChanged(option.chart) && faultsOf(option.chart).length === 0);
      return draftOf(workshop, options.sort((a, b) => a.loss - b.loss)[0]?.chart ?? chart, faultsOf);
    },
  };
}

function drafted(
  workshop: Workshop,
  seeds: readonly Galaxy[],
  faultsOf: (chart: Chart) => number[],
): Draft | undefined {
  const { grid, random } = workshop;
  let chart = filled(workshop, new Array(grid.size).fill(undefined), seeds, grid.cells);
  let faults = faultsOf(chart);
  for (let step = 0; step < (faults.length > 0 ? MENDINGS_PER_CELL : POLISHES_PER_CELL) * grid.size; step++) {
    const next = redrawn(workshop, chart, random.pick(faults.length > 0 ? faults : grid.cells));
    const left = faultsOf(next.chart);
    if (left.length <= faults.length && (faults.length > 0 || next.loss <= 0)) [chart, faults] = [next.chart, left];
  }
  return faults.length === 0 ? draftOf(workshop, chart, faultsOf) : undefined;
}

function finish(workshop: Workshop, { puzzle, marks }: Board): Draft | undefined {
  const seeds = puzzle.clues(centres).map(({ value, cells }) => ({ centre: value, cells, isFixed: true }));
  const under = seeds.flatMap(({ cells }) => cells);
  if (new Set(under).size < under.length) return undefined;
  const faultsOf = (chart: Chart): number[] => cellsAgainstMarks(workshop.grid, chart, marks[border.name]);
  // The setter's circles may be enough as they are.
  const solved = workshop.random.chance(0.5) ? workshop.complete(withMarks(puzzle, marks)) : undefined;
  if (solved === undefined) return drafted(workshop, seeds, faultsOf);
  const chart: Chart = [];
  for (const seed of seeds) place(chart, { ...seed, cells: drawnRegions(solved).byCell[seed.cells[0]] });
  return draftOf(workshop, chart, faultsOf);
}

/** Grows galaxies until the grid is full, and redraws patches for as long as that makes them more shapely. */
export const grownGalaxies: Recipe = {
  takesNoTheme: "its circles lie wherever its galaxies have their middles",
  refuses: needsSides(3),
  draft: (workshop) => drafted(workshop, [], () => []),
  finish,
};
