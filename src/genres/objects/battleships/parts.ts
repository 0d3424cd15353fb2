// The parts of a ship: their tokens, names and shapes.

import { symbol, text } from "../../../codecs/penpa-drawing.js";
import { CROSSES } from "../../../codecs/penpa-glyphs.js";
import type { Figure } from "../../../looks/figure.js";
import { type Direction, type Grid, ORTHOGONAL, opposite } from "../../../puzzle/grid.js";
import { HIDDEN } from "../../../puzzle/kinds.js";

export const WATER = "x";
export const MIDDLE = "+";
export const WHOLE_SHIP = "o";

/** An end's token is the direction in which it points. */
export const PART_NAMES: Readonly<Record<string, string>> = {
  n: "the top end of a ship",
  e: "the right end of a ship",
  s: "the bottom end of a ship",
  w: "the left end of a ship",
  [MIDDLE]: "a middle part of a ship",
  [WHOLE_SHIP]: "a ship of one cell",
};

/** Penpa+'s number for each of its `battleship` symbols, from 1. */
export const PENPA_PARTS = [WHOLE_SHIP, MIDDLE, "w", "n", "e", "s", WATER];

/** Half a ship's width, in hundredths of a cell. */
export const HALF_BEAM = 37;

/** The sides on which the ship at a cell goes on. */
export function sidesAfloat(grid: Grid, afloat: readonly boolean[], cell: number): Direction[] {
  return ORTHOGONAL.filter((way) => afloat[grid.step(cell, way)]);
}

/** The token of the part that a ship's cell is. A bend has none. */
export function partAt(grid: Grid, afloat: readonly boolean[], cell: number): string | undefined {
  const goesOn = sidesAfloat(grid, afloat, cell);
  if (goesOn.length < 2) return goesOn.length === 0 ? WHOLE_SHIP : opposite(goesOn[0]);
  return goesOn.length === 2 && goesOn[0] === opposite(goesOn[1]) ? MIDDLE : undefined;
}

/** The outline of a part. A corner is round where the ship ends on both its sides. */
export function partPath(ends: readonly Direction[]): string {
  const corners = [
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ];
  const at = (x: number, y: number): string => `${x * HALF_BEAM} ${y * HALF_BEAM}`;
  const steps = corners.map(([x, y], side) => {
    const next = side % 2 === 0 ? at(x, 0) : at(0, y);
    const isRound = ends.includes(ORTHOGONAL[side]) && ends.includes(ORTHOGONAL[(side + 1) % 4]);
    return isRound ? `A${at(1, 1)} 0 0 1 ${next}` : `L${at(x, y)} ${next}`;
  });
  return `M${at(0, -1)}${steps.join("")}Z`;
}

function inPenpa(token: string): Pick<Figure, "penpa" | "penpaAlike"> {
  const value = PENPA_PARTS.indexOf(token) + 1;
  return { penpa: symbol("battleship_B", value), penpaAlike: [{ symbol: /^battleship_[BGW]$/, values: [value] }] };
}

function partFigure(token: string, name: string, ends: readonly Direction[]): [string, Figure] {
  return [token, { name, parts: [{ path: partPath(ends), fill: "ink" }], ...inPenpa(token) }];
}

const WAVE = "M-30 0q7.5-10 15 0t15 0 15 0 15 0";

export const PART_FIGURES: Readonly<Record<string, Figure>> = {
  ...Object.fromEntries([
    ...ORTHOGONAL.map((way, side) => {
      const ends = ORTHOGONAL.filter((other) => other !== opposite(way));
      return partFigure(way, `${["top", "right", "bottom", "left"][side]} end`, ends);
    }),
    partFigure(MIDDLE, "middle part", []),
    partFigure(WHOLE_SHIP, "one-cell ship", ORTHOGONAL),
  ]),
  [HIDDEN]: {
    name: "any part",
    parts: [{ path: "M0-35 35 0 0 35-35 0Z", fill: "ink" }],
    penpa: text(HIDDEN),
    penpaAlike: [{ texts: [HIDDEN] }],
  },
  [WATER]: {
    name: "water",
    parts: [-18, 0, 18].map((y) => ({ path: WAVE, at: [0, y], stroke: "ink", weight: 4.5 })),
    penpa: inPenpa(WATER).penpa,
    // The symbol after the waves is a dot.
    penpaAlike: [{ symbol: /^battleship_[BGW]$/, values: [7, 8] }, ...CROSSES],
  },
};
