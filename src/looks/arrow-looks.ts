import { type Glyph, text as penpaText, TEXT_MODE } from "../codecs/penpa-drawing.js";
import { arrowSymbol, directionsOf, NUMBER_ARROWS } from "../codecs/penpa-glyphs.js";
import { centredArrow } from "../drawing/arrow.js";
import { type Drawn, moved } from "../drawing/shape.js";
import { text } from "../drawing/text.js";
import { COMPASS, type Direction, directionOf, ORTHOGONAL, range } from "../puzzle/grid.js";
import { HIDDEN } from "../puzzle/kinds.js";
import { withDirectionsTurned } from "../puzzle/motion.js";
import type { ClueLook, ClueSpot } from "./clue-look.js";
import { CELL_TEXT_WIDTH } from "./text-looks.js";

const ARROW_SIGNS: Readonly<Record<string, string>> = {
  n: "↑⇑⇧⬆▲△^",
  e: "→⇒⇨➡▶▷>",
  s: "↓⇓⇩⬇▼▽v",
  w: "←⇐⇦⬅◀◁<",
  ne: "↗",
  se: "↘",
  sw: "↙",
  nw: "↖",
};

/** A text with its arrow signs spelt as directions. */
export function withDirections(text: string): string {
  const named = (sign: string): string =>
    Object.keys(ARROW_SIGNS).find((name) => ARROW_SIGNS[name].includes(sign)) ?? sign;
  return Array.from(text.replaceAll("\ufe0f", ""), named).join("");
}

/** An arrow in a terminal. */
export function arrowSign(direction: string): string {
  return ARROW_SIGNS[direction]?.[0] ?? direction;
}

/** The first arrow among Penpa+'s glyphs, and where it points. */
export function arrowAmong(glyphs: readonly Glyph[]): [Glyph | undefined, Direction[]] {
  const found = glyphs.find((glyph) => directionsOf(glyph).length > 0);
  return [found, found === undefined ? [] : directionsOf(found)];
}

export const arrowLook: ClueLook = {
  draw: ({ token, centre, paint }) =>
    centredArrow(centre, directionOf(token) ?? "n", 0.72, { paint, weight: 0.075, head: 0.28 }),
  moved: withDirectionsTurned,
  candidates: () => COMPASS,
  respell: (typed) => [withDirections(typed)],
  typing: { aim: (_, way) => way },
  penpa: {
    glyphs: ({ token }) => [arrowSymbol("arrow_N_B", directionOf(token) ?? "n")],
    read({ glyphs, take }) {
      const [found, directions] = arrowAmong(glyphs);
      return found && take(directions.join(), found);
    },
  },
};

function drawArrowNumber({ token, centre, paint }: ClueSpot): Drawn[] {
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

export const arrowNumberLook: ClueLook = {
  draw: drawArrowNumber,
  moved: withDirectionsTurned,
  candidates: ({ grid }) =>
    range(Math.ceil(Math.max(grid.width, grid.height) / 2)).flatMap((count) => ORTHOGONAL.map((way) => count + way)),
  respell: (typed) => [withDirections(typed.replace(/\s/g, "").replace(/^([^\d?]+)([\d?]+)$/, "$2$1"))],
  typing: {
    joinsDigits: true,
    aim: (held, way) => (/^\d+/.exec(held)?.[0] ?? HIDDEN) + way,
    complete: (typed, held) => typed + (/[nesw]$/.exec(held)?.[0] ?? "n"),
  },
  penpa: {
    hiddenIsBlocked: true,
    glyphs: ({ token }) => [
      penpaText(`${token.slice(0, -1)}_${NUMBER_ARROWS.indexOf(directionOf(token.slice(-1)) ?? "n")}`, TEXT_MODE.arrow),
    ],
    read({ glyphs, take }) {
      const written = glyphs.find((glyph) => glyph.kind === "text");
      if (written === undefined) return undefined;
      const [count, way] = written.mode === TEXT_MODE.arrow ? written.text.split("_") : [written.text];
      if (way !== undefined) return take(`${count || HIDDEN}${NUMBER_ARROWS[Number(way)]}`, written);
      const [found, directions] = arrowAmong(glyphs);
      return take(count + directions.join(""), written, found);
    },
  },
};
