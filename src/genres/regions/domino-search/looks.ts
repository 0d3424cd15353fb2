import { centreOf, FINE, line, rect, square, THIN } from "../../../drawing/shape.js";
import { text } from "../../../drawing/text.js";
import type { Panel, Tile } from "../../../drawing/tiles.js";
import { digitsIn } from "../../../looks/list-looks.js";
import { namedAid } from "../../../looks/names.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { range } from "../../../puzzle/grid.js";
import { readNumber } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";

function listsDigits({ kind }: ClueLayer): boolean {
  return kind.look.kind === "digits";
}

/** The listed digits, or else all from the lowest in the grid to the highest. None if the set could never fit. */
function dominoDigits(puzzle: Puzzle): number[] {
  const fits = (count: number): boolean => count > 0 && count * (count + 1) <= 2 * puzzle.grid.size;
  const listed = digitsIn(puzzle.clues(puzzle.genre.clues.filter(listsDigits)).map(({ token }) => token));
  if (listed.length > 0) return fits(listed.length) ? listed : [];
  const inCells = puzzle.clues(puzzle.genre.clues.filter(({ place }) => place === "cell"));
  const numbers = inCells.flatMap(({ token }) => readNumber(token) ?? []);
  const lowest = Math.min(...numbers);
  const count = Math.max(...numbers) - lowest + 1;
  return fits(count) ? range(count, lowest) : [];
}

function dominoTile(ends: readonly number[]): Tile {
  const side = 0.48;
  const box = { x: 0, y: 0, width: 2 * side, height: side };
  const shapes = [
    line(
      [
        { x: side, y: 0.07 },
        { x: side, y: side - 0.07 },
      ],
      THIN,
    ),
    rect(box, FINE),
    ...ends.map((end, i) => text(centreOf(square(i * side, 0, side)), String(end), 0.36, { within: 0.38 })),
  ];
  return { ...box, shapes, label: ends.join("-") };
}

/** A triangle with a row for each lower end and a column for each higher one. */
function dominoTable(puzzle: Puzzle): Panel {
  const digits = dominoDigits(puzzle);
  const blank = { width: 0, height: 0, shapes: [] };
  const tiles = digits.flatMap((low) => digits.map((high) => (high < low ? blank : dominoTile([low, high]))));
  return { gap: [0.16, 0.13], tiles, rows: digits.length };
}

export const dominoChecklist = namedAid("domino-checklist", { panel: dominoTable, replaces: listsDigits });
