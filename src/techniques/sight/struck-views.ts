// The ways to meet a number that counts what it sees, for `strikingWays`.

import { ORTHOGONAL } from "../../puzzle/grid.js";
import type { CellSet } from "../../rules/cell-set.js";
import type { Position } from "../position.js";
import { viewOf } from "../set-view.js";
import { AGAINST_A_NUMBER, type Hindrance, type WayList } from "../shading/striking.js";
import { MOST_DRAWN } from "../technique.js";
import { Sight, type SightScope } from "./sight.js";
import { cellsInPlay, waysOf } from "./ways-to-see.js";

export function viewsOfNumber(position: Position, set: CellSet, scope: SightScope): WayList | undefined {
  const sight = new Sight(position.puzzle, viewOf(position, set), scope);
  const ways = sight.isUnsettled ? waysOf(sight, MOST_DRAWN) : undefined;
  return ways && { ways, cells: cellsInPlay(sight) };
}

export const spoilsAnotherView: Hindrance<SightScope> = {
  ...AGAINST_A_NUMBER,
  objection({ puzzle, grid }, taken, scope) {
    const own = new Sight(puzzle, taken, scope);
    const passed = new Set([scope.site]);
    for (const cell of [...taken.added.inside, ...taken.added.outside]) {
      for (const direction of ORTHOGONAL) {
        for (const site of grid.ray(cell, direction)) {
          const other = passed.has(site) ? undefined : own.at(site);
          passed.add(site);
          if (other !== undefined && (other.seen > other.wanted || other.reach < other.wanted)) {
            const isOver = other.seen > other.wanted;
            return {
              outcome: isOver ? `show ${other.name} too many` : `leave ${other.name} too few`,
              cells: (isOver ? other.seenFacts() : other.blockFacts()).map((fact) => fact.site),
              clue: other.scope,
            };
          }
          if (taken.isOut(site)) break;
        }
      }
    }
    return undefined;
  },
};
