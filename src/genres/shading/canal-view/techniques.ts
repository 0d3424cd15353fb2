import type { Constraint, Rule } from "../../../puzzle/rule.js";
import { shaded } from "../../../rules/shading.js";
import { nearest, rimOf } from "../../../techniques/connection/connection.js";
import type { Position } from "../../../techniques/position.js";
import { viewOf } from "../../../techniques/set-view.js";
import { blocksAt } from "../../../techniques/shading/blocks.js";
import {
  AGAINST_CONNECTION,
  type Hindrance,
  objectionTo,
  strikingWays,
  type WayList,
  WayTaken,
} from "../../../techniques/shading/striking.js";
import { limitedExtensions, limitOf } from "../../../techniques/sight/limits.js";
import { Sight, type SightScope } from "../../../techniques/sight/sight.js";
import { spoilsAnotherView, viewsOfNumber } from "../../../techniques/sight/struck-views.js";
import { defineTechnique, type Technique } from "../../../techniques/technique.js";
import { noWayPast } from "./barred-links.js";

/** A larger area is not seen to be shut in. */
const MOST_SHUT_IN = 30;

const fillsBlock: Hindrance = {
  id: "ways-against-2x2",
  name: "Ways that fill a 2x2",
  outcome: "shade a whole 2x2 block",
  cost: 3.7,
  objection({ grid }, taken) {
    const cells = taken.added.inside
      .flatMap((cell) => blocksAt(grid)[cell])
      .find((block) => block.every((cell) => taken.isIn(cell)));
    return cells && { outcome: `shade the whole 2x2 block at ${grid.name(cells[0])}`, cells };
  },
};

function cutsCanal(oneCanal: Rule): Hindrance {
  return {
    ...AGAINST_CONNECTION,
    outcome: "shut a part of the canal in",
    needs: [oneCanal],
    objection({ grid }, taken) {
      const { inside, outside } = taken.added;
      const looked = new Set<number>();
      for (const start of [...inside, ...outside.flatMap((cell) => grid.neighbours[cell])]) {
        if (taken.isOut(start) || looked.has(start)) continue;
        const area = new Set([start]);
        for (const cell of area) {
          looked.add(cell);
          if (area.size > MOST_SHUT_IN) break;
          for (const next of grid.neighbours[cell]) if (!taken.isOut(next)) area.add(next);
        }
        const within = area.size > MOST_SHUT_IN ? undefined : [...area].find((cell) => taken.isIn(cell));
        const beyond =
          within === undefined ? undefined : nearest(grid, within, (cell) => !area.has(cell) && taken.isIn(cell));
        if (within === undefined || beyond === undefined) continue;
        return { outcome: `shut the canal at ${grid.name(within)} in`, cells: [within, beyond, ...rimOf(grid, area)] };
      }
      return undefined;
    },
  };
}

/** Each way also keeps unshaded the fourth cell of a block in which it would make three. */
function viewsWithoutBlocks(position: Position, scope: SightScope): WayList | undefined {
  const list = viewsOfNumber(position, shaded, scope);
  if (list === undefined) return undefined;
  const cells = new Set(list.cells);
  const ways = list.ways.map((way) => {
    const taken = new WayTaken(position, shaded, way);
    const blocks = taken.added.inside
      .flatMap((cell) => blocksAt(position.grid)[cell])
      .filter((block) => block.filter((cell) => taken.isIn(cell)).length === 3)
      .flat();
    for (const cell of blocks) cells.add(cell);
    return { ...way, outside: [...new Set([...way.outside, ...blocks.filter((cell) => taken.isOpen(cell))])] };
  });
  return { ways, cells: [...cells] };
}

function runHeldBack(needs: readonly Constraint[], hindrances: readonly Hindrance<SightScope>[]): Technique {
  return defineTechnique<SightScope>({
    id: "run-held-back",
    name: "Run held back",
    text:
      "A run must stop before it fills a 2x2 block, or shows another number too many. Count that direction only so " +
      "far, and the others have more to make up.",
    cost: 3.4,
    needs,
    find(position, scope) {
      const view = viewOf(position, shaded);
      const sight = new Sight(position.puzzle, view, scope);
      return limitedExtensions(sight, true, (direction) => {
        const arm = sight.arms[direction];
        const own = limitOf(sight, direction, false);
        for (let reach = arm.seen; reach < (own ?? arm).reach; reach = sight.runEnd(arm.cells, reach + 1)) {
          const inside = arm.cells.slice(0, reach + 1);
          const objection = objectionTo(
            position,
            new WayTaken(position, shaded, { inside, outside: [] }),
            scope,
            hindrances,
          );
          if (objection === undefined) continue;
          const { outcome, clue, cells } = objection;
          return {
            ...arm,
            reach,
            upshot: `it would ${outcome}`,
            clue,
            isOwn: false,
            premises: () => view.known(cells),
          };
        }
        return own;
      });
    },
  });
}

export function canalTechniques(sees: Rule, oneCanal: Rule, noPool: Rule): Technique[] {
  const needs = [sees, noPool];
  return [
    runHeldBack(needs, [fillsBlock, spoilsAnotherView]),
    noWayPast(sees, oneCanal),
    ...strikingWays({ set: shaded, needs, list: viewsWithoutBlocks }, [
      fillsBlock,
      cutsCanal(oneCanal),
      spoilsAnotherView,
    ]),
  ];
}
