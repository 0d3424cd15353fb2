import type { Layout } from "../drawing/layout.js";
import { type Box, centreOf, type Drawn, line, moved, THIN, union } from "../drawing/shape.js";
import { figureShapes } from "../looks/figure.js";
import { figureOf } from "../looks/stock-figures.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { isAcross, isSide, type Side } from "../puzzle/grid.js";
import type { Puzzle } from "../puzzle/puzzle.js";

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
      return figureShapes(figureOf(heading), isAcross(place) ? moved(first, -1, 0) : moved(first, 0, -1), "ink", SIZE);
    }
    const [top, left] = [band(layer), band(partner)];
    const corner = { x: left.x, y: top.y };
    return [
      line([{ ...corner, x: top.x + top.width }, corner, { ...corner, y: left.y + left.height }], THIN),
      ...figureShapes(figureOf(heading), { x: centreOf(left).x, y: first.y }, "ink", SIZE),
    ];
  });
}
