import type { Body } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { gap } from "../../../codecs/fields.js";
import { numbersOfRegions, type Section } from "../../../codecs/sections.js";
import { type Grid, OFF, range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Fields } from "../../../puzzle/puzzle.js";
import { PuzzleError, quoted } from "../../../puzzle/puzzle-error.js";
import { closedRegions } from "../puzzlink.js";

/** Such as `2in3x2`: perhaps a number, then the columns and rows. */
const ROOM = /^(?:(\d{1,4})in)?(\d{1,3})x(\d{1,3})$/;

/** The older form lists rectangles, each of which begins at the first cell that is still free. */
function readRectangles(body: Body, grid: Grid): Fields {
  const [labels, numbers] = [gap(grid.size), gap(grid.size)];
  for (let first = 0, label = 1; first >= 0; first = labels.indexOf(NOTHING), label++) {
    if (body.isDone) throw new PuzzleError(`the link has no room for ${grid.name(first)}. Was it cut short?`);
    const text = body.part();
    const [, number, width = 0, height = 0] = ROOM.exec(text) ?? [];
    const cells = range(Number(height), grid.y(first)).flatMap((y) =>
      range(Number(width), grid.x(first)).map((x) => grid.at(x, y)),
    );
    if (cells.length === 0 || cells.some((cell) => cell === OFF || labels[cell] !== NOTHING))
      throw new PuzzleError(`the link's room ${quoted(text)} does not fit at ${grid.name(first)}`);
    for (const cell of cells) labels[cell] = String(label);
    if (number !== undefined) numbers[first] = String(Number(number));
  }
  return { regions: labels, grid: numbers };
}

const rooms: Section = {
  read(body, grid, earlier) {
    if (ROOM.test(body.rest.split("/", 1)[0])) return readRectangles(body, grid);
    const outlined = closedRegions.read(body, grid, earlier);
    return { ...outlined, ...numbersOfRegions.read(body, grid, outlined) };
  },
  write: (puzzle) => closedRegions.write(puzzle) + numbersOfRegions.write(puzzle),
};

export const heyawakeCodec: Codec = { names: ["heyawake", "heyawacky"], sections: [rooms] };
