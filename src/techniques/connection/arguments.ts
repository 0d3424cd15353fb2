import { cellName } from "../../puzzle/cell-name.js";
import type { Position } from "../position.js";
import { viewOf } from "../set-view.js";
import type { Argument } from "../technique.js";
import { type Connection, goalName, groupName, rimOf } from "./connection.js";

/** That a cell of the set lies in an area with no way out. */
export function shutInArgument(
  position: Position,
  connection: Connection,
  area: ReadonlySet<number>,
  [cell, ...goal]: readonly number[],
): Argument {
  const { puzzle, grid } = position;
  const view = viewOf(position, connection.set);
  return {
    because: `${groupName(puzzle, connection, cell)} would be shut in, with no way to ${goalName(puzzle, connection, goal)}`,
    premises: [...view.areIn([cell, ...goal]), ...view.areOut(rimOf(grid, area))],
    cells: [...area],
    picture: { groups: [[...area]], breaks: [...area].filter((each) => view.isIn(each)) },
  };
}

/** That an area of open cells has no way out. */
export function pocketArgument(
  position: Position,
  connection: Connection,
  area: ReadonlySet<number>,
  goal: readonly number[],
): Argument {
  const { puzzle, grid } = position;
  const view = viewOf(position, connection.set);
  const cells = [...area];
  const first = cellName(puzzle, cells[0]);
  const place = cells.length === 1 ? first : `the pocket of ${cells.length} cells at ${first}`;
  return {
    because: `${place} is sealed off, and ${connection.set.noun} there could never reach ${goalName(puzzle, connection, goal)}`,
    premises: [...view.areIn(goal), ...view.areOut(rimOf(grid, area))],
    cells,
    picture: { groups: [cells] },
  };
}
