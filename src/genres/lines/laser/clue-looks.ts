import { isInside, symbol } from "../../../codecs/penpa-drawing.js";
import { arrowSymbol, PLUSES } from "../../../codecs/penpa-glyphs.js";
import { arrow, towards } from "../../../drawing/arrow.js";
import { circle, type Drawn } from "../../../drawing/shape.js";
import { arrowAmong, withDirections } from "../../../looks/arrow-looks.js";
import type { ClueSpot } from "../../../looks/clue-look.js";
import { sitesPassed, spotsOf, type Tool, withTokens } from "../../../looks/editing.js";
import { namedClueLook, namedFigure } from "../../../looks/names.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { directionOf, STEP } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { withDirectionsTurned } from "../../../puzzle/motion.js";
import { tokenAt } from "../../../puzzle/puzzle.js";

const SYMBOLS = { in: "arrow_B_B", out: "arrow_B_W" };
const OVERHANG = 0.45;

export const crossing = namedFigure("crossing", {
  name: "crossing",
  parts: [{ path: "M-19-19 19 19M-19 19 19-19", stroke: "ink", weight: 12, ends: "flat" }],
  penpa: symbol("cross", [1, 1, 1, 1]),
  penpaAlike: [{ symbol: /^cross$/ }, ...PLUSES],
});

/** The arrow lies where the beam does not: before its entry, or past its exit. */
function drawGate({ token, centre: corner, paint }: ClueSpot): Drawn[] {
  const [way, heading] = token.split("-");
  const direction = directionOf(heading) ?? "se";
  const [tail, tip] = way === "in" ? [-0.66, -0.08] : [0, 0.66];
  const style = { paint, weight: 0.09, head: 0.3 };
  return [
    ...arrow(towards(corner, direction, tail), towards(corner, direction, tip), style),
    circle(corner, 0.1, { fill: paint }),
  ];
}

function gateTool(layer: ClueLayer): Tool {
  const tokens = ["in", "out"]
    .flatMap((way) => ["se", "sw", "nw", "ne"].map((heading) => `${way}-${heading}`))
    .filter((token) => layer.kind.read(token) !== undefined);
  return {
    label: tokens[0]?.startsWith("in") ? "Entry" : "Exit",
    help: "Click a corner to put it there, and again to turn it.",
    spots: spotsOf([layer]),
    apply(puzzle, layout, { path, erases }) {
      const [site] = sitesPassed(layout, layer, path);
      if (site === undefined) return puzzle;
      const others = puzzle.clues(layer).map((clue) => clue.site);
      const token = erases ? NOTHING : (tokens[tokens.indexOf(tokenAt(puzzle, layer.field, site)) + 1] ?? NOTHING);
      return withTokens(puzzle, layer, erases ? [] : others, NOTHING).withToken(layer, site, token);
    },
  };
}

export const gateLook = namedClueLook("gate", {
  draw: drawGate,
  overhang(puzzle, layer, side) {
    const { corners } = puzzle.grid;
    const along = new Set(
      side === "top" || side === "bottom"
        ? corners.rows.at(side === "top" ? 0 : -1)
        : corners.columns.at(side === "left" ? 0 : -1),
    );
    return puzzle.clues(layer).some(({ site }) => along.has(site)) ? OVERHANG : 0;
  },
  moved: withDirectionsTurned,
  respell: (typed) => [withDirections(typed)],
  isStructure: true,
  tools: (layer) => [gateTool(layer)],
  penpa: {
    note: "The black arrow is the entry and the white one the exit.",
    glyphs: ({ token }) => [
      arrowSymbol(token.startsWith("in") ? SYMBOLS.in : SYMBOLS.out, directionOf(token.slice(-2)) ?? "se"),
    ],
    read({ grid, at, glyphs, take }) {
      const [found, [heading]] = arrowAmong(glyphs);
      if (found?.kind !== "symbol") return undefined;
      const pointsIn = isInside(grid, [at[0] + STEP[heading][0], at[1] + STEP[heading][1]]);
      const enters = found.name === SYMBOLS.in || (found.name !== SYMBOLS.out && pointsIn);
      return take(`${enters ? "in" : "out"}-${heading}`, found);
    },
  },
});
