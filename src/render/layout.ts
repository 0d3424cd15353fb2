import type { Layout } from "../drawing/layout.js";
import { type Box, boxAround, moved, type Point } from "../drawing/shape.js";
import { clueLookOf, markLookOf } from "../looks/look-of.js";
import { pageOf } from "../looks/page.js";
import { sheetCount } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { type Grid, isAcross, isSide, range, SIDES, type Side } from "../puzzle/grid.js";
import { latticeOf } from "../puzzle/lattice.js";
import { type Place, type Placed, siteCount } from "../puzzle/place.js";
import type { Puzzle } from "../puzzle/puzzle.js";

/** How far out from the frame each side is taken. */
export type Margins = Record<Side, number>;

const CLEAR_OF_FRAME = 0.1;
const SHEET_GAP = 1.3;
const HANDLE = 0.5;

/** The box beside `frame` whose middle is `along` that side, from `from` to `from + depth` away from it. */
export function beside(frame: Box, side: Side, along: number, from: number, depth: number): Box {
  const away = side === "top" || side === "left" ? -from - depth : from + (isAcross(side) ? frame.height : frame.width);
  return isAcross(side)
    ? { x: frame.x + along - 0.5, y: frame.y + away, width: 1, height: depth }
    : { x: frame.x + away, y: frame.y + along - 0.5, width: depth, height: 1 };
}

/** The room that the longest of a layer's clues needs, or the one at `site`. */
function depthOf(puzzle: Puzzle, layer: ClueLayer, site?: number): number {
  const lists = clueLookOf(layer).parts === "stacked" ? puzzle.clues(layer) : [];
  const lengths = lists.filter((clue) => clue.site === (site ?? clue.site)).map(({ token }) => token.split(",").length);
  return Math.max(1, ...lengths) * pageOf(puzzle).pitchOf(layer);
}

/** How much shorter the list beside one line is than the longest on that side. */
export function spareRoom(puzzle: Puzzle, side: Side, site: number): number {
  const [layer, ...others] = puzzle.genre.clues.filter(({ place }) => place === side);
  return layer === undefined || others.length > 0 ? 0 : depthOf(puzzle, layer) - depthOf(puzzle, layer, site);
}

function sheetBoxes(puzzle: Puzzle, frame: Box, margins: Margins): Box[] {
  const count = sheetCount(puzzle);
  if (puzzle.genre.answer.sheets === undefined) return [frame];
  const columns = count <= 3 ? count : Math.ceil(Math.sqrt(count));
  return range(count).map((sheet) => {
    const row = Math.floor(sheet / columns);
    const inRow = Math.min(columns, count - row * columns);
    const dx = ((sheet % columns) - (inRow - 1) / 2) * (frame.width + SHEET_GAP);
    return moved(frame, dx, margins.bottom + (row + 1) * (frame.height + SHEET_GAP));
  });
}

function cellBoxes(grid: Grid, { x, y }: Point): Box[] {
  return grid.cells.map((cell) => ({ x: x + grid.x(cell), y: y + grid.y(cell), width: 1, height: 1 }));
}

function linkBoxes(grid: Grid, place: Place): Box[] {
  const { graph, pointOf } = latticeOf(grid, place);
  return graph.edges.map((ends) => {
    const [first, second] = ends.map(pointOf);
    return boxAround({ x: (first.x + second.x) / 2, y: (first.y + second.y) / 2 }, HANDLE);
  });
}

function clearance(puzzle: Puzzle, side: Side): number {
  const { clues, answer } = puzzle.genre;
  if (answer.layers.some((layer) => layer.place === "rim")) return 1 + CLEAR_OF_FRAME;
  return Math.max(
    CLEAR_OF_FRAME,
    ...clues.map((layer) => clueLookOf(layer).overhang?.(puzzle, layer, side) ?? 0),
    ...answer.layers.map((layer) => markLookOf(layer).overhang ?? 0),
  );
}

/** Places all but the panels under the grid. A side without clues takes no room unless `roomForClues` is set. */
export function layOut(puzzle: Puzzle, roomForClues: boolean): { layout: Layout; margins: Margins } {
  const { grid, genre } = puzzle;
  const frame = { x: 0, y: 0, width: grid.width, height: grid.height };
  const margins = Object.fromEntries(SIDES.map((side) => [side, clearance(puzzle, side)])) as Margins;
  const clueCells = cellBoxes(grid, frame);
  const edges = linkBoxes(grid, "edge");
  const corners = range(grid.height + 1).flatMap((y) => range(grid.width + 1).map((x) => boxAround({ x, y }, HANDLE)));

  const boxesOf = (layer: Placed, cells: readonly Box[], depth: number, takesRoom: boolean): readonly Box[] => {
    const { place } = layer;
    if (isSide(place)) {
      const from = margins[place];
      if (takesRoom) margins[place] += depth;
      const first = layer.onGridLines ? 0 : 0.5;
      return range(siteCount(grid, layer)).map((site) => beside(frame, place, first + site, from, depth));
    }
    if (place === "rim") return grid.rim().map(({ side, index }) => beside(frame, side, index + 0.5, 0, 1));
    if (place === "grid-line") return linkBoxes(grid, place);
    if (place === "column") return range(grid.width).map((x) => ({ ...frame, x, width: 1 }));
    return { cell: cells, edge: edges, corner: corners, whole: [] }[place];
  };

  const clues: Record<string, readonly Box[]> = {};
  for (const layer of genre.clues) {
    const inField = genre.clues.filter(({ field }) => field === layer.field);
    const takesRoom = roomForClues || layer.heading !== undefined || puzzle.clues(inField).length > 0;
    const depth = isSide(layer.place) ? Math.max(...inField.map((other) => depthOf(puzzle, other))) : 0;
    clues[layer.field] ??= boxesOf(layer, clueCells, depth, takesRoom);
  }
  const sheets = sheetBoxes(puzzle, frame, margins);
  const cells = sheets.flatMap((sheet) => cellBoxes(grid, sheet));
  const marks = Object.fromEntries(genre.answer.layers.map((layer) => [layer.name, boxesOf(layer, cells, 1, true)]));
  return { layout: { grid: frame, sheets, cells, edges, corners, clues, marks, items: [] }, margins };
}
