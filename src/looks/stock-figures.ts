import { SURFACE, surface, symbol } from "../codecs/penpa-drawing.js";
import { ANY_CIRCLE, BLACK_CIRCLE, CROSSES, RING, WHITE_CIRCLE } from "../codecs/penpa-glyphs.js";
import type { DeclaredFigure, FigureName, Figures } from "../puzzle/look.js";
import type { Figure } from "./figure.js";
import { figureNames } from "./names.js";

const CIRCLES = [ANY_CIRCLE, RING];

/** A cell that takes no part. */
export const blocked: Figure = {
  name: "blocked cell",
  parts: [{ square: 100, fill: "ink" }],
  tier: "ground",
  penpa: surface(SURFACE.black),
  penpaAlike: ["gray", { symbol: /^square_LL$/, values: [2] }],
};

export const gray: Figure = {
  name: "gray cell",
  parts: [{ square: 100, fill: "gray" }],
  tier: "ground",
  textRoom: 0.74,
  penpa: surface(SURFACE.light),
  penpaAlike: ["gray"],
};

/** A cell that is given as empty. */
export const cross: Figure = {
  name: "empty cell",
  parts: [{ path: "M-20-20 20 20M-20 20 20-20", stroke: "ink", weight: 5.5 }],
  penpa: symbol("ox_B", 4),
  penpaAlike: CROSSES,
};

export const star: Figure = {
  name: "star",
  parts: [{ path: "M0-37 9-10 38-10 14 7 23 34 0 17-23 34-14 7-38-10-9-10Z", fill: "ink" }],
  sign: "★",
  penpa: symbol("star", 2),
  penpaAlike: [{ symbol: /^star$/ }, { texts: ["*", "★"] }],
  penpaTool: ["star", "star", "1E"],
};

const STOCK: Partial<Record<FigureName, Figure>> = {
  blocked,
  gray,
  cross,
  star,
  circle: {
    name: "circle",
    parts: [{ circle: 30, stroke: "ink", weight: 5.5 }],
    penpa: symbol("circle_M", 8),
    penpaAlike: CIRCLES,
  },
  "large-circle": {
    name: "circle",
    parts: [{ circle: 41, stroke: "ink" }],
    tier: "grid",
    textRoom: 0.58,
    penpa: symbol("circle_L", 1),
    penpaAlike: CIRCLES,
  },
  "white-circle": {
    name: "white circle",
    parts: [{ circle: 36, fill: "white", stroke: "ink", weight: 5 }],
    tier: "grid",
    sign: "○",
    penpa: symbol("circle_L", 8),
    penpaAlike: [WHITE_CIRCLE, RING],
  },
  "black-circle": {
    name: "black circle",
    parts: [{ circle: 36, fill: "black", stroke: "ink", weight: 5 }],
    tier: "grid",
    sign: "●",
    penpa: symbol("circle_L", 2),
    penpaAlike: [BLACK_CIRCLE],
  },
  dot: {
    name: "dot",
    parts: [{ circle: 14, fill: "ink" }],
    penpa: symbol("circle_SS", 2),
    penpaAlike: CIRCLES,
  },
};

for (const [name, figure] of Object.entries(STOCK)) figureNames.add(name, figure);

export function figureOf(declared: DeclaredFigure): Figure {
  return typeof declared === "string" ? figureNames.get(declared) : declared;
}

export function figuresOf(declared: Figures = {}): ReadonlyMap<string, Figure> {
  return new Map(Object.entries(declared).map(([token, figure]) => [token, figureOf(figure)]));
}
