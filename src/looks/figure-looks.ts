// Clues that are pictures.

import { text as penpaText, SURFACE, surface, TEXT_STYLE } from "../codecs/penpa-drawing.js";
import { onTier, type Tiered } from "../drawing/shape.js";
import type { Figures, NamedClueLook } from "../puzzle/look.js";
import type { ClueLook, ClueSpot } from "./clue-look.js";
import { stampTool } from "./editing.js";
import { type Figure, figureShapes, showsFigure } from "./figure.js";
import { blocked, figuresOf, gray } from "./stock-figures.js";
import { drawToken, readWritten } from "./text-looks.js";

function figureClue({ page, centre, paint }: ClueSpot, figure: Figure): Tiered[] {
  // Black would pass for one of the solver's own cells.
  const shown = figure === blocked && page.hasMarks("shade") ? gray : figure;
  return onTier(shown.tier ?? "clue", figureShapes(shown, centre, paint));
}

export function figureLook({ figures }: { readonly figures: Figures }): ClueLook {
  const pictures = figuresOf(figures);
  return {
    pictures,
    draw(spot) {
      const figure = pictures.get(spot.token);
      return figure === undefined ? drawToken(spot) : figureClue(spot, figure);
    },
    candidates: () => [...pictures.keys()].filter((token) => pictures.get(token) !== blocked),
    respell: (typed) => [
      typed.replace(/[○◯]/, "o").replace(/[×✕]/, "x").replace(/[★☆]/, "*"),
      ...[...pictures.keys()].filter((token) => pictures.get(token)?.sign === typed),
    ],
    tools: (layer) =>
      layer.place === "whole" ? [] : [...pictures].map(([token, { name }]) => stampTool(layer, token, name)),
    penpa: {
      glyphs({ token }, page) {
        const figure = pictures.get(token);
        return [
          figure === blocked && page.hasMarks("shade") ? surface(SURFACE.gray) : (figure?.penpa ?? penpaText(token)),
        ];
      },
      read(spot) {
        // Penpa+ can draw a circle as part of a number, which another layer has yet to take.
        const isCircled = spot.glyphs.some(
          (glyph) => glyph.kind === "text" && TEXT_STYLE.circled.includes(glyph.style),
        );
        for (const [token, figure] of pictures) {
          const shown = spot.glyphs.find((glyph) => showsFigure(glyph, figure));
          if (shown || (isCircled && figure.textRoom && "circle" in figure.parts[0])) return spot.take(token, shown);
        }
        return [...pictures.values()].every(({ penpa }) => penpa) ? undefined : readWritten(spot);
      },
    },
  };
}

export function letterLook({ alphabet, figures = {} }: Extract<NamedClueLook, { kind: "letter" }>): ClueLook {
  const { pictures, draw, tools, penpa } = figureLook({ figures });
  return {
    pictures,
    draw,
    tools,
    typing: {},
    candidates: (_puzzle, _layer, marks) => [...marks, ...(alphabet ?? Object.keys(figures))],
    penpa: { read: (spot) => readWritten(spot) ?? penpa?.read?.(spot) },
  };
}
