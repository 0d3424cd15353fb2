import { layersOf } from "../format/tokens.js";
import { fieldLayers } from "../format/write.js";
import type { Solution } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { NOTHING } from "../puzzle/kinds.js";
import { firstFew } from "../puzzle/listed.js";
import { siteCount, whereIs } from "../puzzle/place.js";
import { type Clue, type Fields, Puzzle } from "../puzzle/puzzle.js";
import { PuzzleError } from "../puzzle/puzzle-error.js";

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
  const look = layer.kind.look.kind;
  if (layer.place === "whole") {
    const parts = (clue: Clue<unknown>): string[] =>
      look === "digits" ? (clue.value as number[]).map(String) : [clue.token];
    const items = puzzle.clues(layer).flatMap(parts).sort();
    return [(look === "words" ? items : [...new Set(items)]).join(" ") || NOTHING];
  }
  const tokens = puzzle.fields[layer.field] ?? new Array<string>(siteCount(grid, layer)).fill(NOTHING);
  const looks = layersOf(puzzle.genre, layer.field).map(({ kind }) => kind.look.kind);
  if (looks.includes("compass")) return tokens.map((token) => token.split(",").sort().join());
  const firsts = new Map<string, string>();
  if (!looks.includes("region")) return tokens;
  return tokens.map((token, cell) => {
    if (!firsts.has(token)) firsts.set(token, token === "#" ? token : String(cell));
    return firsts.get(token) ?? token;
  });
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
