import { UnarySum } from "../propagators/unary-sum.js";
import type { Board } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { counted } from "../puzzle/counted.js";
import { ORTHOGONAL } from "../puzzle/grid.js";
import type { Count } from "../puzzle/kinds.js";
import { defineRule, type Rule } from "../puzzle/rule.js";
import { FALSE, type Lit, TRUE } from "../sat/literal.js";
import { overSet } from "../techniques/set-view.js";
import { ONE_VIEW_TECHNIQUES, SIGHT_TECHNIQUES } from "../techniques/sight/index.js";
import type { SightScope } from "../techniques/sight/sight.js";
import type { CellSet } from "./cell-set.js";

/** A cell, and those of a set that it sees along its row and column. */
export function inView(board: Board, set: CellSet, from: number): number[] {
  const cells = [from];
  for (const direction of ORTHOGONAL) {
    const ray = board.grid.ray(from, direction);
    const blocked = ray.findIndex((cell) => !set.on(board)[cell]);
    cells.push(...(blocked < 0 ? ray : ray.slice(0, blocked)));
  }
  return cells;
}

/** `own` is what a number counts for its own cell. */
function seeing(set: CellSet, numbers: ClueLayer<Count>, own: 0 | 1): Omit<Rule<SightScope>, "id" | "text"> {
  return {
    scopes(puzzle) {
      const scopes: SightScope[] = [];
      for (const clue of puzzle.clues(numbers)) {
        const { site, value: wanted } = clue;
        if (typeof wanted !== "number") continue;
        const rays = ORTHOGONAL.map((direction) => puzzle.grid.ray(site, direction));
        scopes.push({ cells: [site].concat(...rays), layer: numbers, site, clue, wanted, own, rays });
      }
      return scopes;
    },
    says: ({ clue, wanted }, puzzle) =>
      `${puzzle.nameOf(clue)} sees exactly ${counted(wanted, "cell")}, its own ${own ? "" : "not "}included`,
    check(board, { clue, wanted }) {
      const cells = inView(board, set, clue.site);
      const count = cells.length - 1 + own;
      return count === wanted ? undefined : { message: `${board.puzzle.nameOf(clue)} sees ${count}`, cells };
    },
    encode(model, { wanted, rays }) {
      const open = set.lits(model);
      const views = rays.map((ray) => {
        const view: Lit[] = [];
        for (let at = 0, seen = TRUE; at < ray.length && at <= wanted - own; at++) {
          seen = model.and(seen, open[ray[at]]);
          if (seen === FALSE) break;
          view.push(seen);
        }
        return view;
      });
      model.add(new UnarySum(views, wanted - own));
    },
  };
}

/** Each number counts its own cell, and the cells of a set that it sees. Any other cell blocks the view. */
export function countsInSight(set: CellSet, numbers: ClueLayer<Count>, text: string): Rule {
  return defineRule({ id: "sees", text, techniques: overSet(set, SIGHT_TECHNIQUES), ...seeing(set, numbers, 1) });
}

/** The same for numbers that stand outside the set, and do not count their own cells. */
export function countsRunsBeside(set: CellSet, numbers: ClueLayer<Count>, text: string): Rule {
  return defineRule({
    id: "runs-beside",
    text,
    techniques: overSet(set, ONE_VIEW_TECHNIQUES),
    ...seeing(set, numbers, 0),
  });
}
