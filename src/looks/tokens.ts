import type { Board } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { cellsOfSite } from "../puzzle/place.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { clueLookOf } from "./look-of.js";

/** The clean form of a token in a field, if one of the field's layers reads it. */
export function cleanToken({ genre }: Puzzle, field: string, text: string): string | undefined {
  for (const { kind } of genre.clues.filter((layer) => layer.field === field)) {
    const value = text === "" ? undefined : kind.read(text);
    if (value !== undefined) return kind.write(value);
  }
  return undefined;
}

/** The layers whose clues can come and go one by one, unlike those that shape the grid. */
export function optionalLayers({ genre }: Puzzle): ClueLayer[] {
  return genre.clues.filter(
    (layer) => layer.place !== "whole" && layer.field !== "regions" && !clueLookOf(layer).isStructure,
  );
}

/** The clues worth trying at a site, small ones first. A solved board suggests those that cannot be listed. */
export function likelyTokens(puzzle: Puzzle, layer: ClueLayer, site: number, solved?: Board): string[] {
  const written = solved?.once(likelyTokens, () => solved.solution().flat()) ?? [];
  const marks = cellsOfSite(puzzle.grid, layer, site).flatMap((cell) => written[cell] ?? []);
  const guesses = clueLookOf(layer).candidates?.(puzzle, layer, marks) ?? [];
  const values = guesses.map((guess) => layer.kind.read(String(guess)));
  return [...new Set(values.flatMap((value) => (value === undefined ? [] : layer.kind.write(value))))];
}
