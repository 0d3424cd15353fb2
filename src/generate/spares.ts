import { NOTHING } from "../puzzle/kinds.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Draft, Spare, Workshop } from "../puzzle/recipe.js";
import { orbit } from "../puzzle/symmetry.js";

/** Spares that go or stay together. */
export type Group = readonly Spare[];

export function without(puzzle: Puzzle, groups: Iterable<Group>): Puzzle {
  const fields: Record<string, string[]> = {};
  for (const group of groups) {
    for (const { layer, site, leaves = NOTHING } of group) {
      fields[layer.field] ??= [...puzzle.fields[layer.field]];
      fields[layer.field][site] = leaves;
    }
  }
  return puzzle.withFields(fields);
}

function shapesPattern({ layer, leaves }: Spare): boolean {
  return layer.field === "grid" && (leaves ?? NOTHING) === NOTHING;
}

/** A draft's spares in symmetric groups, and its puzzle less the spares that have no counterpart. */
export function symmetricSpares({ puzzle, spares = [] }: Draft, { grid, symmetry }: Workshop): [Puzzle, Group[]] {
  if (symmetry === "none") return [puzzle, spares.map((spare) => [spare])];
  const byCell = new Map(spares.filter(shapesPattern).map((spare) => [spare.site, spare]));
  const groups = spares.filter((spare) => !shapesPattern(spare)).map((spare) => [spare]);
  const unmatched: Group[] = [];
  for (const site of byCell.keys()) {
    const cells = orbit(grid, symmetry, site);
    const group = cells.flatMap((cell) => byCell.get(cell) ?? []);
    for (const cell of cells) byCell.delete(cell);
    if (group.length === cells.length) groups.push(group);
    else if (cells.some((cell) => puzzle.fields.grid[cell] === NOTHING)) unmatched.push(group);
  }
  return [without(puzzle, unmatched), groups];
}

export function isSymmetric({ fields, grid }: Puzzle, { symmetry }: Workshop): boolean {
  if (symmetry === "none") return true;
  const isClue = (cell: number): boolean => (fields.grid?.[cell] ?? NOTHING) !== NOTHING;
  return grid.cells.every((cell) => !isClue(cell) || orbit(grid, symmetry, cell).every(isClue));
}

export function sizeOf(groups: readonly Group[]): number {
  return groups.reduce((total, group) => total + group.length, 0);
}
