import { UnarySum } from "../propagators/unary-sum.js";
import type { Board } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { ORTHOGONAL } from "../puzzle/grid.js";
import type { Count } from "../puzzle/kinds.js";
import { defineRule, type Rule } from "../puzzle/rule.js";
import { TRUE } from "../sat/literal.js";
import { overSet } from "../techniques/set-view.js";
import { SIGHT_TECHNIQUES } from "../techniques/sight/index.js";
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

/** Each number counts its own cell, and the cells of a set that it sees. Any other cell blocks the view. */
export function countsInSight(set: CellSet, numbers: ClueLayer<Count>, text: string): Rule {
  return defineRule({
    id: "sees",
    text,
    techniques: overSet(set, SIGHT_TECHNIQUES),
    scopes: (puzzle) =>
      puzzle.clues(numbers).flatMap((clue) => {
        const { site, value: wanted } = clue;
        if (typeof wanted !== "number") return [];
        const rays = ORTHOGONAL.map((direction) => puzzle.grid.ray(site, direction));
        return { cells: [site].concat(...rays), layer: numbers, site, clue, wanted, rays };
      }),
    says: ({ clue, wanted }, puzzle) =>
      `${puzzle.nameOf(clue)} sees exactly ${wanted} ${wanted === 1 ? "cell" : "cells"}, its own included`,
    check(board, { clue, wanted }) {
      const cells = inView(board, set, clue.site);
      return cells.length === wanted
        ? undefined
        : { message: `${board.puzzle.nameOf(clue)} sees ${cells.length}`, cells };
    },
    encode(model, { wanted, rays }) {
      const open = set.lits(model);
      const views = rays.map((ray) => {
        let seen = TRUE;
        return ray.slice(0, wanted).map((cell) => {
          seen = model.and(seen, open[cell]);
          return seen;
        });
      });
      model.add(new UnarySum(views, wanted - 1));
    },
  });
}
