import { symbol } from "../../../codecs/penpa-drawing.js";
import { CROSS_ARROWS } from "../../../codecs/penpa-glyphs.js";
import { arrow, centredArrow, towards } from "../../../drawing/arrow.js";
import { circle, type Drawn } from "../../../drawing/shape.js";
import { arrowAmong, withDirections } from "../../../looks/arrow-looks.js";
import type { ClueSpot } from "../../../looks/clue-look.js";
import { figureShapes } from "../../../looks/figure.js";
import { namedClueLook } from "../../../looks/names.js";
import { star } from "../../../looks/stock-figures.js";
import { COMPASS, directionOf, ORTHOGONAL, range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { withDirectionsTurned } from "../../../puzzle/motion.js";

function drawCompass({ token, centre, paint }: ClueSpot): Drawn[] {
  const directions = token.split(",").flatMap((part) => directionOf(part) ?? []);
  const style = { paint, weight: 0.075, head: 0.22 };
  if (directions.length === 0) return figureShapes(star, centre, paint);
  if (directions.length === 1) return centredArrow(centre, directions[0], 0.72, { ...style, head: 0.28 });
  const arrows = directions.flatMap((direction) => arrow(centre, towards(centre, direction, 0.42), style));
  return [circle(centre, style.weight / 2, { fill: paint }), ...arrows];
}

export const compassLook = namedClueLook("compass", {
  draw: drawCompass,
  moved: withDirectionsTurned,
  parts: "together",
  candidates: () => range(15, 1).map((bits) => String(ORTHOGONAL.filter((_, bit) => bits & (1 << bit)))),
  respell: (typed) => [Array.from(withDirections(typed.replace(/[\s,]/g, ""))).join(",")],
  canonical: (tokens) => tokens.map((token) => token.split(",").sort().join()),
  typing: {
    aim: (held, way) =>
      ORTHOGONAL.filter((each) => held.split(",").includes(each) !== (each === way)).join() || NOTHING,
  },
  penpa: {
    glyphs: ({ token }) => [
      symbol(
        "arrow_cross",
        CROSS_ARROWS.map((direction) => Number(token.split(",").includes(direction))),
      ),
    ],
    read({ glyphs, take }) {
      const [found, directions] = arrowAmong(glyphs);
      return found && take(COMPASS.filter((each) => directions.includes(each)).join(), found);
    },
  },
});
