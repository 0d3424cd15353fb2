import {
  type Box,
  grown,
  line,
  type Outline,
  onTier,
  type Point,
  rect,
  type Shape,
  type Style,
  WEIGHT,
} from "../drawing/shape.js";
import { type Grid, range } from "../puzzle/grid.js";
import type { ClueLook } from "../puzzle/look.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Layout } from "./layout.js";

export const THIN: Style = { stroke: "grid", weight: WEIGHT.grid, ends: "flat" };
const BOLD: Style = { stroke: "ink", weight: WEIGHT.border, ends: "square" };
/** Most of the frame lies outside the grid, so that it does not crowd the outer cells. */
const FRAME_OUTSET = 0.025;

/** The stretches from 0 to `length` in which `has` holds. */
function stretches(length: number, has: (index: number) => boolean): [number, number][] {
  const found: [number, number][] = [];
  for (const index of range(length).filter(has)) {
    const last = found.at(-1);
    if (last?.[1] === index) last[1]++;
    else found.push([index, index + 1]);
  }
  return found;
}

/** The chosen edges, joined into lines that are as long as they can be. */
function alongEdges(grid: Grid, origin: Point, has: (edge: number) => boolean, style: Style): Outline[] {
  const at = (x: number, y: number): Point => ({ x: origin.x + x, y: origin.y + y });
  const upright = range(grid.width - 1, 1).flatMap((x) =>
    stretches(grid.height, (y) => has(grid.edgeTowards(grid.at(x, y), "w"))).map(([a, b]) => [at(x, a), at(x, b)]),
  );
  const level = range(grid.height - 1, 1).flatMap((y) =>
    stretches(grid.width, (x) => has(grid.edgeTowards(grid.at(x, y), "n"))).map(([a, b]) => [at(a, y), at(b, y)]),
  );
  return [...upright, ...level].map((ends) => line(ends, style));
}

function edgesWith(puzzle: Puzzle, style: (ClueLook & { kind: "border" })["style"]): Set<number> {
  const layers = puzzle.genre.clues.filter(({ kind: { look } }) => look.kind === "border" && look.style === style);
  return new Set(puzzle.clues(layers).map((clue) => clue.site));
}

/** The edges that are printed bold: given borders, and the outlines of regions. */
export function printedBorders(puzzle: Puzzle): ReadonlySet<number> {
  return puzzle.once(printedBorders, () => {
    const bold = edgesWith(puzzle, "bold");
    for (const layer of puzzle.genre.clues.filter(({ kind }) => kind.look.kind === "region")) {
      const labels = puzzle.values(layer);
      puzzle.grid.edges.forEach(([a, b], edge) => {
        if (labels[a] !== labels[b]) bold.add(edge);
      });
    }
    return bold;
  });
}

/** The lines and the frame of every grid. */
export function gridShapes(puzzle: Puzzle, layout: Layout): Shape[] {
  const { lines = "solid", frame = true } = puzzle.genre.look ?? {};
  const bold = printedBorders(puzzle);
  const missing = edgesWith(puzzle, "missing");
  const isThin = (edge: number): boolean => lines !== "none" && !missing.has(edge);
  const thin = { ...THIN, dashed: lines === "dashed" };
  const rim = puzzle.genre.answer.layers
    .filter(({ place }) => place === "rim")
    .flatMap(({ name }) => layout.marks[name]);
  const oneGrid = (box: Box): Shape[] => [
    ...onTier("grid", alongEdges(puzzle.grid, box, isThin, thin)),
    ...onTier("grid", frame || lines === "none" ? [] : [rect(box, thin)]),
    ...onTier(
      "clue",
      alongEdges(puzzle.grid, box, (edge) => bold.has(edge), BOLD),
    ),
    ...onTier("clue", frame ? [rect(grown(box, FRAME_OUTSET), { stroke: "ink", weight: WEIGHT.frame })] : []),
  ];
  return [
    ...onTier(
      "grid",
      rim.map((box) => rect(box, THIN)),
    ),
    ...[...new Set([layout.grid, ...layout.sheets])].flatMap(oneGrid),
  ];
}
