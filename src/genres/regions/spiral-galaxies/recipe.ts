import { border } from "../../../puzzle/answers.js";
import type { Board } from "../../../puzzle/board.js";
import { type Grid, OFF, range } from "../../../puzzle/grid.js";
import type { Random } from "../../../puzzle/random.js";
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
const POLISHES_PER_CELL = 12;
const MENDINGS_PER_CELL = 20;
const CHANGES_TRIED = 4;
const REPOLISHES = 80;
const MOST_REDRAWN = 4;
const CELLS_SAMPLED = 10;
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

/** Small galaxies are the likelier picks. */
function someSmall(random: Random, galaxies: readonly Galaxy[], count: number): Galaxy[] {
  const ranked = galaxies.map((galaxy) => ({ galaxy, rank: galaxy.cells.length * random.next() }));
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ galaxy }) => galaxy);
}

/** How much a setter would dislike some galaxies: every circle counts, and more so with a tiny or a plain one. */
function dullness(grid: Grid, galaxies: readonly Galaxy[]): number {
  const of = ({ cells }: Galaxy): number => (cells.length === 1 ? 2.5 : isRectangle(grid, cells) ? 1.3 : 0.7);
  return galaxies.reduce((sum, galaxy) => sum + of(galaxy), 0);
}

/** The galaxies round a cell drawn afresh, and how much duller that is. */
function redrawn(workshop: Workshop, chart: Chart, cell: number): { chart: Chart; loss: number } {
  const { grid, random } = workshop;
  const beside = galaxiesOn(chart, cellsBeside(grid, chart[cell]?.cells ?? []));
  const gone = [...galaxiesOn(chart, [cell]), ...someSmall(random, beside, random.between(1, MOST_REDRAWN - 1))];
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
      // A new circle among the cells is what makes it another puzzle.
      const isChanged = (next: Chart): boolean =>
        galaxiesOn(next, cells).some(({ centre }) => !points.includes(centre));
      const mayStand = (next: Chart): boolean => isChanged(next) && faultsOf(next).length === 0;
      const options = range(CHANGES_TRIED).map(() => redrawn(workshop, chart, random.pick(cells)).chart);
      const near = cellsBeside(grid, cells);
      const changed = options.find(mayStand) ?? chart;
      return draftOf(workshop, polished(workshop, changed, [...cells, ...near], REPOLISHES, mayStand), faultsOf);
    },
  };
}

/** Redraws patches, small galaxies more often, and keeps those that are no duller. */
function polished(
  workshop: Workshop,
  rough: Chart,
  cells: readonly number[],
  steps: number,
  mayStand: (chart: Chart) => boolean,
): Chart {
  return range(steps).reduce((chart) => {
    const some = galaxiesOn(
      chart,
      range(CELLS_SAMPLED).map(() => workshop.random.pick(cells)),
    );
    const next = redrawn(workshop, chart, someSmall(workshop.random, some, 1)[0].cells[0]);
    return next.loss <= 0 && mayStand(next.chart) ? next.chart : chart;
  }, rough);
}

function drafted(
  workshop: Workshop,
  seeds: readonly Galaxy[],
  faultsOf: (chart: Chart) => number[],
): Draft | undefined {
  const { grid, random } = workshop;
  let chart = filled(workshop, new Array(grid.size).fill(undefined), seeds, grid.cells);
  for (let faults = faultsOf(chart), step = 0; faults.length > 0; step++) {
    if (step === MENDINGS_PER_CELL * grid.size) return undefined;
    const next = redrawn(workshop, chart, random.pick(faults)).chart;
    const left = faultsOf(next);
    if (left.length <= faults.length) [chart, faults] = [next, left];
  }
  const isFaultless = (next: Chart): boolean => faultsOf(next).length === 0;
  return draftOf(workshop, polished(workshop, chart, grid.cells, POLISHES_PER_CELL * grid.size, isFaultless), faultsOf);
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
