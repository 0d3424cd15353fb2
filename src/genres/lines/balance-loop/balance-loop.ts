import { line } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { cluesOnLegs } from "../../../recipes/leg-clues.js";
import { legsFit } from "../../../rules/legs.js";
import { closedLoop, loopAnswer, turnsKey } from "../../../rules/loop.js";
import { closedLoopLemmas } from "../../../rules/loop-sides.js";
import { loopThroughClues } from "../../../rules/loop-visits.js";
import { type BalanceCircle, circles } from "./circles.js";
import { puzzlink } from "./puzzlink.js";

const TOTALS = " A number gives the length of both legs together, in steps from cell to cell.";

/** The shares of new circles that have no number. An easy puzzle has half as many. */
const BARE = { white: 0.4, black: 0.15 };

const through = loopThroughClues(circles, "It passes through every circle, straight or with a turn.");

const balance = legsFit<BalanceCircle>(
  "legs-balance",
  `Two legs run straight from each circle to the loop's next turns. They have the same length at a white circle, and different lengths at a black one.${TOTALS}`,
  {
    layer: circles,
    fits: ({ isWhite, total }, first, second) =>
      (first === second) === isWhite && first + second === (total ?? first + second),
    longest: ({ isWhite, total = Infinity }) => (isWhite ? Math.floor(total / 2) : Math.max(0, total - 1)),
    demand({ isWhite, total }) {
      if (isWhite && total !== undefined && total % 2 === 0) return `two legs of ${total / 2}`;
      if (!isWhite && (total === 3 || total === 4)) return `legs of 1 and ${total - 1}`;
      return `two ${isWhite ? "equal" : "unequal"} legs${total === undefined ? "" : ` that add up to ${total}`}`;
    },
  },
  through,
);

export const balanceLoop = defineGenre({
  id: "balance-loop",
  name: "Balance Loop",
  aliases: ["balance", "balanceloop"],
  task: "Draw a closed loop.",
  clues: [circles],
  answer: loopAnswer(),
  rules: [...closedLoop(line), through.visits, balance],
  lemmas: closedLoopLemmas(line),
  asides: [asideOn(circles, TOTALS, { token: "," })],
  keys: [turnsKey],
  recipe: cluesOnLegs(circles, {
    cover: 0.85,
    pliancy: 0.4,
    keeps: [0.19, 0.32],
    token(first, second, _, { random, level }) {
      const isWhite = first === second;
      const isBare = random.chance((isWhite ? BARE.white : BARE.black) / (level === "easy" ? 2 : 1));
      return circles.kind.write({ isWhite, total: isBare ? undefined : first + second });
    },
  }),
  puzzlink,
  example: `
    grid:
    b   .   w,6 .   . .
    .   .   .   .   . b,3
    .   .   .   .   . .
    .   .   .   w,4 . w,4
    b,5 .   .   .   . .
    .   w,2 .   .   . b,5
    key-rows: 2 5
    answer: IIILIL, ILLXXI
    solution:
    se sw se ew ew sw
    ns ns ns se ew nw
    ns ns ns ns .  .
    ns ne nw ne ew sw
    ns se sw .  .  ns
    ne nw ne ew ew nw
  `,
});
