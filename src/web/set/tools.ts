// What a press does in the editor. The tools come from the looks of a genre's clue layers.

import { boxAt, cellAt, contains, edgeAlong, headingOf, nearestCorner, nearestEdge } from "../../drawing/hits.js";
import { type Box, grown, type Point } from "../../drawing/shape.js";
import { tokenAt } from "../../looks/tokens.js";
import { MARKED } from "../../puzzle/board.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import { OFF, ORTHOGONAL, range } from "../../puzzle/grid.js";
import { type KeyMarks, keyStyleOf, readCellName } from "../../puzzle/key.js";
import { NOTHING, segment } from "../../puzzle/kinds.js";
import type { Figure } from "../../puzzle/look.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Layout } from "../../render/layout.js";
import { JOIN_HELP } from "../play/digits.js";
import { capitalised } from "../view/words.js";
import { aimed, TYPED_LOOKS } from "./typing.js";

/** A place that the cursor can be on. A key mark's has no layer. */
export interface Spot {
  readonly layer?: ClueLayer;
  readonly site: number;
  readonly box: Box;
}

/** One press: the points that it has passed, close together, and whether it rubs out. */
export interface Stroke {
  readonly path: readonly Point[];
  readonly erases: boolean;
}

export interface Tool {
  readonly label: string;
  readonly help: string;
  /** Whether clues are typed at its spots. */
  readonly types?: boolean;
  spots(layout: Layout): Spot[];
  /** The puzzle after a stroke. It is called again on the same puzzle as the stroke grows. */
  apply(puzzle: Puzzle, layout: Layout, stroke: Stroke): Puzzle;
}

const DRAG = 0.5;
const CORNER_REACH = 0.42;
const FIGURE_NAMES: Partial<Record<Figure, string>> = {
  blocked: "blocked cell",
  gray: "gray cell",
  cross: "empty cell",
  "large-circle": "circle",
  nought: "O",
  ex: "X",
  "path-end": "end",
  "path-body": "body",
};

export function figureName(figure: Figure): string {
  return FIGURE_NAMES[figure] ?? figure;
}

function spotsOf(layers: readonly ClueLayer[]): Tool["spots"] {
  const oneEach = layers.filter((layer, at) => layers.findIndex(({ field }) => field === layer.field) === at);
  return (layout) => oneEach.flatMap((layer) => layout.clues[layer.field].map((box, site) => ({ layer, site, box })));
}

function plainSpots(boxes: readonly Box[]): Spot[] {
  return boxes.map((box, site) => ({ site, box }));
}

function sitesPassed(layout: Layout, layer: ClueLayer, path: readonly Point[]): number[] {
  const boxes = layout.clues[layer.field].map((box) => (layer.place === "corner" ? grown(box, 0.25) : box));
  return [...new Set(path.map((point) => boxAt(boxes, point)))].filter((site) => site !== OFF);
}

function withTokens(puzzle: Puzzle, layer: ClueLayer, sites: readonly number[], token: string): Puzzle {
  const changed = sites.filter((site) => tokenAt(puzzle, layer.field, site) !== token);
  return changed.reduce((next, site) => next.withToken(layer, site, token), puzzle);
}

/** The first site decides: if it has the token already, the stroke rubs out. */
function painted(puzzle: Puzzle, layer: ClueLayer, sites: readonly number[], token: string, erases: boolean): Puzzle {
  return withTokens(puzzle, layer, sites, erases || tokenAt(puzzle, layer.field, sites[0]) === token ? NOTHING : token);
}

function typingTool(layers: readonly ClueLayer[]): Tool {
  const has = (...kinds: string[]): boolean => layers.some(({ kind }) => kinds.includes(kind.look.kind));
  const spots = spotsOf(layers);
  return {
    label: "Clues",
    types: true,
    help: [
      "Choose a place and type.",
      has("ring-list", "line-list") ? "A comma adds a part to a clue." : "",
      has("number", "line-list", "arrow-number") ? JOIN_HELP : "",
      has("arrow-number", "compass") ? "Drag from a cell, or press Shift and an arrow key, to set an arrow." : "",
      "The right button or Delete rubs out.",
    ].join(" "),
    spots,
    apply(puzzle, layout, { path, erases }) {
      const [from, to] = [path[0], path[path.length - 1]];
      const { layer, site } = spots(layout).find(({ box }) => contains(box, from)) ?? {};
      if (layer === undefined || site === undefined) return puzzle;
      if (erases) return withTokens(puzzle, layer, sitesPassed(layout, layer, path), NOTHING);
      if (Math.hypot(to.x - from.x, to.y - from.y) < DRAG) return puzzle;
      const token = aimed(puzzle, layer.field, tokenAt(puzzle, layer.field, site), headingOf(from, to, ORTHOGONAL));
      return token === undefined ? puzzle : puzzle.withToken(layer, site, token);
    },
  };
}

function figureTool(layer: ClueLayer, token: string, figure: Figure): Tool {
  return {
    label: capitalised(figureName(figure)),
    help: "Click or drag to place it, and again to take it away.",
    spots: spotsOf([layer]),
    apply: (puzzle, layout, { path, erases }) =>
      painted(puzzle, layer, sitesPassed(layout, layer, path), token, erases),
  };
}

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

function regionTool(layer: ClueLayer): Tool {
  return {
    label: "Regions",
    help: "Drag from a free cell to start a region, or from a region to extend it. Click a cell to free it.",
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

function gateTool(layer: ClueLayer): Tool {
  const tokens = ["in", "out"]
    .flatMap((way) => ["se", "sw", "nw", "ne"].map((heading) => `${way}-${heading}`))
    .filter((token) => layer.kind.read(token) !== undefined);
  return {
    label: tokens[0]?.startsWith("in") ? "Entry" : "Exit",
    help: "Click a corner to put it there, and again to turn it.",
    spots: spotsOf([layer]),
    apply(puzzle, layout, { path, erases }) {
      const [site] = sitesPassed(layout, layer, path);
      if (site === undefined) return puzzle;
      const others = puzzle.clues(layer).map((clue) => clue.site);
      const token = erases ? NOTHING : (tokens[tokens.indexOf(tokenAt(puzzle, layer.field, site)) + 1] ?? NOTHING);
      return withTokens(puzzle, layer, erases ? [] : others, NOTHING).withToken(layer, site, token);
    },
  };
}

function distanceFrom(token: string, { x, y }: Point): number {
  const [x1, y1, x2, y2] = segment.read(token) ?? [0, 0, 1, 1];
  const share = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2);
  const along = Math.max(0, Math.min(1, share));
  return Math.hypot(x1 + along * (x2 - x1) - x, y1 + along * (y2 - y1) - y);
}

function segmentTool({ field }: ClueLayer): Tool {
  return {
    label: "Lines",
    help: "Drag from corner to corner to draw a line. Click a line to take it away.",
    spots: (layout) => plainSpots(layout.corners),
    apply(puzzle, _, { path, erases }) {
      const { width, height } = puzzle.grid;
      const tokens = puzzle.fields[field] ?? [];
      const ends = [path[0], path[path.length - 1]].map(nearestCorner);
      const fits = ends.every(({ x, y }) => x >= 0 && y >= 0 && x <= width && y <= height);
      const drawn = segment.write([ends[0].x, ends[0].y, ends[1].x, ends[1].y]);
      if (!erases && segment.read(drawn) !== undefined) {
        return fits && !tokens.includes(drawn) ? puzzle.withFields({ [field]: [...tokens, drawn] }) : puzzle;
      }
      const hit = tokens.findLast((token) => distanceFrom(token, path[0]) < 0.2);
      return hit === undefined ? puzzle : puzzle.withFields({ [field]: tokens.filter((token) => token !== hit) });
    },
  };
}

function keyTool(marks: keyof KeyMarks): Tool {
  return {
    label: `Key ${marks}`,
    help: `Click to choose the ${marks} where the answer key is read. With none chosen, they are chosen for you.`,
    spots: (layout) => plainSpots(layout.cells),
    apply(puzzle, layout, { path, erases }) {
      const { grid } = puzzle;
      const onSheet = boxAt(layout.cells, path[0]);
      const cell = onSheet === OFF ? cellAt(grid, path[0]) : onSheet % grid.size;
      if (cell === OFF) return puzzle;
      const old = puzzle.details.keyMarks ?? {};
      const toggled = <T>(items: readonly T[], item: T, rest = items.filter((each) => each !== item)): T[] =>
        erases || items.includes(item) ? items.filter((each) => each !== item) : [...rest, item];
      const dots = old.dots ?? [];
      const inOtherColumns = dots.filter((name) => readCellName(name)?.[0] !== grid.x(cell));
      const chosen =
        marks === "dots"
          ? toggled(dots, grid.name(cell), inOtherColumns)
          : toggled(old[marks] ?? [], (marks === "rows" ? grid.y(cell) : grid.x(cell)) + 1).sort((a, b) => a - b);
      return puzzle.withDetails({ keyMarks: { ...old, [marks]: chosen } });
    },
  };
}

function toolsOfLayer(layer: ClueLayer): Tool[] {
  const { look } = layer.kind;
  if (look.kind === "segments") return [segmentTool(layer)];
  if (layer.place === "whole") return [];
  if (look.kind === "border") return [borderTool(layer, look.style)];
  if (look.kind === "gate") return [gateTool(layer)];
  return Object.entries(("figures" in look && look.figures) || {}).map((entry) => figureTool(layer, ...entry));
}

export function toolsOf(puzzle: Puzzle): Tool[] {
  const { clues } = puzzle.genre;
  const typed = clues.filter(({ place, kind }) => place !== "whole" && TYPED_LOOKS.includes(kind.look.kind));
  const keyMarks = ({ lines: ["rows", "columns"], dots: ["dots"], none: [] } as const)[keyStyleOf(puzzle).marks];
  // Regions are drawn before anything is written in them.
  const regions = clues.filter(({ kind }) => kind.look.kind === "region").map(regionTool);
  const typing = typed.length > 0 ? [typingTool(typed)] : [];
  return [...regions, ...typing, ...clues.flatMap(toolsOfLayer), ...keyMarks.map(keyTool)];
}
