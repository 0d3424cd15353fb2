// Regions that go without saying, as the boxes of a Sudoku do.
import { cellsIn } from "../codecs/fields.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { NOTHING } from "../puzzle/kinds.js";
import { Puzzle } from "../puzzle/puzzle.js";
import { clueLookOf } from "./look-of.js";

/** The labels that are printed: the puzzle's own, or if it has none the usual ones. */
export function printedLabels(puzzle: Puzzle, layer: ClueLayer): readonly string[] {
  const own = cellsIn(puzzle, layer.field);
  return (own.every((label) => label === NOTHING) && clueLookOf(layer).usual?.(puzzle.grid)) || own;
}

function layersWithUsual({ genre }: Puzzle): ClueLayer[] {
  return genre.clues.filter((layer) => clueLookOf(layer).usual !== undefined);
}

/** The same puzzle with the usual regions written out. */
export function withUsualLabels(puzzle: Puzzle): Puzzle {
  return puzzle.withFields(
    Object.fromEntries(layersWithUsual(puzzle).map((layer) => [layer.field, printedLabels(puzzle, layer)])),
  );
}

/** The same puzzle without the regions that are just the usual ones. */
export function withoutUsualLabels(puzzle: Puzzle): Puzzle {
  const { genre, grid, details } = puzzle;
  const fields = { ...puzzle.fields };
  for (const layer of layersWithUsual(puzzle)) {
    const [own, usual = []] = [cellsIn(puzzle, layer.field), clueLookOf(layer).usual?.(grid)];
    if (grid.edges.every(([a, b]) => (own[a] === own[b]) === (usual[a] === usual[b]))) delete fields[layer.field];
  }
  return new Puzzle(genre, grid, fields, details);
}
