import { MARKED, type MarkLayer } from "../../puzzle/board.js";
import { counted } from "../../puzzle/counted.js";
import { OFF } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Constraint } from "../../puzzle/rule.js";
import { type EdgeScope, everyEdge, pairName } from "../areas/edges.js";
import { edgesOf, flood } from "../areas/flood.js";
import { holding } from "../fact.js";
import { broken, defineTechnique, type Technique } from "../technique.js";

/** A division of some cells into pieces of one size. */
export interface EqualPieces {
  /** The word for a piece: "domino". */
  readonly one: string;
  readonly size: number;
  readonly border: MarkLayer;
  readonly needs: readonly Constraint[];
  isCovered(puzzle: Puzzle, cell: number): boolean;
}

const MOST_COUNTED = 40;

export function countTheCells({ one, size, border, needs, isCovered }: EqualPieces): Technique {
  const multiple = size === 2 ? "even" : `a multiple of ${size}`;
  return defineTechnique<EdgeScope>({
    id: "count-the-cells",
    name: "Count the cells",
    text: `When an area has one opening left, count its cells. If the count is ${multiple} the opening is a border, and otherwise a ${one} lies across it.`,
    cost: 2.6,
    needs,
    scopes: everyEdge,
    find(position, { cells: ends, edge }) {
      const { grid, puzzle } = position;
      if (position.token(border, edge) !== "" || !ends.every((end) => isCovered(puzzle, end))) return undefined;
      const passes = (cell: number, from: number): boolean => {
        const crossed = grid.edgeBetween(cell, from);
        return crossed !== edge && position.token(border, crossed) !== MARKED && isCovered(puzzle, cell);
      };
      // Such an edge is no opening, and the earlier one counts the area that they share.
      const isPassedBy = (near: number, far: number): boolean =>
        near !== ends[1] &&
        grid.edgeBetween(ends[1], far) !== OFF &&
        grid.edgeBetween(ends[0], near) < edge &&
        position.token(border, grid.edgeBetween(ends[0], near)) === "" &&
        isCovered(puzzle, near) &&
        passes(far, near) &&
        passes(ends[1], far);
      if (grid.neighbours[ends[0]].some((near) => near < ends[0] && isPassedBy(near, near + ends[1] - ends[0])))
        return undefined;
      return ends.flatMap((end) => {
        const cells = flood(grid, [end], passes, MOST_COUNTED + 1);
        if (cells.length > MOST_COUNTED) return [];
        const fits = cells.length % size === 0;
        const shown = () => ({
          premises: position.known(border, edgesOf(grid, cells).outer),
          cells,
        });
        const count = `${counted(cells.length, "cell")}, which is ${fits ? "" : "not "}${multiple}`;
        if (ends.every((each) => cells.includes(each))) {
          if (fits) return [];
          return broken(() => ({
            ...shown(),
            because: `the closed area at ${grid.name(end)} would have ${count}`,
            picture: { breaks: cells },
          }));
        }
        return {
          marks: [holding(border, edge, fits ? MARKED : NOTHING)],
          extraCost: cells.length / MOST_COUNTED,
          argue: () => ({
            ...shown(),
            because: `the area at ${grid.name(end)} has ${count}, and its only opening is ${pairName(grid, edge)}`,
            so: fits ? "that is a border" : `a ${one} lies across it`,
            picture: { groups: [cells] },
          }),
        };
      });
    },
  });
}
