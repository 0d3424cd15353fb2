import type { Constraint } from "../../../puzzle/rule.js";
import type { Technique } from "../../../techniques/technique.js";
import type { LoopAmongBlackCells } from "./black-cells.js";
import { blackOrNot, noWayRound } from "./neighbours.js";
import { roomTechniques } from "./room.js";

/** `count` is the rule of the genre's numbers. */
export function blackCellTechniques(shared: LoopAmongBlackCells, count: Constraint): Technique[] {
  return [blackOrNot(shared), noWayRound(shared), ...roomTechniques(shared, count)];
}
