import type { Constraint } from "../../../../puzzle/rule.js";
import type { Technique } from "../../../../techniques/technique.js";
import { cellsToPickUp, fewRoutes, noLink, reservedCell, rivalGaps, strandedCell } from "./gaps.js";
import { oneBetween, onlyNumberInReach, onlyWayOn, outOfReach, tightCorner, withinReach } from "./reach.js";

/** `needs` are the rule that each number stands once, and the rule that consecutive numbers touch. */
export function pathTechniques(needs: readonly Constraint[]): Technique[] {
  const byReach = [outOfReach, oneBetween, onlyWayOn, withinReach, tightCorner, onlyNumberInReach];
  const byRoutes = [reservedCell, noLink, fewRoutes, cellsToPickUp, strandedCell, rivalGaps];
  return [...byReach, ...byRoutes].map((technique) => ({ ...technique, needs }));
}
