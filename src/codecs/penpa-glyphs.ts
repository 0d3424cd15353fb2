// Tells what the marks of a Penpa+ drawing show.

import { COMPASS, type Direction } from "../puzzle/grid.js";
import { type Glyph, isGray, symbol } from "./penpa-drawing.js";

/** Any gray cell; one of some texts, in capitals; or a symbol by its name, with any value or one of those listed. */
export type GlyphPattern =
  "gray" | { readonly texts: readonly string[] } | { readonly symbol: RegExp; readonly values?: readonly number[] };

export const ANY_CIRCLE: GlyphPattern = { symbol: /^circle_/ };
export const WHITE_CIRCLE: GlyphPattern = { symbol: /^circle_/, values: [1, 6, 8, 10, 13] };
export const BLACK_CIRCLE: GlyphPattern = { symbol: /^circle_/, values: [2] };
export const RING: GlyphPattern = { symbol: /^ox_/, values: [1] };
export const CROSSES: readonly GlyphPattern[] = [
  { symbol: /^ox_/, values: [4, 7] },
  { symbol: /^math/, values: [4] },
  { texts: ["X", "×"] },
];
export const PLUSES: readonly GlyphPattern[] = [{ symbol: /^math/, values: [2] }, { texts: ["+", "＋"] }];

export function fitsPattern(glyph: Glyph, pattern: GlyphPattern): boolean {
  if (pattern === "gray") return isGray(glyph);
  if ("texts" in pattern) return glyph.kind === "text" && pattern.texts.includes(glyph.text.toUpperCase());
  return (
    glyph.kind === "symbol" &&
    pattern.symbol.test(glyph.name) &&
    (pattern.values?.includes(Number(glyph.value)) ?? true)
  );
}

export function isSameGlyph(first: Glyph, second: Glyph): boolean {
  return Object.entries(second).every(([part, value]) => String(Reflect.get(first, part)) === String(value));
}

/** The directions of arrow symbols, whose values count from 1. */
export const SYMBOL_ARROWS: readonly Direction[] = [...COMPASS.slice(6), ...COMPASS.slice(0, 6)];
/** The directions of a number's arrow, which its text ends with: `3_0`. */
export const NUMBER_ARROWS: readonly Direction[] = ["n", "w", "e", "s"];
/** The directions of the switches of `arrow_cross`. */
export const CROSS_ARROWS: readonly Direction[] = ["w", "n", "e", "s"];
/** Those of `arrow_fouredge`, which run along a cell's sides: clockwise, and then the other way. */
const EDGE_ARROWS: readonly Direction[] = ["e", "s", "w", "n", "w", "n", "e", "s"];

/** The directions in which a symbol points; none if it is no arrow that we know. */
export function directionsOf(glyph: Glyph): Direction[] {
  if (glyph.kind !== "symbol") return [];
  const { name, value } = glyph;
  if (typeof value === "number")
    return /^arrow_(S|Short|[BN]_[BGW])$/.test(name) ? SYMBOL_ARROWS.slice(value - 1, value) : [];
  const names = name === "arrow_cross" ? CROSS_ARROWS : name.startsWith("arrow_fouredge") ? EDGE_ARROWS : [];
  return value.slice(names.length).includes(1) ? [] : names.filter((_, index) => value[index] === 1);
}

export function arrowSymbol(name: string, direction: Direction): Glyph {
  return symbol(name, SYMBOL_ARROWS.indexOf(direction) + 1);
}
