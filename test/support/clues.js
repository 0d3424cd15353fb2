import { inFirstCells, isInGroups } from "../../src/puzzle/spans.js";

function comparable(puzzle, field, tokens) {
  if (["regions", "cages"].includes(field))
    return tokens.map((label) => ("#.".includes(label) ? label : tokens.indexOf(label)));
  if (field === "centres") return tokens.toSorted();
  const ofGroups = puzzle.genre.clues.find((layer) => layer.field === field && isInGroups(layer));
  return ofGroups ? inFirstCells(puzzle, ofGroups) : tokens;
}

/** A puzzle's genre, size and clues, whatever its labels, its empty fields and the cells in which groups' clues stand. */
export function cluesOf(puzzle) {
  const { genre, grid, fields } = puzzle;
  const clues = Object.entries(fields)
    .filter(([, tokens]) => tokens.some((token) => token !== "."))
    .map(([field, tokens]) => [field, comparable(puzzle, field, tokens)]);
  return { genre: genre.id, size: [grid.width, grid.height], ...Object.fromEntries(clues) };
}
