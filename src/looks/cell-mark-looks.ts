// Marks in cells: shading, figures, numbers and letters.

import { SURFACE } from "../codecs/penpa-drawing.js";
import { entriesOf, GREEN_LINE, shadingTool, sheetCentre, writingTool } from "../codecs/penpa-tools.js";
import { headingOf } from "../drawing/hits.js";
import { moved, type Tiered } from "../drawing/shape.js";
import { text } from "../drawing/text.js";
import { MARKED, UNDECIDED } from "../puzzle/board.js";
import { OFF } from "../puzzle/grid.js";
import { listed } from "../puzzle/listed.js";
import type { NamedMarkLook } from "../puzzle/look.js";
import { figureShapes } from "./figure.js";
import type { MarkLook, MarkSpot } from "./mark-look.js";
import { figuresOf } from "./stock-figures.js";
import { CELL_TEXT_SIZE } from "./text-looks.js";

/** A press this near to the middle of a cell means no side of it. */
const MIDDLE = 0.12;

export const shadeLook: MarkLook = {
  role: "shade",
  draw: () => [],
  // Among lines, nothing is ever written on a shaded cell, so it can be as dark as they are.
  fill: ({ page }) => (page.hasMarks("line") ? "mark" : "shade"),
  help: "Click or drag to shade; the right button marks a cell empty.",
  penpa({ puzzle }, layer) {
    if (layer.place !== "cell") return [];
    const tool = shadingTool(puzzle, layer);
    // Where clues are for the solver to shade or leave, Penpa+'s usual dark gray would hide them.
    const shadesClues = puzzle.genre.clues.some(({ kind }) => kind.look.drawEmpty !== undefined);
    return [shadesClues ? { ...tool, mode: ["surface", "", SURFACE.gray] } : tool];
  },
};

export function figureMarkLook({ figures }: Extract<NamedMarkLook, { kind: "figure" }>): MarkLook {
  const pictures = figuresOf(figures);
  const byDirection = new Map([...pictures].flatMap(([token, { lies }]) => (lies ? [[lies, token] as const] : [])));
  return {
    draw({ page, layer, site, token, centre, paint }) {
      const [figure, clue] = [pictures.get(token), page.clueAt(layer.place, site)];
      return figure === undefined || (clue && page.figureOf(clue) === figure)
        ? []
        : figureShapes(figure, centre, paint);
    },
    sign: (token) => pictures.get(token)?.sign ?? (token === MARKED ? "●" : token),
    help:
      byDirection.size > 0
        ? "Click where a mark is to lie, or in the middle of a cell to go through them all; the right button marks it empty."
        : "Click a cell to go through its marks; the right button marks it empty.",
    drag({ start, button, siteAt, paint, pen }, layer) {
      const middle = { x: Math.floor(start.x) + 0.5, y: Math.floor(start.y) + 0.5 };
      const isAimed =
        byDirection.size > 0 && button !== "other" && Math.hypot(start.x - middle.x, start.y - middle.y) > MIDDLE;
      const site = isAimed ? siteAt(layer, start) : OFF;
      if (site === OFF || pen.isGiven(layer, site)) return undefined;
      paint(layer, site, byDirection.get(headingOf(middle, start, [...byDirection.keys()])) ?? UNDECIDED);
      return () => true;
    },
    penpa({ puzzle }, layer) {
      if (layer.place !== "cell") return [];
      const placed = [...pictures.values()].map(({ penpaTool }) => penpaTool);
      if (placed[0] !== undefined && !placed.includes(undefined)) {
        const entries = entriesOf(layer, (token, site) => ({
          at: [sheetCentre(puzzle, site)],
          value: pictures.get(token)?.penpaTool?.[2],
        }));
        return [{ mode: ["combi", placed[0][0], GREEN_LINE], list: "symbol", check: placed[0][1], entries }];
      }
      if (pictures.has(MARKED)) return [shadingTool(puzzle, layer)];
      const legend = [...pictures]
        .filter(([token, { name }]) => token !== name)
        .map(([token, { name }]) => `${token} for each ${name}`);
      return [{ ...writingTool(puzzle, layer), ...(legend.length > 0 && { note: `Write ${listed(legend)}.` }) }];
    },
  };
}

/** A mark as its text, unless a clue shows it already. */
export function drawWritten({ page, layer, site, token, box, centre, paint }: MarkSpot): Tiered[] {
  const clue = page.clueAt(layer.place, site);
  if (token === MARKED || clue?.token === token) return [];
  // Beside a clue that hides it, such as a ?, the value goes into the corner.
  if (clue !== undefined) return [text(moved(centre, 0.27, 0.26), token, 0.32, { fill: paint, within: 0.3 })];
  return [text(centre, token, CELL_TEXT_SIZE, { fill: paint, within: page.textRoom(layer.place, site) * box.width })];
}

export const letterMarkLook: MarkLook = {
  role: "text",
  entry: "type",
  help: "Choose a cell, or several with Shift, and type. The buttons switch to centre or corner notes.",
  penpa({ puzzle }, layer) {
    const writing = writingTool(puzzle, layer);
    if (!layer.tokens(puzzle).includes(MARKED)) return [writing];
    return [{ ...writing, note: "Shade every filled cell, with a number or without." }, shadingTool(puzzle, layer)];
  },
};

export const numberMarkLook: MarkLook = {
  ...letterMarkLook,
  // A layer that can shade a cell without a number has its numbers on shaded cells too.
  fill: ({ board: { puzzle }, layer, token }) =>
    token === MARKED || puzzle.once(layer.look, () => layer.tokens(puzzle).includes(MARKED)) ? "shade" : undefined,
  help: "Choose a cell, or several with Shift, and type. Ctrl+digit makes a centre note, and Shift+digit a corner note.",
};
