import { cornerText, symbol, TEXT_STYLE } from "../../../codecs/penpa-drawing.js";
import { line, moved, rect, type Tiered, WEIGHT } from "../../../drawing/shape.js";
import { text } from "../../../drawing/text.js";
import type { ClueLook, ClueSpot } from "../../../looks/clue-look.js";
import { type Figure, showsFigure } from "../../../looks/figure.js";
import { blocked } from "../../../looks/stock-figures.js";
import type { DeclaredClueLook } from "../../../puzzle/look.js";
import { turnedStep } from "../../../puzzle/motion.js";

/** It parts a clue's token into the sum down and the sum across. */
export const DIAGONAL = "\\";

/** For each half of a token, its corner in Penpa+, and how far right of the cell's middle and above it we print it. */
const HALVES = [
  { corner: "sw", shift: -0.2 },
  { corner: "ne", shift: 0.2 },
] as const;

/** What the first key of a clue shows, until more are typed. */
const BEGINNINGS: Readonly<Record<string, string>> = { "\\": "\\?", "/": "\\?", "?": "?\\" };

const blackCell: Figure = {
  ...blocked,
  name: "black cell",
  penpa: symbol("kakuro", 2),
  penpaAlike: [{ symbol: /^kakuro$/ }, ...(blocked.penpaAlike ?? [])],
};

function drawSums({ token, box, centre, paint }: ClueSpot): Tiered[] {
  const sums = token.split(DIAGONAL).flatMap((sum, half) => {
    const { shift } = HALVES[half];
    const at = moved(centre, shift, -1.2 * shift);
    return sum === "" ? [] : text(at, sum, 0.39, { fill: "paper", bold: true, within: 0.46 });
  });
  const diagonal = line([moved(centre, -0.45, -0.45), moved(centre, 0.45, 0.45)], {
    stroke: "paper",
    weight: WEIGHT.fine,
  });
  return [{ ...rect(box, { fill: paint }), tier: "ground" }, diagonal, ...sums];
}

export const sumsLook: ClueLook = {
  draw: drawSums,
  // Sums stand above and left of their runs, and only a transposition keeps them there.
  turns: ["transpose"],
  moved: (token, motion) =>
    turnedStep(motion, { x: 1, y: 0 }).x === 0 ? token.split(DIAGONAL).reverse().join(DIAGONAL) : token,
  // Japanese fonts show a backslash as a yen sign, and a dash may stand for no sum.
  respell: (typed) => [typed.replace(/\s*[\\＼¥]+\s*/, DIAGONAL).replace(/^[-.]|[-.]$/g, "")],
  typing: {
    help: "A black cell's clue is its sum down, then \\ or /, then its sum across; leave out a sum that it lacks.",
    keys: DIAGONAL,
    joinsDigits: true,
    largest: 45,
    complete: (typed) => BEGINNINGS[typed] ?? typed.replace("/", DIAGONAL),
  },
  penpa: {
    glyphs: ({ token }) => [
      symbol("kakuro", 1),
      ...token
        .split(DIAGONAL)
        .flatMap((sum, half) => (sum === "" ? [] : cornerText(sum, HALVES[half].corner, TEXT_STYLE.white))),
    ],
    read({ glyphs, take }) {
      const small = glyphs.filter((glyph) => glyph.kind === "corner-text");
      const sums = HALVES.map(({ corner }) => small.find((glyph) => glyph.corner === corner));
      const cell = glyphs.find((glyph) => showsFigure(glyph, blackCell));
      return cell && take(sums.map((sum) => sum?.text ?? "").join(DIAGONAL), cell, ...sums);
    },
  },
};

export const blankLook: DeclaredClueLook = {
  kind: "figure",
  figures: { "#": blackCell },
  respell: (typed) => [typed.replace(/^[-.]?\\[-.]?$/, "#")],
};
