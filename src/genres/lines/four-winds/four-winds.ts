import { UnarySum } from "../../../propagators/unary-sum.js";
import { written } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import type { Board } from "../../../puzzle/board.js";
import { blockedCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { type Direction, OFF, ORTHOGONAL, opposite } from "../../../puzzle/grid.js";
import type { KeyStyle } from "../../../puzzle/key.js";
import { LAST_DIGIT, lastDigit } from "../../../puzzle/key-styles.js";
import { HIDDEN, NOTHING } from "../../../puzzle/kinds.js";
import { defineRule } from "../../../puzzle/rule.js";
import { cluesGive } from "../../../rules/givens.js";
import { not } from "../../../sat/literal.js";
import { puzzlink } from "./puzzlink.js";
import { isEmpty, numbers, ray } from "./rays.js";
import { fourWindsRecipe } from "./recipe.js";
import { windTechniques } from "./techniques.js";

function totalLength(board: Board, from: number): number {
  const covered = (side: Direction): number =>
    [...board.grid.ray(from, side), OFF].findIndex((cell) => board.tokens(ray)[cell] !== side);
  return ORTHOGONAL.reduce((total, side) => total + covered(side), 0);
}

const coversEveryCell = defineRule({
  id: "covered",
  text: "Every empty cell is covered by exactly one arrow, so arrows never cross or overlap.",
  scopes: (puzzle) => puzzle.grid.cells.filter((cell) => isEmpty(puzzle, cell)).map((cell) => ({ cells: [cell] })),
  says: ({ cells }, { grid }) => `an arrow must reach ${grid.name(cells[0])} in a straight line from a number`,
  check(board, { cells: [cell] }) {
    const token = board.tokens(ray)[cell];
    if (token === NOTHING) return "no arrow covers this cell";
    const behind = board.grid.step(cell, opposite(token as Direction));
    const isFed = board.tokens(ray)[behind] === token || board.puzzle.values(numbers)[behind] !== undefined;
    return isFed ? undefined : "this arrow does not come from a number";
  },
  encode(model, { cells: [cell] }) {
    const lits = model.choices(ray, cell);
    model.clause(not(lits[0]));
    ORTHOGONAL.forEach((side, index) => {
      const behind = model.grid.step(cell, ORTHOGONAL[index ^ 2]);
      if (isEmpty(model.puzzle, behind)) model.clause(not(lits[index + 1]), model.is(ray, behind, side));
      else if (behind === OFF || model.puzzle.values(blockedCells)[behind]) model.clause(not(lits[index + 1]));
    });
  },
});

const addsUp = defineRule({
  id: "total-length",
  text: "A number tells how many cells its arrows cover together, its own cell not counted; a ? stands for any number.",
  scopes: (puzzle) =>
    puzzle.clues(numbers).flatMap((clue) => {
      const { site, value: wanted } = clue;
      if (wanted === HIDDEN) return [];
      const arms = ORTHOGONAL.map((side) => {
        const cells = puzzle.grid.ray(site, side);
        const end = cells.findIndex((cell, at) => at > wanted || !isEmpty(puzzle, cell));
        return end < 0 ? cells : cells.slice(0, end);
      });
      return { cells: [site].concat(...arms), layer: numbers, site, clue, wanted, arms };
    }),
  says: ({ clue, wanted }, puzzle) => `the arrows from ${puzzle.nameOf(clue)} have a total length of ${wanted}`,
  check(board, { clue, wanted }) {
    const found = totalLength(board, clue.site);
    return found === wanted
      ? undefined
      : `the arrows from ${board.puzzle.nameOf(clue)} have a total length of ${found}`;
  },
  encode(model, { arms, wanted }) {
    const lengths = arms.map((cells, index) => cells.map((cell) => model.is(ray, cell, ORTHOGONAL[index])));
    for (const lits of lengths) for (let at = 1; at < lits.length; at++) model.clause(not(lits[at]), lits[at - 1]);
    model.add(new UnarySum(lengths, wanted));
  },
});

const dots: KeyStyle = {
  id: "dots",
  instruction:
    "For each dot from left to right, whatever its row, enter the total length of the arrows of the number whose " +
    `arrow covers it. ${LAST_DIGIT}`,
  marks: "dots",
  form: /^\d+$/,
  takesDot: (board, cell) => isEmpty(board.puzzle, cell),
  read(board, marked) {
    const tokens = board.tokens(ray);
    const sourceOf = (cell: number): number =>
      tokens[cell] === NOTHING
        ? cell
        : (board.grid.ray(cell, opposite(tokens[cell] as Direction)).find((back) => tokens[back] === NOTHING) ?? cell);
    return marked.dots.map((cell) => lastDigit(totalLength(board, sourceOf(cell)))).join("");
  },
};

export const fourWinds = defineGenre({
  id: "four-winds",
  name: "Four Winds",
  aliases: ["eminent domain", "line game", "vier winde"],
  task: "Draw straight arrows that start at the numbered cells and run up, down, left or right; a number may have several.",
  clues: [numbers, blockedCells],
  answer: written(ray),
  rules: [
    cluesGive<unknown>(ray, [numbers, blockedCells], "No arrow enters a numbered or blocked cell."),
    coversEveryCell,
    addsUp,
  ],
  techniques: windTechniques([coversEveryCell, addsUp]),
  asides: [asideOn(blockedCells, " or blocked")],
  keys: [dots],
  recipe: fourWindsRecipe(numbers, ray),
  puzzlink,
  example: `
    grid:
    4 . . . .
    . 2 . . .
    1 . 1 . .
    . . . . 6
    1 . . 3 .
    key-dots: r2c1 r4c2 r1c3 r3c4 r5c5
    answer: 46413
    solution:
    . e e e n
    s . e e n
    . e . e n
    n w w w .
    . w w . e
  `,
});
