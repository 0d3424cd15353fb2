import { cellAt } from "../../../drawing/hits.js";
import { plainSpots, type Tool } from "../../../looks/editing.js";
import { pathToken } from "../../../looks/path-look.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { type Grid, OFF } from "../../../puzzle/grid.js";

/** A tube led on through some cells. It goes round corners that are cut, and draws back where it meets itself. */
function ledOn(grid: Grid, start: readonly number[], passed: readonly number[]): number[] {
  const cells = [...start];
  for (const goal of passed) {
    for (let last = cells[cells.length - 1]; last !== goal; last = cells[cells.length - 1]) {
      const next = last + (Math.sign(grid.x(goal) - grid.x(last)) || grid.width * Math.sign(goal - last));
      if (cells.includes(next)) cells.length = cells.indexOf(next);
      cells.push(next);
    }
  }
  return cells;
}

/** Whatever is drawn, the thermometers keep to rows and columns and never overlap. */
export function tubeTool(layer: ClueLayer): Tool {
  return {
    label: "Thermometers",
    help:
      "Drag from the bulb to the tip, or from a cell of a thermometer to lead it on from there. One that is in the way " +
      "is cut short. Click a thermometer to take it away.",
    spots: (layout) => plainSpots(layout.cells),
    apply(puzzle, _, { path, erases }) {
      const { grid } = puzzle;
      const passed = path.map((point) => cellAt(grid, point)).filter((cell) => cell !== OFF);
      if (passed.length === 0) return puzzle;
      const [first] = passed;
      const all = puzzle.clues(layer).map(({ cells }) => cells);
      const withTubes = (list: readonly (readonly number[])[]) =>
        puzzle.withFields({
          [layer.field]: list.filter(({ length }) => length > 0).map((cells) => pathToken(grid, cells)),
        });
      const held = all.find((cells) => cells.includes(first));
      if (erases || (held !== undefined && passed.every((cell) => cell === first))) {
        const kept = all.filter((cells) => !cells.some((cell) => passed.includes(cell)));
        return kept.length < all.length ? withTubes(kept) : puzzle;
      }
      const drawn = ledOn(grid, held?.slice(0, held.indexOf(first) + 1) ?? [first], passed);
      const cutShort = (cells: readonly number[]): readonly number[] => {
        const crossing = cells.findIndex((cell) => drawn.includes(cell));
        return crossing < 0 ? cells : cells.slice(0, crossing);
      };
      return withTubes([...all.filter((cells) => cells !== held).map(cutShort), drawn]);
    },
  };
}
