import { cellName } from "../../puzzle/cell-name.js";
import type { CellSet } from "../../rules/cell-set.js";
import { everyCell, neighboursOf } from "../connection/connection.js";
import { cellsNamed } from "../names.js";
import { viewOf } from "../set-view.js";
import { broken, defineTechnique, type Technique } from "../technique.js";

export function neighboursStayOut(set: CellSet): Technique {
  return defineTechnique({
    id: "no-two-adjacent",
    name: "No two adjacent",
    text: `No two ${set.noun} share an edge, so each one that you find settles the cells beside it.`,
    cost: 1,
    scopes: everyCell,
    find(position, { cells: [cell] }) {
      const { puzzle, grid } = position;
      const view = viewOf(position, set);
      if (!view.isIn(cell)) return undefined;
      const beside = neighboursOf(grid, cell);
      const other = beside.find((next) => view.isIn(next));
      if (other !== undefined) {
        return broken(() => ({
          because: `${cellsNamed(puzzle, [cell, other])} would be two ${set.noun} side by side`,
          premises: view.areIn([cell, other]),
          picture: { breaks: [cell, other] },
        }));
      }
      return {
        marks: view.areOut(beside.filter((next) => view.isOpen(next))),
        argue: () => ({
          because: `${cellName(puzzle, cell)} is one of the ${set.noun}, which never lie side by side`,
          premises: view.areIn([cell]),
        }),
      };
    },
  });
}
