import { dense, type Packing } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { gap } from "../../../codecs/fields.js";
import { cells, type Section } from "../../../codecs/sections.js";
import { type Grid, range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";

/** Each sign is some corners without a dot and then one with; a full stop is 36 without. */
const dots: Packing = {
  read(body, length) {
    const tokens = body.sites(Math.max(1, length), (sign) =>
      sign === "." ? gap(36) : [...gap(body.digit(sign, 36)), "o"],
    );
    return tokens.slice(0, length);
  },
  write: (tokens) =>
    tokens.join("").replace(/\.{36}|\.*o|\.+/g, (run) => {
      const without = run.replace("o", "").length;
      return without === 36 ? "." : without.toString(36);
    }) || "0",
};

function innerCorners(grid: Grid): number[] {
  return range(grid.height - 1, 1).flatMap((y) => range(grid.width - 1, 1).map((x) => grid.corner(x, y)));
}

const cornerDots: Section = {
  read(body, grid) {
    const inner = innerCorners(grid);
    const corners = gap((grid.width + 1) * (grid.height + 1));
    for (const [index, token] of dots.read(body, inner.length).entries()) corners[inner[index]] = token;
    return { corners };
  },
  write: (puzzle) => dots.write(innerCorners(puzzle.grid).map((corner) => puzzle.fields.corners?.[corner] ?? NOTHING)),
};

export const puzzlink: Codec = { names: ["shwolf"], sections: [cornerDots, cells(dense([NOTHING, "G", "W"], 3))] };
