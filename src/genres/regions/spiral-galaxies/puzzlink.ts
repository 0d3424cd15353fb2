import { dense, sparse } from "../../../codecs/body.js";
import type { Codec } from "../../../codecs/codec.js";
import { gap, withGaps } from "../../../codecs/fields.js";
import { BLOCKED } from "../../../codecs/regions.js";
import { optional, type Section } from "../../../codecs/sections.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { PuzzleError } from "../../../puzzle/puzzle-error.js";
import { centres } from "./centres.js";
import { centresOf, indexOfCentre, writeCentre } from "./points.js";

const [WHITE, BLACK] = ["w", "b"];
const FIRST_GAP = "g";

/** A hexadecimal digit is a circle: its lowest bit is the colour, and the others count the empty points after it. */
const { read: readCircles } = sparse(
  FIRST_GAP,
  (sign, body) => [body.digit(sign, 16) % 2 === 0 ? WHITE : BLACK, ...gap(body.digit(sign, 16) >> 1)],
  () => undefined,
);

const circles: Section = {
  read(body, grid) {
    const points = centresOf(grid);
    const tokens = readCircles(body, points.length);
    if (tokens.includes(BLACK))
      body.remarks.push("black circles only colour the finished picture, so they are read as plain ones");
    return { [centres.field]: points.filter((_, at) => tokens[at] !== NOTHING).map(writeCentre) };
  },
  write(puzzle) {
    const tokens = gap(centresOf(puzzle.grid).length);
    for (const { value } of puzzle.clues(centres)) tokens[indexOfCentre(puzzle.grid, value)] = WHITE;
    return tokens.join("").replace(/w\.{0,7}|\.+/g, (run, at, all) => {
      if (run[0] !== WHITE)
        return withGaps(
          Array.from(run, () => undefined),
          FIRST_GAP,
        );
      // After the last circle, puzz.link counts on past the end.
      return (2 * (at + run.length === all.length ? 7 : run.length - 1)).toString(16);
    });
  },
};

const noHoles: Section = {
  read(body, grid) {
    if (!dense([NOTHING, BLOCKED], 5).read(body, grid.size).includes(BLOCKED)) return {};
    throw new PuzzleError("the link cuts cells out of the grid, but our Spiral Galaxies divides all of it");
  },
  write: () => "",
};

export const puzzlink: Codec = { names: ["tentaisho"], sections: [circles, ...optional(() => false, noHoles)] };
