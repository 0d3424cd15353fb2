import { numberCells } from "../../../codecs/sections.js";
import { line } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { type Count, HIDDEN, numberOrHidden } from "../../../puzzle/kinds.js";
import { cluesOnLegs } from "../../../recipes/leg-clues.js";
import { legsFit } from "../../../rules/legs.js";
import { closedLoop, loopAnswer, turnsKey } from "../../../rules/loop.js";
import { closedLoopLemmas } from "../../../rules/loop-sides.js";
import { loopThroughClues } from "../../../rules/loop-visits.js";

const BARE = " If it turns on a circle with no number, the two stretches are equally long.";

const numbers = inCells(numberOrHidden({ kind: "number", on: "white-circle" }));
const through = loopThroughClues(numbers, "It passes through every circle.");

const stretches = legsFit<Count>(
  "stretch-length",
  `A number is the length of the straight stretch through its circle, in steps from one turn to the next. If the loop turns on the number, both stretches have that length.${BARE}`,
  {
    layer: numbers,
    fits(length, first, second, isStraight) {
      if (isStraight) return length === HIDDEN || first + second === length;
      return first === second && (length === HIDDEN || first === length);
    },
    longest: (length) => (length === HIDDEN ? Infinity : length),
    demand(length) {
      if (length === HIDDEN) return "one straight stretch through it, or a turn with two equal legs";
      return `${length > 1 ? `a stretch of ${length} through it, or ` : ""}a turn with two legs of ${length}`;
    },
  },
  through,
);

export const geradeweg = defineGenre({
  id: "geradeweg",
  name: "Geradeweg",
  aliases: ["straight loop"],
  task: "Draw a closed loop.",
  clues: [numbers],
  answer: loopAnswer(),
  rules: [...closedLoop(line), through.visits, stretches],
  lemmas: closedLoopLemmas(line),
  asides: [asideOn(numbers, BARE, { token: HIDDEN })],
  keys: [turnsKey],
  recipe: cluesOnLegs(numbers, {
    cover: 0.86,
    pliancy: 0.45,
    keeps: [0.15, 0.28],
    token: (first, second, isStraight) =>
      isStraight ? String(first + second) : first === second ? String(first) : undefined,
  }),
  puzzlink: {
    names: ["geradeweg"],
    sections: [numberCells],
    caution: ({ grid }) =>
      grid.includes("0") ? "puzz.link takes a 0 for a ?, but here no loop can meet it" : undefined,
  },
  example: `
    grid:
    . 2 . . . .
    1 . . 1 . 5
    . . . 3 . .
    . . . . 2 .
    . . . 4 . .
    . . . . . .
    key-rows: 1 3
    answer: LILLIL, XLIILI
    solution:
    se ew sw se ew sw
    ne sw ne nw .  ns
    .  ne ew ew sw ns
    .  .  .  .  ns ns
    se ew ew ew nw ns
    ne ew ew ew ew nw
  `,
});
