import { arrow, centredArrow, towards } from "../drawing/arrow.js";
import {
  type Box,
  centreOf,
  circle,
  type Drawn,
  line,
  moved,
  onTier,
  type Paint,
  type Point,
  rect,
  type Shape,
  WEIGHT,
} from "../drawing/shape.js";
import { text } from "../drawing/text.js";
import { Board } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { COMPASS, type Direction, type Side } from "../puzzle/grid.js";
import { segment } from "../puzzle/kinds.js";
import type { ClueLook, Figure } from "../puzzle/look.js";
import type { Place } from "../puzzle/place.js";
import type { Clue, Puzzle } from "../puzzle/puzzle.js";
import { figureShapes, isBackdrop } from "./figures.js";
import { headingShapes } from "./headings.js";
import { hasMarks, isAcross, isSide, type Layout, OUTSIDE_SIZE, pitchOf } from "./layout.js";
import { ringList } from "./ring-list.js";

export const CELL_TEXT_SIZE = 0.66;
const CELL_TEXT_WIDTH = 0.74;
const CIRCLED_TEXT_WIDTH = 0.58;

export function directionOf(token: string): Direction | undefined {
  return COMPASS.find((direction) => direction === token);
}

export function figureOf(look: ClueLook, token: string): Figure | undefined {
  return "figures" in look ? look.figures?.[token] : undefined;
}

/** The share of a site's box that a text may span: less where a circle is printed round it. */
export function textRoom(puzzle: Puzzle, place: Place, site: number): number {
  const circled = puzzle.once(textRoom, () => {
    const inCells = puzzle.clues(puzzle.genre.clues.filter((layer) => layer.place === "cell"));
    const circles = inCells.filter(({ layer, token }) => figureOf(layer.kind.look, token) === "large-circle");
    return new Set(circles.map((clue) => clue.site));
  });
  return place === "cell" && circled.has(site) ? CIRCLED_TEXT_WIDTH : CELL_TEXT_WIDTH;
}

function arrowNumber(token: string, centre: Point, paint: Paint): Drawn[] {
  const [count, direction] = [token.slice(0, -1), directionOf(token.slice(-1)) ?? "n"];
  const style = { paint, weight: 0.05, head: 0.22 };
  const upright = direction === "n" || direction === "s";
  const number = { fill: paint, bold: true, within: upright ? 0.54 : CELL_TEXT_WIDTH };
  return upright
    ? [
        text(moved(centre, -0.12, 0), count, 0.6, number),
        ...centredArrow(moved(centre, 0.28, 0), direction, 0.68, style),
      ]
    : [
        text(moved(centre, 0, 0.13), count, 0.6, number),
        ...centredArrow(moved(centre, 0, -0.28), direction, 0.68, style),
      ];
}

function compass(token: string, centre: Point, paint: Paint): Drawn[] {
  const directions = token.split(",").flatMap((part) => directionOf(part) ?? []);
  const style = { paint, weight: 0.075, head: 0.22 };
  if (directions.length === 0) return figureShapes("star", centre, paint);
  if (directions.length === 1) return centredArrow(centre, directions[0], 0.72, { ...style, head: 0.28 });
  const arrows = directions.flatMap((direction) => arrow(centre, towards(centre, direction, 0.42), style));
  return [circle(centre, style.weight / 2, { fill: paint }), ...arrows];
}

/** The arrow lies where the beam does not: before its entry, or past its exit. */
function gate(token: string, corner: Point, paint: Paint): Drawn[] {
  const [way, heading] = token.split("-");
  const direction = directionOf(heading) ?? "se";
  const [tail, tip] = way === "in" ? [-0.66, -0.08] : [0, 0.66];
  const style = { paint, weight: 0.09, head: 0.3 };
  return [
    ...arrow(towards(corner, direction, tail), towards(corner, direction, tip), style),
    circle(corner, 0.1, { fill: paint }),
  ];
}

/** The numbers keep their reading order, and hug the grid. */
function lineList(parts: readonly string[], box: Box, side: Side, pitch: number, paint: Paint): Drawn[] {
  const across = isAcross(side);
  const spare = side === "top" || side === "left" ? (across ? box.height : box.width) - parts.length * pitch : 0;
  return parts.map((part, index) => {
    const out = spare + (index + 0.5) * pitch;
    const at = across ? moved(box, 0.5, out) : moved(box, out, 0.5);
    return text(at, part, OUTSIDE_SIZE, { fill: paint, bold: true, within: across ? 0.84 : 0.9 });
  });
}

function figureClue(puzzle: Puzzle, figure: Figure, box: Box, paint: Paint): Shape[] {
  // Black would pass for one of the solver's own cells.
  const shown = figure === "blocked" && hasMarks(puzzle, "shade") ? "gray" : figure;
  const tier = isBackdrop(shown) ? "ground" : shown === "large-circle" ? "grid" : "clue";
  return onTier(tier, figureShapes(shown, centreOf(box), paint));
}

/** One clue, set in `box`. Borders and regions are part of the grid's lines instead. */
export function oneClueShapes(puzzle: Puzzle, { layer, site, token }: Clue<unknown>, box: Box, paint: Paint): Shape[] {
  const { look } = layer.kind;
  const centre = centreOf(box);
  const figure = figureOf(look, token);
  if (figure !== undefined) return figureClue(puzzle, figure, box, paint);
  switch (look.kind) {
    case "ring-list":
      return onTier("clue", ringList(token.split(","), centre, paint));
    case "arrow-number":
      return onTier("clue", arrowNumber(token, centre, paint));
    case "compass":
      return onTier("clue", compass(token, centre, paint));
    case "gate":
      return onTier("clue", gate(token, centre, paint));
    case "region":
    case "border":
      return [];
    default: {
      if (isSide(layer.place)) {
        return onTier("clue", lineList(token.split(","), box, layer.place, pitchOf(puzzle, layer), paint));
      }
      const label = text(centre, token, CELL_TEXT_SIZE * box.height, {
        fill: paint,
        bold: true,
        within: textRoom(puzzle, layer.place, site) * box.width,
      });
      // On an edge or a corner, a disc keeps the grid's lines out of the text.
      if (box.width < 1) return onTier("clue", [circle(centre, box.width / 2, { fill: "paper" }), label]);
      const backdrop = look.kind === "number" ? look.backdrop : undefined;
      const tint = backdrop === undefined ? [] : [rect(box, { fill: backdrop === "gray" ? "gray" : "shade" })];
      return [...onTier("ground", tint), ...onTier("clue", [label])];
    }
  }
}

function segments(puzzle: Puzzle, layer: ClueLayer): Drawn[] {
  return puzzle.clues(layer).flatMap(({ token }) => {
    const ends = segment.read(token);
    if (ends === undefined) return [];
    const [x1, y1, x2, y2] = ends;
    return line(
      [
        { x: x1, y: y1 },
        { x: x2, y: y2 },
      ],
      { stroke: "ink", weight: WEIGHT.figure },
    );
  });
}

/** A cell that a clue gives as shaded is printed shaded. */
function givenShading(puzzle: Puzzle, layout: Layout): Drawn[] {
  const layers = puzzle.genre.answer.layers.filter(({ look }) => look.kind === "shade");
  return layers.flatMap((layer) => {
    const given = Board.start(puzzle).marked(layer);
    return layout.marks[layer.name].filter((_, site) => given[site]).map((box) => rect(box, { fill: "shade" }));
  });
}

/** The clues in and round the grid. */
export function clueShapes(puzzle: Puzzle, layout: Layout): Shape[] {
  const shapes = puzzle.genre.clues.flatMap((layer) => {
    if (layer.kind.look.kind === "segments") return onTier("clue", segments(puzzle, layer));
    if (layer.place === "whole") return [];
    return puzzle
      .clues(layer)
      .flatMap((clue) => oneClueShapes(puzzle, clue, layout.clues[layer.field][clue.site], "ink"));
  });
  return [
    ...onTier("ground", givenShading(puzzle, layout)),
    ...shapes,
    ...onTier("clue", headingShapes(puzzle, layout)),
  ];
}
