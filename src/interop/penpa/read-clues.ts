import { gap } from "../../codecs/fields.js";
import {
  centreOf,
  type Drawing,
  isGray,
  isInside,
  keyOf,
  type Mark,
  type Point,
  pointOf,
  STROKE,
  type Stroke,
  SURFACE,
  surface,
} from "../../codecs/penpa-drawing.js";
import { regionsOf, wallsOf } from "../../codecs/regions.js";
import { type Figure, showsFigure } from "../../looks/figure.js";
import { clueLookOf, layerWithRole } from "../../looks/look-of.js";
import { blocked, cross, figureOf } from "../../looks/stock-figures.js";
import { MARKED } from "../../puzzle/board.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import type { Genre } from "../../puzzle/genre.js";
import { type Grid, OFF, SIDES } from "../../puzzle/grid.js";
import { HIDDEN, NOTHING } from "../../puzzle/kinds.js";
import { firstFew } from "../../puzzle/listed.js";
import { siteCount } from "../../puzzle/place.js";
import type { Fields } from "../../puzzle/puzzle.js";
import { PuzzleError } from "../../puzzle/puzzle-error.js";
import { groupByNode, groupsOf } from "../../puzzle/shapes.js";
import type { Warn } from "../losses.js";
import { isCaption, isHeavier, lineLabels } from "./draw-clues.js";
import { takeCaption, takePieces, takeSide, takeToken } from "./read-marks.js";
import { markName, placeName, Unread } from "./unread.js";

/** Thin and dashed styles, which only redraw the grid's own lines or help to count them. */
const GRID_STYLES: readonly unknown[] = [0, 1, 11, 12, 13, 14, STROKE.thin];

/** Sorts a drawing's marks and strokes into the fields of a genre. */
class ClueReader {
  readonly fields: Record<string, string[]> = {};
  /** What may be a clue, but is none of this genre's. */
  readonly unusable: string[] = [];
  private readonly unread: Unread;
  private readonly blocked: boolean[];
  /** The cells whose outline says nothing, since they are set apart anyway. */
  private readonly tinted: boolean[];

  constructor(
    private readonly genre: Genre,
    private readonly grid: Grid,
    private readonly drawing: Drawing,
    private readonly warn: Warn,
  ) {
    const drawn = new Set(drawing.cells.map(keyOf));
    const holes = grid.cells.map((cell) => centreOf(grid, cell)).filter((at) => !drawn.has(keyOf(at)));
    this.unread = new Unread([...drawing.marks, ...holes.map((at) => ({ at, glyph: surface(SURFACE.black) }))]);
    this.tinted = grid.cells.map((cell) => this.unread.at(centreOf(grid, cell)).some(isGray));
    this.blocked = grid.cells.map(() => false);
  }

  read(): void {
    const { genre, grid, unread, fields } = this;
    const labels = lineLabels({ genre, grid });
    if (labels.every(({ at, label }) => unread.textAt(at) === label)) for (const { at } of labels) unread.takeText(at);
    for (const layer of genre.clues) {
      if (!isCaption(layer)) continue;
      const written = takeCaption(unread, grid, layer);
      const tokens = written.length > 0 ? written : takePieces(unread, grid, layer);
      if (tokens.length > 0) fields[layer.field] = tokens;
    }
    for (const layer of genre.clues) {
      if (SIDES.some((side) => side === layer.place))
        fields[layer.field] = takeSide(unread, genre, grid, layer, this.warn);
      else if (layer.place !== "whole") this.readSites(layer);
      else this.readPoints(layer);
    }
    this.readStandIns();
    for (const layer of genre.clues) this.readOutlined(layer);
    this.readStrokes();
    this.judgeRest();
  }

  private readPoints(layer: ClueLayer): void {
    const { points } = clueLookOf(layer).penpa ?? {};
    if (points === undefined) return;
    const written = takeCaption(this.unread, this.grid, layer);
    const drawn = this.unread.all().flatMap((mark) => {
      const token = points.read(mark, this.grid);
      return token !== undefined && this.unread.take(mark.at, (glyph) => glyph === mark.glyph) ? token : [];
    });
    this.fields[layer.field] = [...written, ...drawn];
  }

  private readSites(layer: ClueLayer): void {
    const { outline, pictures } = clueLookOf(layer);
    this.fields[layer.field] ??= gap(siteCount(this.grid, layer));
    const tokens = this.fields[layer.field];
    if (outline !== undefined) return;
    for (const site of tokens.keys()) {
      if (tokens[site] !== NOTHING) continue;
      tokens[site] = takeToken(this.unread, this.grid, layer, pointOf(this.grid, layer, site)) ?? NOTHING;
      if (pictures?.get(tokens[site]) === blocked) this.blocked[site] = true;
    }
  }

  /** The cells of the field that has a figure, and the figure's token. */
  private withFigure(figure: Figure): [string[], string] | undefined {
    for (const layer of this.genre.clues) {
      const found = [...(clueLookOf(layer).pictures ?? [])].find(([, shown]) => shown === figure);
      if (found && layer.place === "cell") return [this.fields[layer.field], found[0]];
    }
    return undefined;
  }

  /** Marks that setters use loosely: a tint under a clue, a bare ? for a blocked cell, a black cell for an empty one. */
  private readStandIns(): void {
    const { grid, unread, genre } = this;
    const [blocks, crosses] = [this.withFigure(blocked), this.withFigure(cross)];
    const hiddenIsBlocked = genre.clues.some((layer) => clueLookOf(layer).penpa?.hiddenIsBlocked);
    const inCells = genre.clues.filter((layer) => layer.place === "cell" && !clueLookOf(layer).isStructure);

    for (const cell of grid.cells) {
      const at = centreOf(grid, cell);
      if (blocks && hiddenIsBlocked && unread.textAt(at) === HIDDEN && unread.takeText(at)) blocks[0][cell] = blocks[1];
      if (inCells.some(({ field }) => this.fields[field][cell] !== NOTHING)) unread.take(at, isGray);
      else if (crosses && !layerWithRole(genre, "shade") && unread.take(at, isGray)) crosses[0][cell] = crosses[1];
    }
  }

  /** The edges between two cells that a stroke runs along; undefined if it leaves the grid lines. */
  private edgesUnder({ from, to }: Stroke): number[] | undefined {
    const { grid } = this;
    const [x, y] = [Math.min(from[0], to[0]) / 2, Math.min(from[1], to[1]) / 2];
    const [across, down] = [Math.abs(from[0] - to[0]) / 2, Math.abs(from[1] - to[1]) / 2];
    if (![x, y, across, down].every(Number.isInteger) || (across > 0 && down > 0)) return undefined;
    return Array.from({ length: across + down }, (_, step) =>
      across > 0
        ? grid.edgeBetween(grid.at(x + step, y - 1), grid.at(x + step, y))
        : grid.edgeBetween(grid.at(x - 1, y + step), grid.at(x, y + step)),
    ).filter((edge) => edge !== OFF);
  }

  /** A bold line with no clue on either side belongs to the smaller of the two areas that it parts. */
  private readOutlined(layer: ClueLayer): void {
    const { outlined } = clueLookOf(layer).penpa ?? {};
    if (outlined === undefined) return;
    const { grid } = this;
    const tokens = this.fields[layer.field];
    const bold = this.drawing.strokes.filter(({ style }) => style === STROKE.bold || style === STROKE.bolder);
    const walls = new Set(bold.flatMap((stroke) => this.edgesUnder(stroke) ?? []));
    const areas = groupByNode(
      groupsOf(
        grid.neighbours,
        () => true,
        (from, to) => !walls.has(grid.edgeBetween(from, to)),
      ),
    );
    for (const cells of [...walls].map((edge) => grid.edges[edge])) {
      const [smaller = [], larger = []] = cells.map((cell) => areas[cell] ?? []).sort((a, b) => a.length - b.length);
      if (smaller.length === larger.length || cells.some((cell) => tokens[cell] !== NOTHING)) continue;
      for (const cell of smaller) if (tokens[cell] === NOTHING) tokens[cell] = outlined;
    }
    // The grid lines within a block are often erased.
    const erased = this.drawing.strokes.filter(({ style }) => style === "erased");
    for (const cell of erased.flatMap((stroke) => this.edgesUnder(stroke) ?? []).flatMap((edge) => grid.edges[edge]))
      if (tokens[cell] === NOTHING && 2 * (areas[cell]?.length ?? 0) < grid.size) tokens[cell] = outlined;
    for (const cell of grid.cells) this.tinted[cell] ||= tokens[cell] !== NOTHING;
  }

  private readStrokes(): void {
    const { grid, genre, fields } = this;
    const [regions, bold, missing] = (["regions", "bold", "missing"] as const).map((outline) =>
      genre.clues.find((layer) => clueLookOf(layer).outline === outline),
    );
    const lines = genre.clues.find((layer) => clueLookOf(layer).penpa?.strokes);
    const walls = grid.edges.map(() => false);
    for (const layer of [bold, missing]) if (layer !== undefined) fields[layer.field] = gap(grid.edges.length);
    if (lines !== undefined) fields[lines.field] = [];
    for (const stroke of this.drawing.strokes) {
      const { from, to, style } = stroke;
      const middle: Point = [(from[0] + to[0]) >> 1, (from[1] + to[1]) >> 1];
      if (!isInside(grid, middle) || (lines !== undefined && style === "erased")) continue;
      const token = lines && clueLookOf(lines).penpa?.strokes?.read(stroke, grid);
      if (lines && token) {
        fields[lines.field].push(token);
        continue;
      }
      const edges = this.edgesUnder(stroke);
      const isBold = style === STROKE.bold || style === STROKE.bolder;
      const layer = isBold ? bold : style === "erased" ? missing : undefined;
      const name = `${style === "erased" ? "an erased" : isBold ? "a bold" : "a drawn"} line ${placeName(grid, middle)}`;
      if (edges === undefined) this.unusable.push(name);
      for (const edge of edges ?? []) {
        const cells = grid.edges[edge];
        if (GRID_STYLES.includes(style) || (style !== "erased" && isHeavier(genre, grid, edge))) continue;
        if (layer !== undefined) fields[layer.field][edge] = MARKED;
        else if (isBold && regions !== undefined) walls[edge] = true;
        else if (!cells.some((cell) => this.tinted[cell] || this.blocked[cell])) this.unusable.push(name);
      }
    }
    if (regions === undefined) return;
    const { usual } = clueLookOf(regions);
    const usualWalls = wallsOf(grid, usual?.(grid) ?? []);
    const goWithoutSaying = usual && (!walls.includes(true) || walls.every((wall, edge) => wall === usualWalls[edge]));
    if (goWithoutSaying) return;
    const labels = regionsOf(grid, walls, this.blocked);
    fields[regions.field] = labels;
    const inner = grid.edges.find(([a, b], edge) => walls[edge] && labels[a] === labels[b] && !this.blocked[a]);
    if (inner !== undefined)
      this.warn(
        `the bold line at ${inner.map((cell) => grid.name(cell)).join("-")} parts no regions, so it is left out`,
      );
  }

  /** What is left may be a clue if it is in the grid, or a number in line with it. The rest is only mentioned. */
  private judgeRest(): void {
    const { grid, genre } = this;
    const mayBeClue = ({ at, glyph }: Mark): boolean =>
      isInside(grid, at)
        ? glyph.kind !== "surface" || isGray(glyph)
        : glyph.kind === "text" &&
          /^[\d?]+$/.test(glyph.text) &&
          (isInside(grid, [at[0], 0]) || isInside(grid, [0, at[1]]));
    const isHeading = ({ at, glyph }: Mark): boolean =>
      !isInside(grid, at) && genre.clues.some(({ heading }) => heading && showsFigure(glyph, figureOf(heading)));
    const rest = this.unread.all().filter((mark) => !isHeading(mark));
    for (const mark of rest) if (mayBeClue(mark)) this.unusable.push(markName(grid, mark));
    const aside = rest.filter((mark) => !mayBeClue(mark)).map((mark) => markName(grid, mark));
    if (aside.length > 0) this.warn(`${genre.name} has no use for ${firstFew(aside)}, so that is left out`);
  }
}

/** The clues that a drawing shows. Marks that the genre cannot use are refused by name. */
export function readClues(genre: Genre, grid: Grid, drawing: Drawing, warn: Warn): Fields {
  const reader = new ClueReader(genre, grid, drawing, warn);
  reader.read();
  if (reader.unusable.length === 0) return reader.fields;
  throw new PuzzleError(`${genre.name} cannot use ${firstFew(reader.unusable)}. Is the link of another genre?`);
}
