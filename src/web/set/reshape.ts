// Resizing, turning and mirroring. Each is a map of the plane, and every clue goes where its place does.

import type { Point } from "../../drawing/shape.js";
import { aidsOf, clueLookOf, markLookOf } from "../../looks/look-of.js";
import { withoutUsualLabels, withUsualLabels } from "../../looks/usual-labels.js";
import type { ClueLayer } from "../../puzzle/clue-layer.js";
import { counted } from "../../puzzle/counted.js";
import { Grid, isAcross, isSide, OFF, range, type Side } from "../../puzzle/grid.js";
import { type KeyMarks, readCellName } from "../../puzzle/key.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { type Motion, type Turn, turnedStep } from "../../puzzle/motion.js";
import { type Placed, siteCount } from "../../puzzle/place.js";
import { type Clue, Puzzle } from "../../puzzle/puzzle.js";

const OUTWARDS: Readonly<Record<Side, Point>> = {
  top: { x: 0, y: -1 },
  bottom: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** The middle of a site. On a side, only the position along it counts. */
function pointOf(grid: Grid, { place, onGridLines }: Placed, site: number): Point {
  if (place === "corner") return { x: site % (grid.width + 1), y: Math.floor(site / (grid.width + 1)) };
  if (isSide(place)) return { x: site + (onGridLines ? 0 : 0.5), y: site + (onGridLines ? 0 : 0.5) };
  const [first, second] = place === "edge" ? grid.edges[site] : [site, site];
  return { x: (grid.x(first) + grid.x(second) + 1) / 2, y: (grid.y(first) + grid.y(second) + 1) / 2 };
}

function siteAt(grid: Grid, layer: Placed, { x, y }: Point): number {
  const { place } = layer;
  if (place === "corner") return x >= 0 && y >= 0 && x <= grid.width && y <= grid.height ? grid.corner(x, y) : OFF;
  if (isSide(place)) {
    const site = Math.floor(isAcross(place) ? x : y);
    return site >= 0 && site < siteCount(grid, layer) ? site : OFF;
  }
  const cell = grid.at(Math.floor(x), Math.floor(y));
  return place === "edge" ? grid.edgeBetween(grid.at(Math.ceil(x) - 1, Math.ceil(y) - 1), cell) : cell;
}

/** The site that one inside the grid is taken to, or `OFF`. */
export function siteAfter(grid: Grid, motion: Motion, layer: Placed, site: number): number {
  return siteAt(motion.grid, layer, motion.to(pointOf(grid, layer, site)));
}

/** The like layer on the side that an outside clue is taken to, or else on the side opposite. */
function layerAfter(puzzle: Puzzle, motion: Motion, layer: ClueLayer): ClueLayer | undefined {
  if (!isSide(layer.place)) return layer;
  const sort = (each: ClueLayer): string => `${each.field.replace(each.place, "")} ${each.onGridLines ?? false}`;
  const way = turnedStep(motion, OUTWARDS[layer.place]);
  const facing = (sign: number): ClueLayer | undefined =>
    puzzle.genre.clues.find((each) => {
      const out = isSide(each.place) ? OUTWARDS[each.place] : undefined;
      return out?.x === sign * way.x && out?.y === sign * way.y && sort(each) === sort(layer);
    });
  return facing(1) ?? facing(-1);
}

/** The layer and site that a clue's place is taken to, unless it falls off the grid. */
export function placeAfter(
  puzzle: Puzzle,
  motion: Motion,
  from: { layer: ClueLayer; site: number },
): { layer: ClueLayer; site: number } | undefined {
  const layer = layerAfter(puzzle, motion, from.layer);
  if (layer?.place === "whole") return from;
  const site = layer ? siteAt(motion.grid, layer, motion.to(pointOf(puzzle.grid, from.layer, from.site))) : OFF;
  return layer && site !== OFF ? { layer, site } : undefined;
}

function tokenAfter(motion: Motion, { layer, token, cells }: Clue<unknown>): string | undefined {
  const { moved } = clueLookOf(layer);
  const text = moved ? moved(token, motion, layer, cells) : token;
  const value = text === undefined ? undefined : layer.kind.read(text);
  return value === undefined ? undefined : layer.kind.write(value);
}

function keyMarksAfter(motion: Motion, { rows = [], columns = [], dots = [] }: KeyMarks): KeyMarks {
  const { grid } = motion;
  const swaps = turnedStep(motion, OUTWARDS.right).x === 0;
  const lines = (old: readonly number[], place: Side): number[] =>
    old
      .map((line) => siteAt(grid, { place }, motion.to({ x: line - 0.5, y: line - 0.5 })) + 1)
      .filter((line) => line > 0)
      .sort((a, b) => a - b);
  const cells = dots.map((name) => {
    const [x, y] = readCellName(name) ?? [OFF, OFF];
    return siteAt(grid, { place: "cell" }, motion.to({ x: x + 0.5, y: y + 0.5 }));
  });
  const byColumn = new Map(cells.filter((cell) => cell !== OFF).map((cell) => [grid.x(cell), grid.name(cell)]));
  return {
    rows: lines(swaps ? columns : rows, "left"),
    columns: lines(swaps ? rows : columns, "top"),
    dots: [...byColumn.values()],
  };
}

/** The usual boxes may be wider than tall, so they turn with the clues. */
export function movedBy(puzzle: Puzzle, motion: Motion): Puzzle {
  const swapsSides = turnedStep(motion, OUTWARDS.right).x === 0;
  return swapsSides ? withoutUsualLabels(carried(withUsualLabels(puzzle), motion)) : carried(puzzle, motion);
}

function carried(puzzle: Puzzle, motion: Motion): Puzzle {
  const { genre, details } = puzzle;
  const { grid } = motion;
  const fields: Record<string, string[]> = {};
  for (const clue of puzzle.clues(genre.clues)) {
    const layer = layerAfter(puzzle, motion, clue.layer);
    if (layer === undefined) continue;
    const isList = layer.place === "whole";
    fields[layer.field] ??= isList ? [] : range(siteCount(grid, layer)).map(() => NOTHING);
    const token = tokenAfter(motion, clue);
    if (token === undefined) continue;
    if (isList) fields[layer.field].push(token);
    else {
      const place = placeAfter(puzzle, motion, clue);
      if (place) fields[layer.field][place.site] = token;
    }
  }
  return new Puzzle(genre, grid, fields, { ...details, keyMarks: keyMarksAfter(motion, details.keyMarks ?? {}) });
}

function lostKeyMarks({ rows = [], columns = [], dots = [] }: KeyMarks, motion: Motion): string[] {
  const fallsOff = (marks: KeyMarks): boolean => Object.values(keyMarksAfter(motion, marks)).flat().length === 0;
  const kept = keyMarksAfter(motion, { dots }).dots ?? [];
  const lostDots = dots.filter((dot) => !kept.includes(keyMarksAfter(motion, { dots: [dot] }).dots?.[0] ?? ""));
  const why = lostDots.some((dot) => !fallsOff({ dots: [dot] })) ? " (a column can have only one)" : "";
  return [
    ...rows.filter((row) => fallsOff({ rows: [row] })).map((row) => `key row ${row}`),
    ...columns.filter((column) => fallsOff({ columns: [column] })).map((column) => `key column ${column}`),
    ...(lostDots.length > 0 ? [`the key dot${lostDots.length > 1 ? "s" : ""} at ${lostDots.join(", ")}${why}`] : []),
  ];
}

/** In words, the clues and key marks that a motion cannot carry along. */
export function lostBy(puzzle: Puzzle, motion: Motion): string[] {
  const { genre, details } = puzzle;
  const after = movedBy(puzzle, motion);
  const isRegion = (layer: ClueLayer): boolean => layer.place === "cell" && clueLookOf(layer).isStructure === true;
  const fewer = (count: (of: Puzzle) => number, noun: string): string[] =>
    count(puzzle) > count(after) ? [counted(count(puzzle) - count(after), noun)] : [];
  return [
    ...fewer((of) => of.clues(genre.clues.filter((layer) => !isRegion(layer))).length, "clue"),
    ...fewer((of) => new Set(of.clues(genre.clues.filter(isRegion)).map(({ token }) => token)).size, "region"),
    ...lostKeyMarks(details.keyMarks ?? {}, motion),
  ];
}

/** The turns that leave a puzzle the same puzzle, as its looks see it. Columns are not rows. */
export function turnsOf({ genre }: Puzzle): Turn[] {
  const { clues, answer } = genre;
  const limits = [...clues.map(clueLookOf), ...answer.layers.map(markLookOf), ...aidsOf(genre)].map(
    ({ turns }) => turns,
  );
  if (answer.layers.some(({ place }) => place === "column")) limits.push(["mirror", "flip"]);
  const allowed = (["turn", "mirror", "flip", "transpose"] as const).filter((turn) =>
    limits.every((turns) => turns?.includes(turn) ?? true),
  );
  // A turn and a mirror make a transposition.
  return allowed.filter((turn) => turn !== "transpose" || !allowed.includes("turn"));
}

export function turning(puzzle: Puzzle, turn: Turn): Motion {
  const { width, height } = puzzle.grid;
  const motions: Record<Turn, Motion> = {
    turn: { grid: Grid.of(height, width), to: ({ x, y }) => ({ x: height - y, y: x }) },
    mirror: { grid: puzzle.grid, to: ({ x, y }) => ({ x: width - x, y }) },
    flip: { grid: puzzle.grid, to: ({ x, y }) => ({ x, y: height - y }) },
    transpose: { grid: Grid.of(height, width), to: ({ x, y }) => ({ x: y, y: x }) },
  };
  return motions[turn];
}

/** With lines added at one side, or with a negative count taken away there. */
export function resizing(puzzle: Puzzle, side: Side, count: number): Motion {
  const { width, height } = puzzle.grid;
  const [dx, dy] = [side === "left" ? count : 0, side === "top" ? count : 0];
  const grid = isAcross(side) ? Grid.of(width, height + count) : Grid.of(width + count, height);
  return { grid, to: ({ x, y }) => ({ x: x + dx, y: y + dy }) };
}
