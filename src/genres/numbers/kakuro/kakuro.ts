import { written } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { lineKey } from "../../../puzzle/key-styles.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { distinctSums, type SumGroup, waysToSum } from "../../../rules/distinct-sums.js";
import { givenNumbers } from "../../../rules/fillings.js";
import { cluesGive } from "../../../rules/givens.js";
import { blackCells, blanks, digits, runsOf, sums } from "./clues.js";
import { puzzlink } from "./puzzlink.js";
import { recipe } from "./recipe.js";

function summedRuns(puzzle: Puzzle): readonly SumGroup[] {
  return puzzle.once(summedRuns, ({ grid }) =>
    runsOf(grid, blackCells(puzzle)).flatMap(({ way, head, cells }): SumGroup | [] => {
      const total = head === undefined ? undefined : puzzle.values(sums)[head]?.[way];
      const name = `the run ${way} from ${grid.name(cells[0] ?? head)}`;
      if (typeof total === "number") return { cells, name, total, layer: sums, site: head };
      return cells.length === 0 ? [] : { cells, name };
    }),
  );
}

const runs = {
  id: "runs",
  text: "No digit comes twice in a run of white cells, across or down. A number above a diagonal is the sum of the run to its right, and one below a diagonal the sum of the run below it; a ? stands for any sum.",
  layer: digits,
  groups: summedRuns,
};

export const kakuro = defineGenre({
  id: "kakuro",
  name: "Kakuro",
  aliases: ["cross sums", "kakro"],
  task: "Write a digit from 1 to 9 in every white cell.",
  clues: [sums, blanks, givenNumbers],
  answer: written(digits),
  rules: [
    cluesGive<unknown>(
      digits,
      [sums, blanks, givenNumbers],
      "Some may be given.",
      ({ layer, token }) => (layer === givenNumbers ? token : NOTHING),
      "givens",
    ),
    distinctSums("digit", runs),
  ],
  lemmas: [waysToSum("digit", runs)],
  asides: [asideOn(givenNumbers, " Some may be given.")],
  keys: [
    lineKey(
      "letters",
      "its digits in order, skipping the black cells, or X if it has none.",
      /^[1-9X]+$/,
      (tokens) => tokens.filter((token) => token !== NOTHING).join("") || "X",
    ),
  ],
  readings: ["A run with no clue has no digit twice either."],
  recipe,
  puzzlink,
  example: String.raw`
    grid:
    #   22\ 10\ #   #
    \10 .   .   21\ 7\
    \14 .   .   .   .
    \28 .   .   .   .
    #   #   \8  .   .
    key-rows: 2 4
    answer: 82, 9784
    solution:
    . . . . .
    . 8 2 . .
    . 5 1 6 2
    . 9 7 8 4
    . . . 7 1
  `,
});
