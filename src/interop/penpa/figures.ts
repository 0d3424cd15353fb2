import { type Glyph, isGray, SURFACE, surface, symbol, text } from "../../codecs/penpa-drawing.js";
import { COMPASS, type Direction } from "../../puzzle/grid.js";
import type { Figure } from "../../puzzle/look.js";

type Test = (glyph: Glyph) => boolean;

function isSymbol(name: RegExp, ...values: number[]): Test {
  return (glyph) =>
    glyph.kind === "symbol" && name.test(glyph.name) && (values.length === 0 || values.includes(Number(glyph.value)));
}

function isText(...texts: string[]): Test {
  return (glyph) => glyph.kind === "text" && texts.includes(glyph.text.toUpperCase());
}

const WHITE = [1, 6, 8, 10, 13];
const BLACK = 2;
const whiteCircle = isSymbol(/^circle_/, ...WHITE);
const blackCircle = isSymbol(/^circle_/, BLACK);
const ring = isSymbol(/^ox_/, 1);
const anyCircle = [isSymbol(/^circle_/), ring];
const cross = [isSymbol(/^ox_/, 4, 7), isSymbol(/^math/, 4), isText("X", "×")];
const plus = [isSymbol(/^math/, 2), isText("+", "＋")];

/** For each figure, how we draw it, and the ways in which setters do. */
const FIGURES: Readonly<Record<Figure, readonly [Glyph, ...Test[]]>> = {
  blocked: [surface(SURFACE.black), isGray, isSymbol(/^square_LL$/, BLACK)],
  gray: [surface(SURFACE.light), isGray],
  cross: [symbol("ox_B", 4), ...cross],
  circle: [symbol("circle_M", 8), ...anyCircle],
  "large-circle": [symbol("circle_L", 1), ...anyCircle],
  dot: [symbol("circle_SS", BLACK), ...anyCircle],
  star: [symbol("star", BLACK), isSymbol(/^star$/), isText("*", "★")],
  tree: [symbol("tents", 1), isSymbol(/^tents$/, 1)],
  tent: [symbol("tents", 2), isSymbol(/^tents$/, 2)],
  mine: [symbol("sun_moon", 4), isSymbol(/^sun_moon$/, 4)],
  goat: [text("G"), isText("G"), whiteCircle],
  wolf: [text("W"), isText("W"), blackCircle],
  plus: [symbol("math", 2), ...plus],
  minus: [symbol("math", 3), isSymbol(/^math/, 3), isText("-", "−", "－")],
  nought: [text("O"), isText("O", "0"), ring, whiteCircle],
  ex: [text("X"), isText("1"), ...cross, blackCircle],
  crossing: [symbol("cross", [1, 1, 1, 1]), isSymbol(/^cross$/), ...plus],
  "path-end": [symbol("circle_M", BLACK), blackCircle],
  "path-body": [symbol("circle_M", 8), whiteCircle],
};

export function glyphOfFigure(figure: Figure): Glyph {
  return FIGURES[figure][0];
}

export function showsFigure(glyph: Glyph, figure: Figure): boolean {
  const [, ...tests] = FIGURES[figure];
  return tests.some((test) => test(glyph));
}

/** The directions of arrow symbols, whose values count from 1. */
export const SYMBOL_ARROWS: readonly Direction[] = [...COMPASS.slice(6), ...COMPASS.slice(0, 6)];
/** The directions of a number's arrow, which its text ends with: `3_0`. */
export const NUMBER_ARROWS: readonly Direction[] = ["n", "w", "e", "s"];
/** The directions of the switches of `arrow_cross`. */
export const CROSS_ARROWS: readonly Direction[] = ["w", "n", "e", "s"];
/** Those of `arrow_fouredge`, which run along a cell's sides: clockwise, and then the other way. */
const EDGE_ARROWS: readonly Direction[] = ["e", "s", "w", "n", "w", "n", "e", "s"];

export const GATE_SYMBOLS = { in: "arrow_B_B", out: "arrow_B_W" };

/** The directions in which a symbol points; none if it is no arrow that we know. */
export function directionsOf(glyph: Glyph): Direction[] {
  if (glyph.kind !== "symbol") return [];
  const { name, value } = glyph;
  if (typeof value === "number")
    return /^arrow_(S|Short|[BN]_[BGW])$/.test(name) ? SYMBOL_ARROWS.slice(value - 1, value) : [];
  const names = name === "arrow_cross" ? CROSS_ARROWS : name.startsWith("arrow_fouredge") ? EDGE_ARROWS : [];
  return value.slice(names.length).includes(1) ? [] : names.filter((_, index) => value[index] === 1);
}
