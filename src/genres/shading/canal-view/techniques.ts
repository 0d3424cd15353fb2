import type { Rule } from "../../../puzzle/rule.js";
import { shaded } from "../../../rules/shading.js";
import { nearest, rimOf } from "../../../techniques/connection/connection.js";
import { blocksAt } from "../../../techniques/shading/blocks.js";
import { AGAINST_CONNECTION, type Hindrance, strikingWays } from "../../../techniques/shading/striking.js";
import type { SightScope } from "../../../techniques/sight/sight.js";
import { spoilsAnotherView, viewsOfNumber } from "../../../techniques/sight/struck-views.js";
import type { Technique } from "../../../techniques/technique.js";

/** A larger area is not seen to be shut in. */
const MOST_SHUT_IN = 30;

function fillsBlock(noPool: Rule): Hindrance {
  return {
    id: "ways-against-2x2",
    name: "Ways that fill a 2x2",
    outcome: "shade a whole 2x2 block",
    cost: 3.7,
    needs: [noPool],
    objection({ grid }, taken) {
      const cells = taken.added.inside
        .flatMap((cell) => blocksAt(grid)[cell])
        .find((block) => block.every((cell) => taken.isIn(cell)));
      return cells && { outcome: `shade the whole 2x2 block at ${grid.name(cells[0])}`, cells };
    },
  };
}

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

export function canalTechniques(sees: Rule, oneCanal: Rule, noPool: Rule): Technique[] {
  return strikingWays<SightScope>(
    { set: shaded, needs: [sees], list: (position, scope) => viewsOfNumber(position, shaded, scope) },
    [fillsBlock(noPool), cutsCanal(oneCanal), spoilsAnotherView],
  );
}
