import { keyOf, type Mark, type Point, symbol } from "../../../codecs/penpa-drawing.js";
import type { Tile } from "../../../drawing/tiles.js";
import type { ClueLook } from "../../../looks/clue-look.js";
import { figureShapes, showsFigure } from "../../../looks/figure.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { range } from "../../../puzzle/grid.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { MIDDLE, PART_FIGURES, PENPA_PARTS, WHOLE_SHIP } from "./parts.js";

/** The side of a cell of the printed fleet, in cells of the grid. */
const SCALE = 0.55;

/** Each ship as its parts from left to right, the longest first. */
function shipsOf(puzzle: Puzzle, layer: ClueLayer): string[][] {
  const lengths = puzzle.clues(layer).map(({ token }) => Number(token));
  return lengths
    .sort((a, b) => b - a)
    .map((length) => (length === 1 ? [WHOLE_SHIP] : ["w", ...range(length - 2).map(() => MIDDLE), "e"]));
}

function shipTile(ship: readonly string[], side: number): Tile {
  const shapes = ship.flatMap((part, at) =>
    figureShapes(PART_FIGURES[part], { x: (at + 0.5) * side, y: side / 2 }, "ink", 1.2 * side),
  );
  return { width: ship.length * side, height: side, shapes, label: `${ship.length}-cell ship` };
}

/** The ships in rows as wide as the grid, with a cell between them. */
function penpaFleet(puzzle: Puzzle, layer: ClueLayer): Mark[] {
  let [x, y] = [0, 0];
  return shipsOf(puzzle, layer).flatMap((ship) => {
    if (x > 0 && x + ship.length > puzzle.grid.width) [x, y] = [0, y + 1];
    const first = x;
    x += ship.length + 1;
    return ship.map((part, at) => ({
      at: [2 * (first + at) + 1, 2 * y + 1] as const,
      glyph: symbol("battleship_B", PENPA_PARTS.indexOf(part) + 1),
    }));
  });
}

/** The whole ships among some marks, across or down. */
function shipsAmong(marks: readonly Mark[]): { token: string; marks: Mark[] }[] {
  const showing = (part: string): Map<string, Mark> =>
    new Map(marks.filter(({ glyph }) => showsFigure(glyph, PART_FIGURES[part])).map((mark) => [keyOf(mark.at), mark]));
  const middles = showing(MIDDLE);
  const between = (first: string, last: string, [dx, dy]: Point): Mark[][] => {
    const ends = showing(last);
    return [...showing(first).values()].flatMap((start) => {
      const ship = [start];
      const next = (): string => keyOf([start.at[0] + dx * ship.length, start.at[1] + dy * ship.length]);
      for (let middle = middles.get(next()); middle !== undefined; middle = middles.get(next())) ship.push(middle);
      const end = ends.get(next());
      return end === undefined ? [] : [[...ship, end]];
    });
  };
  const singles = [...showing(WHOLE_SHIP).values()].map((mark) => [mark]);
  return [...between("w", "e", [2, 0]), ...between("n", "s", [0, 2]), ...singles]
    .sort((a, b) => b.length - a.length)
    .map((ship) => ({ token: String(ship.length), marks: ship }));
}

export const fleetLook: ClueLook = {
  sample: "4 3 3 2 2 2 1 1 1 1",
  panel(puzzle, layer) {
    const ships = shipsOf(puzzle, layer);
    const side = Math.min(SCALE, puzzle.grid.width / (ships[0]?.length ?? 1));
    return { gap: [0.3, 0.2], tiles: ships.map((ship) => shipTile(ship, side)) };
  },
  penpa: { pieces: { of: penpaFleet, read: shipsAmong } },
};
