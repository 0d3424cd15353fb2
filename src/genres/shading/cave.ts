import { UnarySum } from "../../propagators/unary-sum.js";
import { shade, written } from "../../puzzle/answers.js";
import { inCells } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { ORTHOGONAL } from "../../puzzle/grid.js";
import { shadingKeys } from "../../puzzle/key-styles.js";
import { numberOrHidden } from "../../puzzle/kinds.js";
import { defineRule } from "../../puzzle/rule.js";
import { connected, reachesBorder } from "../../rules/connected.js";
import { cluesGive } from "../../rules/givens.js";
import { noCheckeredBlock, shaded, unshaded } from "../../rules/shading.js";
import { TRUE } from "../../sat/literal.js";

const numbers = inCells(numberOrHidden());

const sees = defineRule({
  id: "sees",
  text:
    "A number counts the cave cells that can be seen from it along its row and column, its own cell included; " +
    "shaded cells block the view.",
  scopes: (puzzle) =>
    puzzle.clues(numbers).flatMap((clue) => {
      const { site, value: wanted } = clue;
      if (typeof wanted !== "number") return [];
      const rays = ORTHOGONAL.map((direction) => puzzle.grid.ray(site, direction));
      return { cells: [site].concat(...rays), layer: numbers, site, clue, wanted, rays };
    }),
  says: ({ clue }, puzzle) => `${puzzle.nameOf(clue)} sees exactly that many cells`,
  check(board, { clue, wanted, rays }) {
    const cells = [clue.site];
    for (const ray of rays) {
      const blocked = ray.findIndex((cell) => shaded.on(board)[cell]);
      cells.push(...(blocked < 0 ? ray : ray.slice(0, blocked)));
    }
    return cells.length === wanted
      ? undefined
      : { message: `${board.puzzle.nameOf(clue)} sees ${cells.length}`, cells };
  },
  encode(model, { wanted, rays }) {
    const open = unshaded.lits(model);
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

export const cave = defineGenre({
  id: "cave",
  name: "Cave",
  aliases: ["bag", "corral"],
  task: "Shade some cells so that the unshaded ones make a cave.",
  clues: [numbers],
  answer: written(shade),
  rules: [
    cluesGive(shade, [numbers], "All numbers lie in the cave."),
    connected(unshaded),
    reachesBorder(shaded),
    sees,
  ],
  lemmas: [noCheckeredBlock(shaded)],
  keys: shadingKeys("unshaded-runs"),
  look: { lines: "dashed" },
  example: `
    grid:
    . . . 9 .
    . . 3 . .
    3 . . . .
    . 5 . . 5
    . . . 5 .
    key-rows: 1 4
    key-columns: 5
    answer: 5, 5, 11
    solution:
    . . . . .
    # # . . #
    . # # . #
    . . . . .
    . # # . #
  `,
});
