import { type Glyph, isGray, keyOf, type Mark, symbol } from "../../../codecs/penpa-drawing.js";
import { boxAt, cellAt } from "../../../drawing/hits.js";
import type { Layout } from "../../../drawing/layout.js";
import { type Box, FINE, rect, square } from "../../../drawing/shape.js";
import type { Panel } from "../../../drawing/tiles.js";
import type { ClueLook } from "../../../looks/clue-look.js";
import { plainSpots, type Tool } from "../../../looks/editing.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { OFF, ORTHOGONAL, STEP } from "../../../puzzle/grid.js";
import { polyominoOf } from "../../../puzzle/polyominoes.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { groupsOf } from "../../../puzzle/shapes.js";
import { pick } from "../../../rules/cell-set.js";
import { keyOfPicture, pictureOf, picturesIn, piecesOf, tokensFor } from "./shapes.js";

/** The side of a cell of a printed shape, in cells of the grid. */
const SCALE = 0.4;
const PENPA_CELL = symbol("square_LL", 5);

function sidesOf(picture: string): [number, number] {
  const rows = picture.split("/");
  return [rows[0].length, rows.length];
}

function panel(puzzle: Puzzle, { field }: ClueLayer): Panel {
  const pieces = piecesOf(picturesIn(puzzle.fields[field]));
  const [widest, tallest] = [0, 1].map((axis) =>
    pieces.reduce((most, { picture }) => Math.max(most, sidesOf(picture)[axis]), 1),
  );
  const side = Math.min(SCALE, puzzle.grid.width / widest);
  const tiles = pieces.map(({ picture, name }) => {
    const [width, height] = sidesOf(picture);
    const shapes = polyominoOf(picture).map(([x, y]) =>
      rect(square((x + (widest - width) / 2) * side, (y + (tallest - height) / 2) * side, side), {
        fill: "gray",
        ...FINE,
      }),
    );
    return { width: widest * side, height: tallest * side, shapes, label: `${name} shape` };
  });
  return { gap: [0.35, 0.3], tiles };
}

function shapeTool(layer: ClueLayer): Tool {
  const { field } = layer;
  const tilesIn = ({ items }: Layout): Box[] =>
    items.filter(({ id }) => id.startsWith(`${field}:`)).map(({ box }) => box);
  return {
    label: "Shapes",
    help:
      "Drag over cells of the grid to add their shape to the bank. Click a shape of the bank to have it once more, " +
      "or with the right button or Delete to take it away.",
    spots: (layout) => plainSpots([...layout.cells, ...tilesIn(layout)]),
    apply(puzzle, layout, { path, erases }) {
      const { grid } = puzzle;
      const pictures = picturesIn(puzzle.fields[field]);
      const withBank = (list: readonly string[]): Puzzle => puzzle.withFields({ [field]: tokensFor(list) });
      const chosen = boxAt(tilesIn(layout), path[0]);
      if (chosen >= 0) return withBank(erases ? pictures.toSpliced(chosen, 1) : [...pictures, pictures[chosen]]);
      const cells = path.map((point) => cellAt(grid, point)).filter((cell) => cell !== OFF);
      const drawn = erases ? undefined : pictureOf(cells.map((cell) => [grid.x(cell), grid.y(cell)]));
      return drawn === undefined ? puzzle : withBank([...pictures, drawn]);
    },
  };
}

/** The shapes in rows as wide as the grid, with a cell between them. */
function penpaBank(puzzle: Puzzle, { field }: ClueLayer): Mark[] {
  let [left, top, bottom] = [0, 0, 0];
  return picturesIn(puzzle.fields[field]).flatMap((picture) => {
    const [width, height] = sidesOf(picture);
    if (left > 0 && left + width > puzzle.grid.width) [left, top] = [0, bottom + 1];
    const marks = polyominoOf(picture).map(
      ([x, y]): Mark => ({ at: [2 * (left + x) + 1, 2 * (top + y) + 1], glyph: PENPA_CELL }),
    );
    [left, bottom] = [left + width + 1, Math.max(bottom, top + height)];
    return marks;
  });
}

function isShapeCell(glyph: Glyph): boolean {
  return isGray(glyph) || (glyph.kind === "symbol" && glyph.name.startsWith("square_"));
}

/** Each group of shaded cells or of squares is a shape. */
function shapesAmong(marks: readonly Mark[]): { token: string; marks: readonly Mark[] }[] {
  const cells = marks.filter(({ at: [x, y], glyph }) => x & y & 1 && isShapeCell(glyph));
  const indexes = new Map(cells.map(({ at }, index) => [keyOf(at), index]));
  const neighbours = cells.map(({ at: [x, y] }) =>
    ORTHOGONAL.map((way) => STEP[way]).flatMap(([dx, dy]) => indexes.get(keyOf([x + 2 * dx, y + 2 * dy])) ?? []),
  );
  const isCounted = (index: number): boolean => indexes.get(keyOf(cells[index].at)) === index;
  const groups = groupsOf(neighbours, isCounted).map((group) => pick(cells, group));
  const pictures = groups.map((group) => pictureOf(group.map(({ at: [x, y] }) => [x >> 1, y >> 1])));
  if (!pictures.every((picture) => picture !== undefined)) return [];
  return tokensFor(pictures).map((token, at) => ({ token, marks: at === 0 ? cells : [] }));
}

export const bankLook: ClueLook = {
  sample: "pentominoes",
  panel,
  canonical: (tokens) => picturesIn(tokens).map(keyOfPicture),
  tools: (layer) => [shapeTool(layer)],
  penpa: { pieces: { of: penpaBank, read: shapesAmong }, isCaption: (caption) => /ominoes/i.test(caption) },
};
