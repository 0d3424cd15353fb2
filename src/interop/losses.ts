import { tokensIn } from "../codecs/fields.js";
import { layersOf } from "../format/tokens.js";
import { fieldLayers } from "../format/write.js";
import { clueLookOf } from "../looks/look-of.js";
import type { Solution } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { NOTHING } from "../puzzle/kinds.js";
import { firstFew } from "../puzzle/listed.js";
import { siteCount, whereIs } from "../puzzle/place.js";
import { type Fields, Puzzle } from "../puzzle/puzzle.js";
import { PuzzleError } from "../puzzle/puzzle-error.js";
import { inFirstCells, isInGroups } from "../puzzle/spans.js";

export type Warn = (warning: string) => void;

export interface ExportOptions {
  /** Leave out the clues that the format cannot hold, where otherwise the puzzle is refused. */
  readonly drop?: boolean;
  /** For the answer check of a Penpa+ link; by default the puzzle's stated solution. With neither there is no check. */
  readonly solution?: Solution;
  /** Is told of whatever was left out. */
  readonly warn?: Warn;
}

/** A field's tokens in a form that two equal puzzles share, whatever their labels, spans and order of arrows. */
function comparable(puzzle: Puzzle, layer: ClueLayer): readonly string[] {
  const { grid } = puzzle;
  const { canonical = (tokens: readonly string[]) => tokens } =
    layersOf(puzzle.genre, layer.field)
      .map(clueLookOf)
      .find((look) => look.canonical) ?? {};
  if (isInGroups(layer)) return canonical(inFirstCells(puzzle, layer), grid);
  if (layer.place !== "whole") return canonical(tokensIn(puzzle, layer.field, siteCount(grid, layer)), grid);
  return [
    canonical(
      puzzle.clues(layer).map(({ token }) => token),
      grid,
    )
      .toSorted()
      .join(" ") || NOTHING,
  ];
}

/**
 * Compares a puzzle with what its export reads back as. A lost clue is refused unless it may be dropped; a changed
 * one is always refused.
 */
export function refuseLosses(puzzle: Puzzle, readBack: Fields, format: string, options: ExportOptions): void {
  const back = new Puzzle(puzzle.genre, puzzle.grid, readBack);
  const lost: string[] = [];
  for (const layer of fieldLayers(puzzle.genre)) {
    const after = comparable(back, layer);
    for (const [site, token] of comparable(puzzle, layer).entries()) {
      if (token === after[site]) continue;
      if (clueLookOf(layer).usual) throw new PuzzleError(`${format} cannot hold these ${layer.field}`);
      const typed =
        layer.place === "whole" ? (puzzle.fields[layer.field] ?? []) : [puzzle.fields[layer.field]?.[site] ?? NOTHING];
      const where = whereIs(puzzle.grid, layer, site);
      const name =
        layer.place === "whole"
          ? `"${layer.field}: ${firstFew(typed)}"`
          : token === NOTHING
            ? `the missing clue ${where}`
            : `the ${typed[0]} ${where}`;
      if (after[site] !== NOTHING || layer.required) throw new PuzzleError(`${format} cannot hold ${name}`);
      lost.push(name);
    }
  }
  if (lost.length === 0) return;
  if (!options.drop) throw new PuzzleError(`${format} cannot hold ${firstFew(lost)}. Use --drop to leave that out.`);
  options.warn?.(`left out ${firstFew(lost)}, so the puzzle may have more solutions`);
}
