// Clues that part the grid: given borders, regions and cages.

import { cellsIn } from "../codecs/fields.js";
import { cage } from "../codecs/penpa-drawing.js";
import { BLOCKED, regionsOf, wallsOf } from "../codecs/regions.js";
import { towards } from "../drawing/arrow.js";
import { edgeAlong, nearestCorner, nearestEdge } from "../drawing/hits.js";
import { FINE, line, type Point, type Tiered } from "../drawing/shape.js";
import { MARKED } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { type Grid, OFF, ORTHOGONAL, range } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import { capitalised } from "../puzzle/listed.js";
import type { NamedClueLook } from "../puzzle/look.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { groupByNode, regionsIn } from "../puzzle/shapes.js";
import { groupAround } from "../puzzle/spans.js";
import type { ClueLook } from "./clue-look.js";
import { painted, sitesPassed, spotsOf, type Tool, withTokens } from "./editing.js";

const CORNER_REACH = 0.42;
const CAGE_INSET = 0.1;

function borderTool(layer: ClueLayer, style: string): Tool {
  return {
    label: `${capitalised(style)} edge`,
    help: "Click an edge, or drag along grid lines.",
    spots: spotsOf([layer]),
    apply(puzzle, _, { path, erases }) {
      const { grid } = puzzle;
      const corners = path.flatMap((point, at) => {
        const corner = nearestCorner(point);
        return at === 0 || Math.hypot(point.x - corner.x, point.y - corner.y) < CORNER_REACH ? corner : [];
      });
      const along = corners.slice(1).map((corner, at) => edgeAlong(grid, corners[at], corner));
      const edges = along.some((edge) => edge !== OFF) ? along : [nearestEdge(grid, path[0])];
      const inner = edges.filter((edge) => edge !== OFF);
      return painted(puzzle, layer, inner, MARKED, erases);
    },
  };
}

export function givenBorderLook({ style }: Extract<NamedClueLook, { kind: "border" }>): ClueLook {
  return { outline: style, draw: () => [], candidates: () => [MARKED], tools: (layer) => [borderTool(layer, style)] };
}

function groupTool(layer: ClueLayer, noun: string): Tool {
  return {
    label: `${capitalised(noun)}s`,
    help: `Drag from a free cell to start a ${noun}, or from a ${noun} to extend it. Click a cell to free it.`,
    spots: spotsOf([layer]),
    apply(puzzle, layout, { path, erases }) {
      const cells = sitesPassed(layout, layer, path);
      const label = puzzle.values(layer)[cells[0]];
      if (erases || (label !== undefined && cells.length === 1)) return withTokens(puzzle, layer, cells, NOTHING);
      const used = new Set(puzzle.fields[layer.field]);
      const fresh = range(puzzle.grid.size + 1, 1).find((number) => !used.has(String(number)));
      return withTokens(puzzle, layer, cells, String(label ?? fresh));
    },
  };
}

/** Each label as the first cell of its group. */
function byFirstCell(tokens: readonly string[], grid: Grid): string[] {
  const groups = groupByNode(regionsIn(grid, tokens));
  return tokens.map((token, cell) => (token === BLOCKED || token === NOTHING ? token : String(groups[cell]?.[0])));
}

const labels: ClueLook = {
  draw: () => [],
  leavesRoom: true,
  isStructure: true,
  canonical: byFirstCell,
  penpa: { glyphs: () => [], read: () => undefined },
};

export const regionLook: ClueLook = { ...labels, outline: "regions", tools: (layer) => [groupTool(layer, "region")] };

/** Regions that a puzzle may leave out. It then has the `usual` ones, or none. */
export function optionalRegionLook(usual: (grid: Grid) => readonly string[] | undefined): ClueLook {
  const orUsual = (tokens: readonly string[], grid: Grid): readonly string[] =>
    (tokens.every((token) => token === NOTHING) && usual(grid)) || tokens;
  return {
    usual,
    canonical: (tokens, grid) => byFirstCell(orUsual(tokens, grid), grid),
    tools(layer) {
      const tool = groupTool(layer, "region");
      // The first stroke changes the regions that are on show.
      const shown = (puzzle: Puzzle): Puzzle =>
        puzzle.withFields({ [layer.field]: orUsual(cellsIn(puzzle, layer.field), puzzle.grid) });
      return [{ ...tool, apply: (puzzle, ...stroke) => tool.apply(shown(puzzle), ...stroke) }];
    },
  };
}

/** Cages that are outlined as regions are. Cells in no cage then look like a cage with no clue. */
export const boldCageLook: ClueLook = {
  canonical: (tokens, grid) => regionsOf(grid, wallsOf(grid, tokens)),
  tools: (layer) => [groupTool(layer, "cage")],
};

function cageOutlines(puzzle: Puzzle, layer: ClueLayer): Tiered[] {
  const { grid } = puzzle;
  const cages = puzzle.values(layer);
  return puzzle.clues(layer).flatMap(({ site, value }) =>
    ORTHOGONAL.filter((side) => cages[grid.step(site, side)] !== value).map((side): Tiered => {
      const middle = towards({ x: grid.x(site) + 0.5, y: grid.y(site) + 0.5 }, side, 0.5 - CAGE_INSET);
      const ends = [1, 3].map((turns): Point => {
        const way = ORTHOGONAL[(ORTHOGONAL.indexOf(side) + turns) % 4];
        const next = grid.step(site, way);
        // The outline turns before the grid line, runs straight on, or turns beyond it.
        const beyond = cages[next] !== value ? -CAGE_INSET : cages[grid.step(next, side)] === value ? CAGE_INSET : 0;
        return towards(middle, way, 0.5 + beyond);
      });
      return { ...line(ends, { ...FINE, dashed: true, ends: "flat" }), tier: "grid" };
    }),
  );
}

export const cageLook: ClueLook = {
  ...labels,
  drawLayer: cageOutlines,
  tools: (layer) => [groupTool(layer, "cage")],
  penpa: {
    glyphs: ({ layer, site }, { puzzle }) => [cage(String(groupAround(puzzle, layer, site)?.[0]))],
    read({ glyphs, take }) {
      const caged = glyphs.find((glyph) => glyph.kind === "cage");
      return caged && take(caged.label, caged);
    },
  },
};
