import { entriesOf, SHADE, sheetCentre } from "../../../codecs/penpa-tools.js";
import { circle } from "../../../drawing/shape.js";
import { namedAid, namedMarkLook } from "../../../looks/names.js";
import { columnLetter } from "../../../puzzle/cell-name.js";

export const columnLetters = namedAid("column-letters", { labels: { sides: ["top"], of: columnLetter } });

export const strikeLook = namedMarkLook("strike", {
  draw: () => [],
  fill: () => "shade",
  drawEmpty: ({ box, centre, paint }) => [circle({ x: centre.x, y: box.y + box.height + 0.22 }, 0.08, { fill: paint })],
  help: "Click a column to strike it out; the right button marks it as kept.",
  penpa: ({ puzzle }, layer) => [
    {
      ...SHADE,
      note: "Shade the whole of each column that goes.",
      entries: entriesOf(layer, (_, x) => puzzle.grid.columns[x].map((cell) => ({ at: [sheetCentre(puzzle, cell)] }))),
    },
  ],
});
