import type { MarkLayer } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { range } from "../../../puzzle/grid.js";
import { readNumber } from "../../../puzzle/kinds.js";
import type { Order, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { countByCrossings } from "./rectangles.js";
import { type Segment, segment } from "./segments.js";

const MOST_RECTANGLES = 60;
const TILTED_SHARE = 0.3;

function rectanglesWanted({ settings, grid }: Order): number {
  if (settings.rectangles !== undefined) return readNumber(settings.rectangles) ?? 0;
  return Math.min(MOST_RECTANGLES, Math.round((grid.width + grid.height) / 2) - 1);
}

/** The sides of a rectangle that fits the grid, upright or at 45 degrees. */
function anyRectangle({ grid, random }: Workshop, tilted: boolean): Segment[] {
  const span = Math.min(grid.width, grid.height);
  const along = tilted ? random.between(1, span - 1) : random.between(2, grid.width);
  const across = tilted ? random.between(1, span - along) : random.between(2, grid.height);
  const x = random.between(0, grid.width - (tilted ? along + across : along));
  const y = random.between(0, grid.height - (tilted ? along + across : across));
  const xs = tilted ? [across, across + along, along, 0] : [0, along, along, 0];
  const ys = tilted ? [0, along, along + across, across] : [0, 0, across, across];
  return range(4).map((at) => [x + xs[at], y + ys[at], x + xs[(at + 1) % 4], y + ys[(at + 1) % 4]]);
}

/** Lays rectangles over one another, so that their sides make many more. */
export function rectangleFigure(lines: ClueLayer, answer: MarkLayer): Recipe {
  return {
    settings: { rectangles: `how many are laid over one another, from 2 to ${MOST_RECTANGLES} (default 7 on 8x8)` },
    refuses(order) {
      const count = rectanglesWanted(order);
      if (order.level !== undefined) return "a count has no levels; the setting rectangles makes it harder or easier";
      if (Math.min(order.grid.width, order.grid.height) < 4) return "the grid must be at least 4x4";
      return count < 2 || count > MOST_RECTANGLES ? `rectangles must be from 2 to ${MOST_RECTANGLES}` : undefined;
    },
    draft(workshop) {
      const { grid } = workshop;
      const count = rectanglesWanted(workshop);
      const tilted = Math.floor(TILTED_SHARE * count);
      const sides = range(count).flatMap((index) => anyRectangle(workshop, index < tilted));
      const spans = (axis: number, length: number): boolean =>
        [0, length].every((end) => sides.some((side) => side[axis] === end));
      const total = countByCrossings(sides);
      if (
        !spans(0, grid.width) ||
        !spans(1, grid.height) ||
        total < 1.5 * count ||
        total > count ** 2 * Math.max(1, count / 7)
      )
        return undefined;
      // Sorted, the file does not give away which rectangles were laid.
      const tokens = [...new Set(sides.map((side) => segment.write(side)))].sort();
      return { puzzle: workshop.puzzle({ [lines.field]: tokens }), solution: { [answer.name]: [String(total)] } };
    },
  };
}
