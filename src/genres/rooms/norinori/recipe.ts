import { MARKED } from "../../../puzzle/board.js";
import type { Recipe, Workshop } from "../../../puzzle/recipe.js";
import { needsSides } from "../../../recipes/judging.js";
import { FREE } from "../../../recipes/partitions.js";
import { type Carving, carvedRecipe } from "../recipes/carving.js";
import { flooded } from "../recipes/outlines.js";

/** Of so many ways to pack some dominoes, the fullest is taken. A loose domino can slide, and gives a second solution. */
const PACKINGS = 3;
/** More shaded cells than this are paired as their dominoes are, which needs no search. */
const MOST_MATCHED = 14;

/** Dominoes that reach out of the free cells stay. */
function repacked({ grid, random }: Workshop, { labels, pieces }: Carving): string[] {
  const isFree = (cell: number): boolean => labels[cell] === FREE;
  const packed = pieces.map((piece, cell) =>
    isFree(cell) && grid.neighbours[cell].every((next) => isFree(next) || !pieces[next]) ? "" : piece,
  );
  for (const cells of random.shuffled(grid.edges.filter(([a, b]) => isFree(a) && isFree(b)))) {
    if (cells.some((cell) => grid.neighbours[cell].some((next) => packed[next]))) continue;
    for (const cell of cells) packed[cell] = MARKED;
  }
  return packed;
}

/** Pairs all the cells, each with one of its `partners`. */
function matched(cells: readonly number[], partners: (cell: number) => readonly number[]): number[][] | undefined {
  const [first, ...rest] = cells;
  if (first === undefined) return [];
  for (const partner of partners(first).filter((cell) => rest.includes(cell))) {
    const others = matched(
      rest.filter((cell) => cell !== partner),
      partners,
    );
    if (others !== undefined) return [[first, partner], ...others];
  }
  return undefined;
}

/** Each shaded cell gets the cells nearest to it, and two such patches that touch become a region. */
function laid(workshop: Workshop, rest: Carving): Carving | undefined {
  const { grid, random } = workshop;
  workshop.spend(grid.size);
  const count = (packed: readonly string[]): number => packed.filter(Boolean).length;
  const [pieces] = Array.from({ length: PACKINGS }, () => repacked(workshop, rest)).sort((a, b) => count(b) - count(a));
  const seeds = grid.cells.filter((cell) => pieces[cell] && rest.labels[cell] === FREE);
  const offset = Math.max(...rest.labels) + 1;
  const patches = flooded(
    workshop,
    rest.labels.map((label, cell) => (label === FREE && pieces[cell] ? offset + cell : label)),
    seeds,
  );
  const touching = (seed: number): number[] => {
    const beside = grid.cells.flatMap((cell) => (patches[cell] === offset + seed ? grid.neighbours[cell] : []));
    return random.shuffled([...new Set(beside.map((cell) => patches[cell] - offset))]);
  };
  const pairs = matched(seeds, seeds.length > MOST_MATCHED ? (seed) => grid.neighbours[seed] : touching);
  if (pairs === undefined || patches.includes(FREE)) return undefined;
  const joined = new Map(pairs.map(([first, second]) => [offset + second, offset + first]));
  return { labels: patches.map((label) => joined.get(label) ?? label), pieces };
}

export const norinoriRecipe: Recipe = carvedRecipe({ shadedInEach: 2, laid, stirring: 0.4, refuses: needsSides(4) });
