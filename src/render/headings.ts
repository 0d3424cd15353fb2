import { type Box, centreOf, type Drawn, line, moved, union } from "../drawing/shape.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Side } from "../puzzle/grid.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { figureShapes } from "./figures.js";
import { THIN } from "./grid-lines.js";
import { isAcross, isSide, type Layout } from "./layout.js";

const SIZE = 0.85;

/**
 * A heading stands before its row of clues. Where a top and a left row have the same one, they share it, and a thin
 * line runs round the outside of both.
 */
export function headingShapes(puzzle: Puzzle, layout: Layout): Drawn[] {
  const headed = puzzle.genre.clues.filter((layer) => layer.heading !== undefined);
  const twin = ({ heading }: ClueLayer, side: Side): ClueLayer | undefined =>
    headed.find((other) => other.place === side && other.heading === heading);
  const band = ({ field }: ClueLayer): Box => union(layout.clues[field]);
  return headed.flatMap((layer) => {
    const { heading, place, field } = layer;
    if (heading === undefined || !isSide(place) || (place === "left" && twin(layer, "top"))) return [];
    const first = centreOf(layout.clues[field][0]);
    const partner = place === "top" ? twin(layer, "left") : undefined;
    if (partner === undefined) {
      return figureShapes(heading, isAcross(place) ? moved(first, -1, 0) : moved(first, 0, -1), "ink", SIZE);
    }
    const [top, left] = [band(layer), band(partner)];
    const corner = { x: left.x, y: top.y };
    return [
      line([{ ...corner, x: top.x + top.width }, corner, { ...corner, y: left.y + left.height }], THIN),
      ...figureShapes(heading, { x: centreOf(left).x, y: first.y }, "ink", SIZE),
    ];
  });
}
