import { type Grid, ORTHOGONAL } from "../../../puzzle/grid.js";
import { HIDDEN, NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Level, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { sidesFrom } from "../../../recipes/fillings.js";
import { bridges, type Gap, gapsOf, islands } from "./bridges.js";

const LONGEST_BRIDGE = 5;
const TRIES_PER_CELL = 20;

/** The shares of cells that are islands, of bridges that are double, and of spare gaps that are bridged too. */
interface Style {
  readonly islands: number;
  readonly doubles: number;
  readonly rings: number;
}

/** Large numbers give their bridges away, so harder puzzles have smaller ones. */
const STYLES: Readonly<Record<Level, Style>> = {
  easy: { islands: 0.24, doubles: 0.5, rings: 0.5 },
  medium: { islands: 0.3, doubles: 0.4, rings: 0.4 },
  hard: { islands: 0.36, doubles: 0.35, rings: 0.3 },
  expert: { islands: 0.4, doubles: 0.35, rings: 0.3 },
};

/** For each edge, the number of bridges over it. */
type Laid = number[];

interface Tree {
  readonly land: readonly boolean[];
  readonly laid: Readonly<Laid>;
}

function isOpenWater(grid: Grid, laid: Readonly<Laid>, cells: readonly number[]): boolean {
  return cells.every((cell) => grid.edgesAt[cell].every((edge) => laid[edge] === 0));
}

function styleOf({ level = "medium" }: Workshop): Style {
  return STYLES[level];
}

function oneOrTwo(workshop: Workshop): number {
  return workshop.random.chance(styleOf(workshop).doubles) ? 2 : 1;
}

/** Islands, each joined to an earlier one. No two are neighbours, as a bridge between them would hardly show. */
function grownTree(workshop: Workshop): Tree {
  const { grid, random } = workshop;
  const placed = [random.pick(grid.cells)];
  const land = grid.cells.map((cell) => cell === placed[0]);
  const laid = grid.edges.map(() => 0);
  for (
    let tries = 0;
    tries < TRIES_PER_CELL * grid.size && placed.length < styleOf(workshop).islands * grid.size;
    tries++
  ) {
    const from = random.pick(placed);
    const length = random.between(2, random.between(2, LONGEST_BRIDGE));
    const way = grid.ray(from, random.pick(ORTHOGONAL)).slice(0, length);
    const to = way[length - 1];
    if (way.length < length || grid.neighbours[to].some((cell) => land[cell]) || !isOpenWater(grid, laid, way))
      continue;
    const count = oneOrTwo(workshop);
    for (const [at, cell] of way.entries()) laid[grid.edgeBetween(way[at - 1] ?? from, cell)] = count;
    land[to] = true;
    placed.push(to);
  }
  workshop.spend(TRIES_PER_CELL * grid.size);
  return { land, laid };
}

function draft(workshop: Workshop): Draft | undefined {
  const { grid, random } = workshop;
  const tree = grownTree(workshop);
  const rim = [grid.rows[0], grid.rows[grid.height - 1], grid.columns[0], grid.columns[grid.width - 1]];
  if (!rim.every((side) => side.some((cell) => tree.land[cell]))) return undefined;
  const gaps = gapsOf(workshop.puzzle({ [islands.field]: tree.land.map((isLand) => (isLand ? HIDDEN : NOTHING)) }));

  /** The tree's bridges stay, so that the islands stay joined, and no bridge is laid across another. */
  const mayHold = (laid: Laid, { sites: [edge], cells }: Gap, count: number): boolean =>
    count === 0 ? tree.laid[edge] === 0 : laid[edge] > 0 || isOpenWater(grid, laid, cells.slice(1, -1));

  const draftOf = (laid: Laid): Draft => {
    const numberAt = (cell: number): number => grid.edgesAt[cell].reduce((sum, edge) => sum + laid[edge], 0);
    return {
      puzzle: workshop.puzzle({
        [islands.field]: tree.land.map((isLand, cell) => (isLand ? String(numberAt(cell)) : NOTHING)),
      }),
      solution: { [bridges.name]: laid.map((count) => (count === 0 ? NOTHING : String(count))) },
      repair(cells) {
        const near = new Set([...cells, ...(cells.length === 1 ? grid.around(cells[0]) : [])]);
        const changes = gaps
          .filter((gap) => gap.cells.some((cell) => near.has(cell)))
          .flatMap((gap) => [0, 1, 2].map((count) => ({ gap, count })))
          .filter(({ gap, count }) => count !== laid[gap.sites[0]] && mayHold(laid, gap, count));
        if (changes.length === 0) return undefined;
        const { gap, count } = random.pick(changes);
        return draftOf(laid.map((old, edge) => (gap.sites.includes(edge) ? count : old)));
      },
    };
  };

  const laid = [...tree.laid];
  for (const gap of random.shuffled(gaps)) {
    const count = oneOrTwo(workshop);
    if (laid[gap.sites[0]] > 0 || !random.chance(styleOf(workshop).rings) || !mayHold(laid, gap, count)) continue;
    for (const edge of gap.sites) laid[edge] = count;
  }
  return draftOf(laid);
}

export const recipe: Recipe = { refuses: sidesFrom(3, 50), draft };
