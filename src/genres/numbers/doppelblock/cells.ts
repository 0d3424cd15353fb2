import { entriesOf, SHADE, sheetCentre, writingTool } from "../../../codecs/penpa-tools.js";
import type { Figure } from "../../../looks/figure.js";
import { blocked } from "../../../looks/stock-figures.js";
import { MARKED, type MarkLayer } from "../../../puzzle/board.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { OFF } from "../../../puzzle/grid.js";
import { figures } from "../../../puzzle/kinds.js";
import type { DeclaredMarkLook } from "../../../puzzle/look.js";
import { aNumber, numberLayer, oneTo } from "../../../rules/fillings.js";
import type { Padding } from "../../../rules/padded-lines.js";

/** Unlike a blocked cell it is part of its row and column. */
const shadedCell: Figure = { ...blocked, name: "shaded cell" };

export const givenShading = inCells(figures({ [MARKED]: shadedCell }));

const numberOrShade: DeclaredMarkLook = {
  kind: "number",
  fill: ({ page, site, token }) => (token === MARKED && !page.clueAt("cell", site) ? "shade" : undefined),
  help: "Choose a cell and type a number, or # to shade it. The right button shades too. Pencil, or Shift, makes small notes.",
  drag({ start, button, siteAt, paint }, layer) {
    if (button !== "other" || siteAt(layer, start) === OFF) return undefined;
    return (point) => {
      paint(layer, siteAt(layer, point), MARKED);
      return true;
    };
  },
  penpa: ({ puzzle }, layer) => [
    { ...writingTool(puzzle, layer), note: "Write the numbers, and shade the other cells." },
    {
      ...SHADE,
      entries: entriesOf(layer, (token, site) => (token === MARKED ? { at: [sheetCentre(puzzle, site)] } : [])),
    },
  ],
};

export const numbers: MarkLayer = {
  ...numberLayer(({ grid }) => [MARKED, ...oneTo(grid.width - 2)]),
  look: numberOrShade,
  describe: (token) => (token === MARKED ? "shaded" : aNumber(token)),
};

export const numberLines: Padding = { layer: numbers, pad: MARKED, one: "number", padCell: "shaded cell" };
