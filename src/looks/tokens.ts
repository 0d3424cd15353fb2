import { type Board, MARKED } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { ORTHOGONAL, range } from "../puzzle/grid.js";
import { NOTHING, readNumber } from "../puzzle/kinds.js";
import { cellsOfSite } from "../puzzle/place.js";
import type { Puzzle } from "../puzzle/puzzle.js";

export function tokenAt(puzzle: Puzzle, field: string, site: number): string {
  return puzzle.fields[field]?.[site] ?? NOTHING;
}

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
  return genre.clues.filter(({ place, field, kind: { look } }) => {
    const shapesGrid = ["region", "gate"].includes(look.kind) || field === "regions";
    return place !== "whole" && !shapesGrid;
  });
}

/** The lists of runs that fit round a cell, shortest first. */
function ringLists(room = 8, least = 1): number[][] {
  const firsts = range(Math.max(0, room - least), least);
  return firsts.flatMap((first) => [[first], ...ringLists(room - first - 1, first).map((rest) => [first, ...rest])]);
}

/** What a line of a solution adds up to: its runs by length, or by sum where they hold numbers. */
function runsOf(tokens: readonly string[]): number[] {
  const runs = [0];
  for (const token of tokens) {
    if (token === NOTHING) runs.push(0);
    else runs[runs.length - 1] += readNumber(token) ?? 1;
  }
  return runs.filter((run) => run > 0);
}

function guesses(puzzle: Puzzle, layer: ClueLayer, site: number, solved?: Board): (string | number)[] {
  const { look } = layer.kind;
  const { width, height } = puzzle.grid;
  const side = Math.max(width, height);
  const marks = solved?.solution().flat() ?? [];
  const own = cellsOfSite(puzzle.grid, layer, site).flatMap((cell) => marks[cell] ?? []);
  switch (look.kind) {
    case "number":
      return [...range(layer.place === "cell" ? 2 * side : (side * (side + 1)) / 2, 1), 0, ...own];
    case "ring-list": {
      const lists = [...ringLists(), [8], [0]].sort((a, b) => a.length - b.length);
      const byParity = lists.map((list) => list.map((run) => (run % 2 === 0 ? "E" : "O")));
      return [...lists, ...byParity].map(String);
    }
    case "line-list": {
      const runs = runsOf(layer.place === "top" || layer.place === "left" ? own : own.toReversed());
      return solved ? [String(runs.toSorted((a, b) => a - b)), String(runs)] : [];
    }
    case "arrow-number":
      return range(Math.ceil(side / 2)).flatMap((count) => ORTHOGONAL.map((way) => count + way));
    case "compass":
      return range(15, 1).map((bits) => String(ORTHOGONAL.filter((_, bit) => bits & (1 << bit))));
    case "figure":
      return Object.keys(look.figures).filter((token) => look.figures[token] !== "blocked");
    case "letter":
      return [...own, ...(look.alphabet ?? Object.keys(look.figures ?? {}))];
    case "border":
      return [MARKED];
    default:
      return [];
  }
}

/** The clues worth trying at a site, small ones first. A solved board suggests those that cannot be listed. */
export function likelyTokens(puzzle: Puzzle, layer: ClueLayer, site: number, solved?: Board): string[] {
  const values = guesses(puzzle, layer, site, solved).map((guess) => layer.kind.read(String(guess)));
  return [...new Set(values.flatMap((value) => (value === undefined ? [] : layer.kind.write(value))))];
}
