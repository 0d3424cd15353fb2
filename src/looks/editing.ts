// The tools of the editor, and what they are made of.

import { boxAt } from "../drawing/hits.js";
import type { Layout } from "../drawing/layout.js";
import { type Box, grown, type Point } from "../drawing/shape.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { OFF } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import { capitalised } from "../puzzle/listed.js";
import { type Puzzle, tokenAt } from "../puzzle/puzzle.js";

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

export function spotsOf(layers: readonly ClueLayer[]): Tool["spots"] {
  const oneEach = layers.filter((layer, at) => layers.findIndex(({ field }) => field === layer.field) === at);
  return (layout) => oneEach.flatMap((layer) => layout.clues[layer.field].map((box, site) => ({ layer, site, box })));
}

export function plainSpots(boxes: readonly Box[]): Spot[] {
  return boxes.map((box, site) => ({ site, box }));
}

export function sitesPassed(layout: Layout, layer: ClueLayer, path: readonly Point[]): number[] {
  const boxes = layout.clues[layer.field].map((box) => (layer.place === "corner" ? grown(box, 0.25) : box));
  return [...new Set(path.map((point) => boxAt(boxes, point)))].filter((site) => site !== OFF);
}

export function withTokens(puzzle: Puzzle, layer: ClueLayer, sites: readonly number[], token: string): Puzzle {
  const changed = sites.filter((site) => tokenAt(puzzle, layer.field, site) !== token);
  return changed.reduce((next, site) => next.withToken(layer, site, token), puzzle);
}

/** The first site decides: if it has the token already, the stroke rubs out. */
export function painted(
  puzzle: Puzzle,
  layer: ClueLayer,
  sites: readonly number[],
  token: string,
  erases: boolean,
): Puzzle {
  return withTokens(puzzle, layer, sites, erases || tokenAt(puzzle, layer.field, sites[0]) === token ? NOTHING : token);
}

/** It places one token. */
export function stampTool(layer: ClueLayer, token: string, name: string): Tool {
  return {
    label: capitalised(name),
    help: "Click or drag to place it, and again to take it away.",
    spots: spotsOf([layer]),
    apply: (puzzle, layout, { path, erases }) =>
      painted(puzzle, layer, sitesPassed(layout, layer, path), token, erases),
  };
}
