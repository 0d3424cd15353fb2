// Finds the clues of each layer among a drawing's marks, by the layer's look.

import { isInside, type Point, pointOf, TEXT_MODE } from "../../codecs/penpa-drawing.js";
import { tidyToken } from "../../format/tokens.js";
import { showsFigure } from "../../looks/figure.js";
import { clueLookOf } from "../../looks/look-of.js";
import { figureOf } from "../../looks/stock-figures.js";
import { readWritten } from "../../looks/text-looks.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import type { Genre } from "../../puzzle/genre.js";
import { type Grid, range, type Side } from "../../puzzle/grid.js";
import { HIDDEN, NOTHING } from "../../puzzle/kinds.js";
import { siteCount } from "../../puzzle/place.js";
import type { Warn } from "../losses.js";
import { depthOf } from "./draw-clues.js";
import type { Unread } from "./unread.js";

const OPPOSITE: Readonly<Record<Side, Side>> = { top: "bottom", bottom: "top", left: "right", right: "left" };

/** The token of one layer at a point. The marks that show it are taken. */
export function takeToken(unread: Unread, grid: Grid, layer: ClueLayer, at: Point): string | undefined {
  const read = clueLookOf(layer).penpa?.read ?? readWritten;
  return read({
    grid,
    at,
    glyphs: unread.at(at),
    take(text, ...glyphs) {
      const token = tidyToken([layer], text);
      if (token === undefined || token === NOTHING) return undefined;
      for (const glyph of glyphs) unread.take(at, (other) => other === glyph);
      return token;
    },
  });
}

/** The side and depth at which a layer's row of clues is drawn. */
function rowOf(unread: Unread, genre: Genre, grid: Grid, layer: ClueLayer, warn: Warn): [Side, number] {
  const side = layer.place as Side;
  const { heading } = layer;
  const hasText = (place: Side): boolean =>
    range(siteCount(grid, layer)).some((site) => unread.textAt(pointOf(grid, { ...layer, place }, site)) !== undefined);
  const mayCross = !genre.clues.some(({ place }) => place === OPPOSITE[side]) && hasText(OPPOSITE[side]);
  if (heading === undefined)
    return mayCross && !hasText(side) ? [OPPOSITE[side], 0] : [side, depthOf(genre.clues, layer)];
  const sign = unread
    .all()
    .find(
      ({ at: [x, y], glyph }) =>
        !isInside(grid, [x, 0]) && !isInside(grid, [0, y]) && showsFigure(glyph, figureOf(heading)),
    );
  if (sign !== undefined) {
    const [across, length] = side === "top" || side === "bottom" ? [sign.at[1], grid.height] : [sign.at[0], grid.width];
    const near = side === "top" || side === "left" ? side : OPPOSITE[side];
    return across < 0 ? [near, -across >> 1] : [OPPOSITE[near], (across >> 1) - length];
  }
  const depth = depthOf(genre.clues, layer);
  const crosses = mayCross || (depth > 0 && hasText(side) && !unread.all().some(({ at }) => Math.min(...at) < -1));
  const row: [Side, number] = crosses ? [depth === 0 ? OPPOSITE[side] : side, 0] : [side, depth];
  warn(
    `no sign heads the counts, so "${layer.field}" is read from the ${crosses ? "" : depth === 0 ? "inner " : "outer "}${row[0]} side`,
  );
  return row;
}

export function takeSide(unread: Unread, genre: Genre, grid: Grid, layer: ClueLayer, warn: Warn): string[] {
  const [place, depth] = rowOf(unread, genre, grid, layer, warn);
  return range(siteCount(grid, layer)).map((site) => {
    const point = (further: number): Point => pointOf(grid, { ...layer, place }, site, depth + further);
    if (clueLookOf(layer).parts !== "stacked") {
      const token = takeToken(unread, grid, layer, point(0));
      // Setters write ? for a line that has no clue.
      if (token === undefined && unread.textAt(point(0)) === HIDDEN) unread.takeText(point(0));
      return token ?? NOTHING;
    }
    const parts: string[] = [];
    for (let part = unread.textAt(point(0)); part !== undefined; part = unread.textAt(point(parts.length))) {
      if (tidyToken([layer], part) === undefined) break;
      parts.push(part);
    }
    const token = tidyToken([layer], (place === "top" || place === "left" ? parts.toReversed() : parts).join(","));
    if (token !== undefined) for (const further of parts.keys()) unread.takeText(point(further));
    return token ?? NOTHING;
  });
}

/** A field of the whole puzzle, from text outside the grid: after its name, or wherever nothing else could be meant. */
export function takeCaption(unread: Unread, grid: Grid, layer: ClueLayer): string[] {
  const tokens: string[] = [];
  for (const { at, glyph } of unread.all()) {
    if (glyph.kind !== "text" || isInside(grid, at)) continue;
    const [, name, rest] = /^(?:([\w-]{1,40}) ?[:=])?(.*)/s.exec(glyph.text) ?? [];
    const isMeant =
      name === undefined
        ? clueLookOf(layer).penpa?.isCaption?.(rest) || (tokens.length > 0 && glyph.mode === TEXT_MODE.long)
        : name.toLowerCase() === layer.field;
    const parts = rest
      .replace(/ ([-–~]) /, "$1")
      .split(/[\s,()[\]{}]+/)
      .filter(Boolean)
      .map((part) => tidyToken([layer], part));
    if (!isMeant || parts.includes(undefined)) continue;
    for (const part of parts) if (part !== undefined) tokens.push(part);
    unread.takeText(at);
  }
  return tokens;
}

/** A list from its pictures outside the grid. */
export function takePieces(unread: Unread, grid: Grid, layer: ClueLayer): string[] {
  const outside = unread.all().filter(({ at }) => !isInside(grid, at));
  return (clueLookOf(layer).penpa?.pieces?.read(outside) ?? []).flatMap(({ token, marks }) => {
    const clean = tidyToken([layer], token);
    if (clean !== undefined) for (const { at, glyph } of marks) unread.take(at, (other) => other === glyph);
    return clean ?? [];
  });
}
