import { cornerText } from "../codecs/penpa-drawing.js";
import { moved, rect } from "../drawing/shape.js";
import { extentOf, text } from "../drawing/text.js";
import { range } from "../puzzle/grid.js";
import type { ClueLook } from "./clue-look.js";

const SIZE = 0.25;

/** The total of a cage, in the corner of a cell that may also hold a given. `printed` turns a token into its text. */
export function cageTotalLook(printed: (token: string) => string = String): ClueLook {
  return {
    leavesRoom: true,
    draw({ token, box, paint }) {
      const label = text(moved(box, 0.09, 0.17), printed(token), SIZE, {
        fill: paint,
        bold: true,
        fromLeft: true,
        within: 0.82,
      });
      // The paper keeps a dashed outline out of the number.
      const { x, y, width, height } = extentOf(label);
      return [{ ...rect({ x: x - 0.02, y, width: width + 0.05, height }, { fill: "paper" }), tier: "grid" }, label];
    },
    candidates: ({ grid: { width } }) => range((width * (width + 1)) / 2, 1),
    typing: { tool: "Totals", joinsDigits: true, largest: Infinity },
    penpa: {
      glyphs: ({ token }) => [cornerText(printed(token), "nw")],
      read({ glyphs, take }) {
        const small = glyphs.filter((glyph) => glyph.kind === "corner-text").find(({ corner }) => corner === "nw");
        return small && take(small.text.replaceAll(" ", ""), small);
      },
    },
  };
}
