import { MARKED, type MarkLayer } from "../../puzzle/board.js";
import { counted } from "../../puzzle/counted.js";
import { OFF } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { gathered } from "../../puzzle/lists.js";
import { oncePer } from "../../puzzle/memo.js";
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
  const coveredIn = oncePer((puzzle: Puzzle) => puzzle.grid.cells.map((cell) => isCovered(puzzle, cell)));
  return defineTechnique<EdgeScope>({
    id: "count-the-cells",
    name: "Count the cells",
    text: `When an area has one opening left, count its cells. If the count is ${multiple} the opening is a border, and otherwise a ${one} lies across it.`,
    cost: 2.6,
    needs,
    scopes: everyEdge,
    find(position, { cells: ends, edge }) {
      const { grid, puzzle } = position;
      if (position.token(border, edge) !== "") return undefined;
      const covered = coveredIn(puzzle);
      if (!covered[ends[0]] || !covered[ends[1]]) return undefined;
      const passes = (cell: number, from: number): boolean => {
        const crossed = grid.edgeBetween(cell, from);
        return crossed !== edge && crossed !== OFF && covered[cell] && position.token(border, crossed) !== MARKED;
      };
      const isPassedBy = (near: number): boolean => {
        const far = near + ends[1] - ends[0];
        return passes(near, ends[0]) && passes(far, near) && passes(ends[1], far);
      };
      const isEarlier = (near: number): boolean =>
        near < ends[0] && covered[near] && position.token(border, grid.edgeBetween(near, ends[0])) === "";
      // An edge with a way round it is no opening, and a closed area need be counted only from its first open edge.
      if (grid.neighbours[ends[0]].some(isEarlier) && grid.neighbours[ends[0]].some(isPassedBy)) return undefined;
      return gathered(ends, (end) => {
        const cells = flood(grid, [end], passes, MOST_COUNTED + 1);
        if (cells.length > MOST_COUNTED) return undefined;
        const fits = cells.length % size === 0;
        const shown = () => ({
          premises: position.known(border, edgesOf(grid, cells).outer),
          cells,
        });
        const count = `${counted(cells.length, "cell")}, which is ${fits ? "" : "not "}${multiple}`;
        if (ends.every((each) => cells.includes(each))) {
          if (fits) return undefined;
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
