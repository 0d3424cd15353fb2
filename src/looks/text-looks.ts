// Clues that are written: numbers and lists of numbers.

import { cornerText, text as penpaText, SURFACE, surface, TEXT_MODE, TEXT_STYLE } from "../codecs/penpa-drawing.js";
import { type Box, circle, type Drawn, moved, onTier, type Paint, rect } from "../drawing/shape.js";
import { extentOf, text } from "../drawing/text.js";
import { isAcross, isSide, range, type Side } from "../puzzle/grid.js";
import { HIDDEN, NOTHING, readNumber } from "../puzzle/kinds.js";
import { isLink } from "../puzzle/lattice.js";
import type { NamedClueLook } from "../puzzle/look.js";
import { turnedStep } from "../puzzle/motion.js";
import type { ClueLook, ClueSpot, PenpaSpot } from "./clue-look.js";
import { type Figure, figureShapes, showsFigure } from "./figure.js";
import { figureOf } from "./stock-figures.js";

export const CELL_TEXT_SIZE = 0.66;
export const CELL_TEXT_WIDTH = 0.74;
export const OUTSIDE_SIZE = 0.58;
/** The size of a figure with a number on a corner or an edge. */
const BETWEEN_CELLS = 0.8;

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

/** A clue as its text. */
export function drawToken({ page, clue: { layer, site }, token, box, centre, paint }: ClueSpot): Drawn[] {
  if (isSide(layer.place)) return lineList(token.split(","), box, layer.place, page.pitchOf(layer), paint);
  const within = page.textRoom(layer.place, site) * box.width;
  const label = text(centre, token, CELL_TEXT_SIZE * box.height, { fill: paint, bold: true, within });
  // On an edge or a corner, a disc keeps the grid's lines out of the text.
  return box.width < 1 ? [circle(centre, box.width / 2, { fill: "paper" }), label] : [label];
}

/** A clue from its text in Penpa+. Several digits in the manner of a Tapa clue are no number. */
export function readWritten({ glyphs, take }: PenpaSpot): string | undefined {
  const written = glyphs.find((glyph) => glyph.kind === "text");
  if (written === undefined || (written.mode === TEXT_MODE.ring && written.text.length > 1)) return undefined;
  return take(written.text, written);
}

const plainNumber: ClueLook = {
  isTight: true,
  typing: { joinsDigits: true },
  candidates({ grid }, { place, span }, marks) {
    const side = Math.max(grid.width, grid.height);
    return [...range(place === "cell" && !span ? 2 * side : (side * (side + 1)) / 2, 1), 0, ...marks];
  },
};

const WRITTEN_ON: Partial<Record<Paint, Paint>> = { ink: "paper", black: "white", white: "black" };

/** Unlike a blocked cell, it stays black among shaded cells, as its number sets it apart. */
function numberOn(figure: Figure): ClueLook {
  const { fill = "paper" } = figure.parts[0];
  const isDark = fill === "ink" || fill === "black";
  const behind = figure.penpa === undefined ? [] : [figure.penpa];
  const isRound = "circle" in figure.parts[0];
  const [size, within] = isRound ? [0.54, 0.54] : [CELL_TEXT_SIZE, CELL_TEXT_WIDTH];
  return {
    ...plainNumber,
    isTight: false,
    draw({ clue, token, centre, paint }) {
      const scale = clue.layer.place === "corner" || isLink(clue.layer.place) ? BETWEEN_CELLS : 1;
      const shapes = onTier(figure.tier === "ground" ? "ground" : "clue", figureShapes(figure, centre, paint, scale));
      const style = { fill: WRITTEN_ON[fill] ?? paint, bold: true, within: within * scale } as const;
      return token === HIDDEN ? shapes : [...shapes, text(centre, token, size * scale, style)];
    },
    respell: (typed) => ((isRound ? /^[o○◯]$/i : /^[#■]$/).test(typed) ? [HIDDEN] : []),
    candidates: (...site) => [...(plainNumber.candidates?.(...site) ?? []), HIDDEN],
    typing: { joinsDigits: true, help: `A ? is a bare ${figure.name}.` },
    penpa: {
      glyphs: ({ token }) =>
        token === HIDDEN && behind.length > 0
          ? behind
          : [...behind, penpaText(token, TEXT_MODE.normal, isDark ? TEXT_STYLE.white : TEXT_STYLE.black)],
      read({ glyphs, take }) {
        const written = glyphs.find((glyph) => glyph.kind === "text");
        const shown = glyphs.find((glyph) => glyph !== written && showsFigure(glyph, figure));
        return written || shown ? take(written?.text ?? HIDDEN, written, shown) : undefined;
      },
    },
  };
}

const cornerNumber: ClueLook = {
  ...plainNumber,
  leavesRoom: true,
  penpa: {
    glyphs: ({ token }) => [cornerText(token, "nw")],
    // Setters write it in a corner, or at full size.
    read(spot) {
      const small = spot.glyphs.find((glyph) => glyph.kind === "corner-text");
      return small === undefined ? readWritten(spot) : spot.take(small.text, small);
    },
  },
};

/** As large as leaves the middle of its cell to a line or a dot. Shading shows round it. */
export const regionNumberLook: ClueLook = {
  ...cornerNumber,
  draw: ({ token, box, paint }) => [
    text(moved(box, 0.12, 0.27), token, 0.42, { fill: paint, bold: true, fromLeft: true, within: 0.76 }),
  ],
};

const smallNumber: ClueLook = {
  ...cornerNumber,
  draw({ token, box, paint }) {
    const label = text(moved(box, 0.1, 0.23), token, 0.3, { fill: paint, bold: true, fromLeft: true, within: 0.8 });
    // The paper keeps a cage's outline out of the number.
    return [{ ...rect(extentOf(label), { fill: "paper" }), tier: "grid" }, label];
  },
};

export function numberLook({ backdrop, on, small }: Extract<NamedClueLook, { kind: "number" }>): ClueLook {
  if (on !== undefined) return numberOn(figureOf(on));
  if (small) return smallNumber;
  if (backdrop === undefined) return plainNumber;
  const [fill, colour] = backdrop === "gray" ? (["gray", SURFACE.light] as const) : (["shade", SURFACE.gray] as const);
  return {
    ...plainNumber,
    draw: (spot) => [
      ...(spot.clue.layer.place === "cell" ? onTier("ground", [rect(spot.box, { fill })]) : []),
      ...drawToken(spot),
    ],
    penpa: { glyphs: ({ token }) => [penpaText(token), surface(colour)] },
  };
}

/** What a line of a solution adds up to: its runs by length, or by sum where they hold numbers. */
function runsOf(tokens: readonly string[]): number[] {
  const runs = [0];
  for (const token of tokens) {
    if (token === NOTHING) runs.push(0);
    else runs[runs.length - 1] += readNumber(token) ?? 1;
  }
  return runs.filter((run) => run > 0);
}

export const lineListLook: ClueLook = {
  isTight: true,
  parts: "stacked",
  typing: { joinsDigits: true, parts: "comma" },
  respell: (typed) => [typed.replace(/[\s,;/、]+/g, ",")],
  candidates(_, { place }, marks) {
    const runs = runsOf(place === "top" || place === "left" ? marks : marks.toReversed());
    return marks.length > 0 ? [String(runs.toSorted((a, b) => a - b)), String(runs)] : [];
  },
  moved(token, motion, { place }) {
    if (!isSide(place)) return token;
    const along = turnedStep(motion, isAcross(place) ? { x: 0, y: 1 } : { x: 1, y: 0 });
    return along.x + along.y > 0 ? token : token.split(",").reverse().join();
  },
};
