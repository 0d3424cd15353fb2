import type { Point as PenpaPoint } from "../codecs/penpa-drawing.js";
import { cellAt } from "../drawing/hits.js";
import { circle, line, onTier, type Point, type Tiered } from "../drawing/shape.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { type Grid, OFF, range } from "../puzzle/grid.js";
import { capitalised } from "../puzzle/listed.js";
import type { NamedClueLook } from "../puzzle/look.js";
import { stopsOf } from "../puzzle/spans.js";
import type { ClueLook, PenpaClueForm } from "./clue-look.js";
import { plainSpots, type Tool } from "./editing.js";

const REACH = 0.4;

/** A path through some cells, by its ends and its bends. */
export function pathToken(grid: Grid, cells: readonly number[]): string {
  const bends = cells.filter((cell, at) => cell - cells[at - 1] !== cells[at + 1] - cell);
  return bends.map((cell) => grid.name(cell)).join("-");
}

function pathTool(layer: ClueLayer): Tool {
  return {
    label: capitalised(layer.field),
    help: "Drag through cells to draw a path, or from its last cell to extend it. Click a path to take it away.",
    spots: (layout) => plainSpots(layout.cells),
    apply(puzzle, _, { path, erases }) {
      const { grid } = puzzle;
      // Only the middle of a cell counts, so that a drag can pass a corner.
      const middles = path.filter(({ x, y }, at) => at === 0 || Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < REACH);
      const cells = [...new Set(middles.map((point) => cellAt(grid, point)))].filter((cell) => cell !== OFF);
      const clues = puzzle.clues(layer);
      const isClick = erases || cells.length < 2;
      const hit = clues.findLast((clue) => (isClick ? clue.cells.includes(cells[0]) : clue.cells.at(-1) === cells[0]));
      const drawn =
        erases || (isClick && hit) || cells.length === 0
          ? []
          : [pathToken(grid, [...(hit?.cells.slice(0, -1) ?? []), ...cells])];
      const next = puzzle.withFields({
        [layer.field]: [...clues.filter((clue) => clue !== hit).map(({ token }) => token), ...drawn],
      });
      return (hit || drawn.length > 0) && next.clues(layer).every((clue) => clue.cells.length > 0) ? next : puzzle;
    },
  };
}

/** The middle of every cell that a path passes. */
function penpaPoints(token: string): PenpaPoint[] {
  return stopsOf(token).flatMap(([x, y], at, stops) => {
    const [dx, dy] = (stops[at + 1] ?? [x, y]).map((end, axis) => end - [x, y][axis]);
    return range(Math.max(1, Math.abs(dx), Math.abs(dy))).map(
      (step): PenpaPoint => [2 * (x + step * Math.sign(dx)) + 1, 2 * (y + step * Math.sign(dy)) + 1],
    );
  });
}

function asThermo(hasBulb: boolean): PenpaClueForm["points"] {
  return {
    of({ token }) {
      const points = penpaPoints(token);
      return [{ at: points[0], glyph: { kind: "thermo", points, hasBulb } }];
    },
    read({ glyph }, grid) {
      if (glyph.kind !== "thermo" || glyph.hasBulb !== hasBulb) return undefined;
      const cells = glyph.points.map(([x, y]) => (x & y & 1 ? grid.at(x >> 1, y >> 1) : OFF));
      return cells.includes(OFF) ? undefined : pathToken(grid, cells);
    },
  };
}

export function pathLook({ bulb }: Extract<NamedClueLook, { kind: "path" }>): ClueLook {
  return {
    isStructure: true,
    drawLayer: (puzzle, layer) =>
      puzzle.clues(layer).flatMap(({ token }): Tiered[] => {
        const points = stopsOf(token).map(([x, y]): Point => ({ x: x + 0.5, y: y + 0.5 }));
        const start = circle(points[0], bulb ? 0.38 : 0.15, { fill: "gray" });
        return onTier("ground", [start, ...(points.length > 1 ? [line(points, { stroke: "gray", weight: 0.3 })] : [])]);
      }),
    moved(token, { grid, to }) {
      const cells = stopsOf(token).map(([x, y]) => cellAt(grid, to({ x: x + 0.5, y: y + 0.5 })));
      return cells.includes(OFF) ? undefined : cells.map((cell) => grid.name(cell)).join("-");
    },
    canonical: (tokens) => tokens.map((token) => penpaPoints(token).join("-")),
    tools: (layer) => [pathTool(layer)],
    penpa: { points: asThermo(bulb === true) },
  };
}
