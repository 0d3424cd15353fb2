import { beside } from "../../../codecs/penpa-drawing.js";
import { SYMBOL_ARROWS } from "../../../codecs/penpa-glyphs.js";
import { entriesOf, GREEN_LINE, sheetCentre } from "../../../codecs/penpa-tools.js";
import { centredArrow } from "../../../drawing/arrow.js";
import { headingOf } from "../../../drawing/hits.js";
import { arrowSign } from "../../../looks/arrow-looks.js";
import { namedMarkLook } from "../../../looks/names.js";
import { COMPASS, type Direction, directionOf, OFF } from "../../../puzzle/grid.js";

/** A shorter drag has no clear direction. */
const SHORTEST_AIM = 0.42;

export const aimedArrowLook = namedMarkLook("arrow", {
  draw: ({ token, centre, paint }) =>
    centredArrow(centre, directionOf(token) ?? "n", 0.72, { paint, weight: 0.08, head: 0.3 }),
  sign: arrowSign,
  help: "Drag in a place round the grid to aim its arrow, or click to turn it.",
  drag({ pen, start, siteAt }, layer) {
    const site = siteAt(layer, start);
    return (point) => {
      if (site === OFF || Math.hypot(point.x - start.x, point.y - start.y) < SHORTEST_AIM) return false;
      pen.setMark(layer, site, headingOf(start, point, COMPASS));
      return true;
    };
  },
  penpa({ puzzle }, layer) {
    const { grid } = puzzle;
    const boxes = layer.place === "rim" ? grid.rim().map(({ side, index }) => beside(grid, side, 2 * index + 1)) : [];
    const entries = entriesOf(layer, (token, site) => ({
      at: [boxes[site] ?? sheetCentre(puzzle, site)],
      value: `${SYMBOL_ARROWS.indexOf(token as Direction) + 1}C`,
    }));
    return [{ mode: ["combi", "arrowS", GREEN_LINE], list: "symbol", check: "arrow", boxes, entries }];
  },
});
