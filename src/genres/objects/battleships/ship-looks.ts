import { entriesOf, GREEN_LINE, sheetCentre } from "../../../codecs/penpa-tools.js";
import { boxAround, type Drawn, moved, PATH_UNITS, rect } from "../../../drawing/shape.js";
import { figureShapes } from "../../../looks/figure.js";
import type { MarkLook, MarkSpot } from "../../../looks/mark-look.js";
import { type Board, type MarkLayer, UNDECIDED } from "../../../puzzle/board.js";
import { type Direction, ORTHOGONAL, STEP } from "../../../puzzle/grid.js";
import { HIDDEN } from "../../../puzzle/kinds.js";
import type { DeclaredClueLook } from "../../../puzzle/look.js";
import { withDirectionsTurned } from "../../../puzzle/motion.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { HALF_BEAM, PART_FIGURES, PENPA_PARTS, partAt, partPath, sidesAfloat } from "./parts.js";

const BEAM = (2 * HALF_BEAM) / PATH_UNITS;
/** So much of each cell's joint lies in the next, so that no seam shows. */
const OVERLAP = 0.02;

export const partLook: DeclaredClueLook = {
  kind: "figure",
  figures: PART_FIGURES,
  moved: withDirectionsTurned,
};

/** From the middle of a cell to its side. */
function joint({ centre, paint }: MarkSpot, way: Direction): Drawn {
  const [dx, dy] = STEP[way];
  const length = 0.5 + OVERLAP;
  const middle = moved(centre, (dx * length) / 2, (dy * length) / 2);
  return rect(boxAround(middle, dx === 0 ? BEAM : length, dy === 0 ? BEAM : length), { fill: paint });
}

/**
 * The sides on which a ship is known to end: at water and the frame, along its length, and everywhere once as many
 * cells are marked as the fleet has.
 */
function endsAt({ board, layer, site }: MarkSpot, goesOn: readonly Direction[], isComplete: boolean): Direction[] {
  return ORTHOGONAL.filter((way, side) => {
    const isAlongside = goesOn.some((other) => ORTHOGONAL.indexOf(other) % 2 !== side % 2);
    const isOpen = board.tokens(layer)[board.grid.step(site, way)] === UNDECIDED;
    return !goesOn.includes(way) && (isComplete || isAlongside || !isOpen);
  });
}

/** Marked cells join up into ships. An end stays square while the ship may still go on. */
export function shipLook(fleetSize: (puzzle: Puzzle) => number): MarkLook {
  const isComplete = (board: Board, layer: MarkLayer): boolean =>
    board.once(isComplete, () => board.marked(layer).filter(Boolean).length === fleetSize(board.puzzle));
  return {
    draw(spot) {
      const { page, board, layer, site, centre, paint } = spot;
      const goesOn = sidesAfloat(board.grid, board.marked(layer), site);
      const joints = goesOn.map((way) => joint(spot, way));
      const given = page.clueAt("cell", site)?.token;
      if (given !== undefined && given !== HIDDEN) return joints;
      const path = partPath(endsAt(spot, goesOn, isComplete(board, layer)));
      return [...figureShapes({ name: "ship", parts: [{ path, fill: "ink" }] }, centre, paint), ...joints];
    },
    help: "Click or drag to place ships; the right button marks water.",
    penpa: ({ puzzle }, layer) => [
      {
        mode: ["combi", "battleship", GREEN_LINE],
        list: "symbol",
        check: "battleship",
        note: "Give every part its shape: drag from a cell to make an end, and click twice for a ship of one cell. A ? stands in for a diamond.",
        entries: (board) =>
          entriesOf(layer, (_, site) => ({
            at: [sheetCentre(puzzle, site)],
            value: `${PENPA_PARTS.indexOf(partAt(board.grid, board.marked(layer), site) ?? "") + 1}D`,
          }))(board),
      },
    ],
  };
}
