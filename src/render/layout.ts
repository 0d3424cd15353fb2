import { type Box, boxAround, moved, type Point } from "../drawing/shape.js";
import { textWidth } from "../drawing/text.js";
import type { Item } from "../drawing/tiles.js";
import { type MarkLayer, sheetCount } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { type Grid, range, SIDES, type Side } from "../puzzle/grid.js";
import { latticeOf } from "../puzzle/lattice.js";
import type { Aid } from "../puzzle/look.js";
import { type Place, type Placed, siteCount } from "../puzzle/place.js";
import type { Puzzle } from "../puzzle/puzzle.js";

/** Where everything is. Lists go by site. */
export interface Layout {
  /** The grid that holds the clues. */
  readonly grid: Box;
  /** The grids to fill in: just `grid`, unless the genre has blank ones beside it. */
  readonly sheets: readonly Box[];
  /** The cells of one sheet after another. */
  readonly cells: readonly Box[];
  /** Small squares round the middle of each edge, and round each corner. */
  readonly edges: readonly Box[];
  readonly corners: readonly Box[];
  /** By the field of a clue layer. A field of the whole puzzle has the one box of its panel, if it is printed. */
  readonly clues: Readonly<Record<string, readonly Box[]>>;
  /** By the name of a mark layer. */
  readonly marks: Readonly<Record<string, readonly Box[]>>;
  readonly items: readonly Item[];
}

/** How far out from the frame each side is taken. */
export type Margins = Record<Side, number>;

export const OUTSIDE_SIZE = 0.58;
const CLEAR_OF_FRAME = 0.1;
const CLEAR_OF_GATE = 0.45;
const CLEAR_OF_MIRROR = 0.25;
const SHEET_GAP = 1.3;
const HANDLE = 0.5;

export function isSide(place: string): place is Side {
  return (SIDES as readonly string[]).includes(place);
}

export function isAcross(side: Side): boolean {
  return side === "top" || side === "bottom";
}

export function hasMarks(puzzle: Puzzle, kind: MarkLayer["look"]["kind"]): boolean {
  return puzzle.genre.answer.layers.some((layer) => layer.look.kind === kind);
}

export function hasAid(puzzle: Puzzle, aid: Aid): boolean {
  return puzzle.genre.look?.aids?.includes(aid) ?? false;
}

/** The box beside `frame` whose middle is `along` that side, from `from` to `from + depth` away from it. */
export function beside(frame: Box, side: Side, along: number, from: number, depth: number): Box {
  const away = side === "top" || side === "left" ? -from - depth : from + (isAcross(side) ? frame.height : frame.width);
  return isAcross(side)
    ? { x: frame.x + along - 0.5, y: frame.y + away, width: 1, height: depth }
    : { x: frame.x + away, y: frame.y + along - 0.5, width: depth, height: 1 };
}

/** The room for one number of an outside clue. It is the same all along a side, so that the numbers line up. */
export function pitchOf(puzzle: Puzzle, layer: ClueLayer): number {
  if (layer.heading !== undefined || !["number", "line-list"].includes(layer.kind.look.kind)) return 0.9;
  if (layer.place === "top" || layer.place === "bottom") return 0.72;
  const parts = puzzle.clues(layer).flatMap(({ token }) => token.split(","));
  return 0.38 + Math.min(0.9, OUTSIDE_SIZE * parts.reduce((most, part) => Math.max(most, textWidth(part)), 0.56));
}

/** The room that the longest of a layer's clues needs, or the one at `site`. */
function depthOf(puzzle: Puzzle, layer: ClueLayer, site?: number): number {
  const lists = layer.kind.look.kind === "line-list" ? puzzle.clues(layer) : [];
  const lengths = lists.filter((clue) => clue.site === (site ?? clue.site)).map(({ token }) => token.split(",").length);
  return Math.max(1, ...lengths) * pitchOf(puzzle, layer);
}

/** How much shorter the list beside one line is than the longest on that side. */
export function spareRoom(puzzle: Puzzle, side: Side, site: number): number {
  const [layer, ...others] = puzzle.genre.clues.filter(({ place }) => place === side);
  return layer === undefined || others.length > 0 ? 0 : depthOf(puzzle, layer) - depthOf(puzzle, layer, site);
}

function sheetBoxes(puzzle: Puzzle, frame: Box, margins: Margins): Box[] {
  const count = sheetCount(puzzle);
  if (count === 1 && !hasMarks(puzzle, "clue-copy")) return [frame];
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
  const { grid, genre } = puzzle;
  if (genre.answer.layers.some((layer) => layer.place === "rim")) return 1 + CLEAR_OF_FRAME;
  const hasGate = puzzle.clues(genre.clues.filter((layer) => layer.kind.look.kind === "gate")).some(({ site }) => {
    const [x, y] = [site % (grid.width + 1), Math.floor(site / (grid.width + 1))];
    return { top: y === 0, bottom: y === grid.height, left: x === 0, right: x === grid.width }[side];
  });
  return hasGate ? CLEAR_OF_GATE : hasMarks(puzzle, "diagonal") ? CLEAR_OF_MIRROR : CLEAR_OF_FRAME;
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
