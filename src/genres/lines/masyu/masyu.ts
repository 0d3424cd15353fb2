import { dense } from "../../../codecs/body.js";
import { cells } from "../../../codecs/sections.js";
import { line } from "../../../puzzle/answers.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { defineRule } from "../../../puzzle/rule.js";
import { searched } from "../../../recipes/searched.js";
import { armLits, armsAt } from "../../../rules/arms.js";
import { loopAnswer, turnsKey } from "../../../rules/loop.js";
import { closedLoopLemmas } from "../../../rules/loop-sides.js";
import { not } from "../../../sat/literal.js";
import { blackTechniques } from "./black.js";
import { circles, noEnds, singleLoop } from "./circles.js";
import { whiteTechniques } from "./white.js";

const SIDES = ["n", "e", "s", "w"] as const;

const whiteCircles = defineRule({
  id: "white-circles",
  text: "It goes straight through every white circle, and turns in the cell just before it, just after it, or both.",
  techniques: whiteTechniques,
  scopes: (puzzle) => puzzle.clues(circles).filter(({ value }) => value === "w"),
  says: ({ site }, { grid }) =>
    `the loop goes straight through the white circle at ${grid.name(site)} and turns next to it`,
  check(board, { site }) {
    const arms = armsAt(board, line, site);
    if (!arms.straight) return "the loop must go straight through this white circle";
    const turns = SIDES.some((side) => arms[side] && armsAt(board, line, board.grid.step(site, side)).turns);
    return turns ? undefined : "the loop turns on neither side of this white circle";
  },
  encode(model, { site }) {
    const arms = armLits(model, line, site);
    const [n, e, s, w] = SIDES.map((side) => armLits(model, line, model.grid.step(site, side))[side]);
    model.clause(arms.straight);
    model.clause(not(arms.n), not(n), not(s));
    model.clause(not(arms.e), not(e), not(w));
  },
});

const blackCircles = defineRule({
  id: "black-circles",
  text: "It turns on every black circle, and goes straight through the cells just before and just after it.",
  techniques: blackTechniques(whiteCircles),
  scopes: (puzzle) => puzzle.clues(circles).filter(({ value }) => value === "b"),
  says: ({ site }, { grid }) =>
    `the loop turns on the black circle at ${grid.name(site)} and goes straight through both next cells`,
  check(board, { site }) {
    const arms = armsAt(board, line, site);
    if (!arms.turns) return "the loop must turn on this black circle";
    const isShort = SIDES.some((side) => arms[side] && !armsAt(board, line, board.grid.step(site, side)).straight);
    return isShort ? "the loop does not go straight on next to this black circle" : undefined;
  },
  encode(model, { site }) {
    const arms = armLits(model, line, site);
    model.clause(arms.turns);
    SIDES.forEach((side, at) => {
      const next = armLits(model, line, model.grid.step(site, side));
      model.clause(not(arms[side]), next[side]);
      for (const turn of [1, 3]) model.clause(not(arms[side]), not(next[SIDES[(at + turn) % 4]]));
    });
  },
});

export const masyu = defineGenre({
  id: "masyu",
  name: "Masyu",
  aliases: ["mashu", "pearl", "pearls"],
  task: "Draw a closed loop through all the circles.",
  clues: [circles],
  answer: loopAnswer(),
  rules: [singleLoop, noEnds, whiteCircles, blackCircles],
  lemmas: closedLoopLemmas(line),
  keys: [turnsKey],
  recipe: searched({ symmetricShare: 0.5 }),
  puzzlink: { names: ["mashu", "masyu", "pearl"], sections: [cells(dense([".", "w", "b"], 3))] },
  example: `
    grid:
    b . w . . .
    . . w . w .
    . w . . . .
    . b . . w .
    . w . . . .
    . . . . . b
    key-rows: 2 6
    answer: ILILII, XXLIIL
    solution:
    se ew ew sw se sw
    ns se ew nw ns ns
    ns ns .  .  ns ns
    ns ne ew sw ns ns
    ne ew sw ne nw ns
    .  .  ne ew ew nw
  `,
});
