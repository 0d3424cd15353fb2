// Finds the clues of each layer among a drawing's marks, by the layer's look.

import { type Glyph, type Point, pointOf, TEXT_MODE, TEXT_STYLE } from "../../codecs/penpa-drawing.js";
import { cleanToken, tidyToken } from "../../format/tokens.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import type { Genre } from "../../puzzle/genre.js";
import { COMPASS, type Grid, range, type Side, STEP } from "../../puzzle/grid.js";
import { HIDDEN, NOTHING } from "../../puzzle/kinds.js";
import type { Figures } from "../../puzzle/look.js";
import { siteCount } from "../../puzzle/place.js";
import type { Warn } from "../losses.js";
import { depthOf } from "./draw-clues.js";
import { directionsOf, GATE_SYMBOLS, NUMBER_ARROWS, showsFigure } from "./figures.js";
import { isInside, type Unread } from "./unread.js";

const OPPOSITE: Readonly<Record<Side, Side>> = { top: "bottom", bottom: "top", left: "right", right: "left" };

function isArrow(glyph: Glyph): boolean {
  return directionsOf(glyph).length > 0;
}

function takeFigure(unread: Unread, at: Point, figures: Figures = {}): string | undefined {
  // Penpa+ can draw a circle as part of a number, which another layer has yet to take.
  const isCircled = unread.at(at).some((glyph) => glyph.kind === "text" && TEXT_STYLE.circled.includes(glyph.style));
  return Object.keys(figures).find(
    (token) =>
      unread.take(at, (glyph) => showsFigure(glyph, figures[token])) ||
      (isCircled && figures[token] === "large-circle"),
  );
}

/** The token of one layer at a point. The marks that show it are taken. */
export function takeToken(unread: Unread, grid: Grid, layer: ClueLayer, at: Point): string | undefined {
  const { look } = layer.kind;
  const written = unread.at(at).find((glyph) => glyph.kind === "text");
  const arrow = unread.at(at).find(isArrow);
  const directions = arrow === undefined ? [] : directionsOf(arrow);
  const taking = (token: string | undefined, ...glyphs: (Glyph | undefined)[]): string | undefined => {
    if (token !== undefined) for (const glyph of glyphs) unread.take(at, (other) => other === glyph);
    return token;
  };
  switch (look.kind) {
    case "figure":
      return takeFigure(unread, at, look.figures);
    case "compass":
      return arrow && taking(cleanToken([layer], COMPASS.filter((each) => directions.includes(each)).join(",")), arrow);
    case "gate": {
      if (arrow?.kind !== "symbol") return undefined;
      const [dx, dy] = STEP[directions[0]];
      const enters = arrow.name !== GATE_SYMBOLS.out && isInside(grid, [at[0] + dx, at[1] + dy]);
      return taking(
        cleanToken([layer], `${enters || arrow.name === GATE_SYMBOLS.in ? "in" : "out"}-${directions[0]}`),
        arrow,
      );
    }
    case "arrow-number": {
      if (written === undefined) return undefined;
      const [count, way] = written.mode === TEXT_MODE.arrow ? written.text.split("_") : [written.text];
      if (way === undefined) return taking(tidyToken([layer], count + directions.join("")), written, arrow);
      return taking(cleanToken([layer], `${count || HIDDEN}${NUMBER_ARROWS[Number(way)]}`), written);
    }
    default: {
      // Several digits in the manner of a Tapa clue are no number.
      const isList = written?.mode === TEXT_MODE.ring && written.text.length > 1 && look.kind !== "ring-list";
      const token = written === undefined || isList ? undefined : tidyToken([layer], written.text);
      if (token !== undefined && token !== NOTHING) return taking(token, written);
      return look.kind === "letter" ? takeFigure(unread, at, look.figures) : undefined;
    }
  }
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
    .find(({ at: [x, y], glyph }) => !isInside(grid, [x, 0]) && !isInside(grid, [0, y]) && showsFigure(glyph, heading));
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
    if (layer.kind.look.kind !== "line-list") {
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
  const look = layer.kind.look.kind;
  const tokens: string[] = [];
  for (const { at, glyph } of unread.all()) {
    if (glyph.kind !== "text" || isInside(grid, at)) continue;
    const [, name, rest] = /^(?:([\w-]{1,40}) ?[:=])?(.*)/s.exec(glyph.text) ?? [];
    const isMeant =
      name === undefined
        ? look === "words" ||
          (look === "digits" && /\d ?[-–~] ?\d/.test(rest)) ||
          (tokens.length > 0 && glyph.mode === TEXT_MODE.long)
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
