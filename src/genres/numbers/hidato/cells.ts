import { ANY_CIRCLE, fitsPattern } from "../../../codecs/penpa-glyphs.js";
import { circle, type Drawn } from "../../../drawing/shape.js";
import { text } from "../../../drawing/text.js";
import type { ClueSpot } from "../../../looks/clue-look.js";
import { CELL_TEXT_SIZE, CELL_TEXT_WIDTH, readWritten } from "../../../looks/text-looks.js";
import type { MarkLayer } from "../../../puzzle/board.js";
import { blockedCells, inCells } from "../../../puzzle/clue-layer.js";
import { range } from "../../../puzzle/grid.js";
import { NOTHING, number } from "../../../puzzle/kinds.js";
import type { DeclaredClueLook, DeclaredMarkLook } from "../../../puzzle/look.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { numberLayer, oneTo } from "../../../rules/fillings.js";

/** By the digits of a puzzle's last number, the size of all its numbers. */
const TEXT_SIZES = [CELL_TEXT_SIZE, 0.54, 0.43, 0.33];
const RING = { radius: 0.42, weight: 0.04, room: 0.62 };

export function lastNumber(puzzle: Puzzle): number {
  return puzzle.grid.size - puzzle.clues(blockedCells).length;
}

function textSize(puzzle: Puzzle): number {
  return TEXT_SIZES[Math.min(TEXT_SIZES.length, String(lastNumber(puzzle)).length) - 1];
}

/** The first and the last number are ringed. */
function drawGiven({ page: { puzzle }, token, centre, paint }: ClueSpot): Drawn[] {
  const isEnd = [1, lastNumber(puzzle)].includes(Number(token));
  const label = text(centre, token, textSize(puzzle), {
    fill: paint,
    bold: true,
    within: isEnd ? RING.room : CELL_TEXT_WIDTH,
  });
  return isEnd ? [circle(centre, RING.radius, { stroke: paint, weight: RING.weight }), label] : [label];
}

const givenLook: DeclaredClueLook = {
  kind: "number",
  draw: drawGiven,
  candidates: (puzzle, _, marks) => [...marks, ...range(lastNumber(puzzle), 1)],
  penpa: {
    read(spot) {
      const token = readWritten(spot);
      return (
        token &&
        spot.take(
          token,
          spot.glyphs.find((glyph) => fitsPattern(glyph, ANY_CIRCLE)),
        )
      );
    },
  },
};

const writtenLook: DeclaredMarkLook = {
  kind: "number",
  draw: ({ page, site, token, centre, paint }) =>
    page.clueAt("cell", site)
      ? []
      : [text(centre, token, textSize(page.puzzle), { fill: paint, within: CELL_TEXT_WIDTH })],
  help: "Choose a cell and type a number's digits one after the other. Pencil makes small notes.",
};

export const givens = inCells(number(givenLook));

export const numbers: MarkLayer = {
  ...numberLayer((puzzle) => [
    ...(puzzle.clues(blockedCells).length > 0 ? [NOTHING] : []),
    ...oneTo(lastNumber(puzzle)),
  ]),
  look: writtenLook,
  isNeverEmpty: (puzzle, cell) => puzzle.values(blockedCells)[cell] === undefined,
};
