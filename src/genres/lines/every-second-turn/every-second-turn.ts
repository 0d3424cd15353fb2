import { line } from "../../../puzzle/answers.js";
import { blockedCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { ORTHOGONAL } from "../../../puzzle/grid.js";
import { rowCounts } from "../../../puzzle/key-styles.js";
import { defineRule } from "../../../puzzle/rule.js";
import { coloursBalance } from "../../../rules/full-loop.js";
import { linesOf } from "../../../rules/line-contents.js";
import { loopAnswer, turnsKey } from "../../../rules/loop.js";
import { insideAndOutside } from "../../../rules/loop-sides.js";
import { FALSE, type Lit, not } from "../../../sat/literal.js";
import { circles, loopRules } from "./circles.js";
import { circledTurns } from "./recipe.js";
import { stretchTechniques } from "./stretches.js";
import { turnTechniques } from "./turns.js";

const turnsOnCircles = defineRule({
  id: "turns-on-circles",
  text: "The loop turns on every circle.",
  techniques: turnTechniques,
  scopes: (puzzle) => puzzle.clues(circles),
  says: ({ site }, { grid }) => `the loop turns on the circle at ${grid.name(site)}`,
  check(board, { site }) {
    const [n, e, s, w] = ORTHOGONAL.map((side) => board.marked(line)[board.grid.edgeTowards(site, side)]);
    return (n && s) || (e && w) ? "the loop runs straight through a circle" : undefined;
  },
  encode(model, { site }) {
    const arms = ORTHOGONAL.map((side) => model.marked(line)[model.grid.edgeTowards(site, side)] ?? FALSE);
    model.exactlyOne([arms[0], arms[2]]);
    model.exactlyOne([arms[1], arms[3]]);
  },
});

const turnsAlternate = defineRule({
  id: "turns-alternate",
  text: "Between one circle and the next along the loop, it makes exactly one more turn, in a cell with no circle.",
  techniques: stretchTechniques(turnsOnCircles),
  scopes: (puzzle) =>
    linesOf(puzzle).map(({ cells, name }) => ({
      cells,
      name,
      edges: cells.slice(1).map((cell, at) => puzzle.grid.edgeBetween(cells[at], cell)),
    })),
  says: ({ name }) => `each straight stretch of the loop in ${name} has a circle at exactly one end`,
  check(board, { cells, edges }) {
    const circled = cells.map((cell) => board.puzzle.values(circles)[cell] !== undefined);
    const drawn = edges.map((edge) => board.marked(line)[edge]);
    return drawn.flatMap((on, from) => {
      if (!on || (drawn[from - 1] && !circled[from])) return [];
      let to = from + 1;
      while (drawn[to] && !circled[to]) to++;
      if (circled[from] !== circled[to]) return [];
      return {
        message: `two turns in a row have ${circled[to] ? "circles" : "no circle"}`,
        cells: cells.slice(from, to + 1),
      };
    });
  },
  encode(model, { cells, edges }) {
    const circled = model.puzzle.values(circles);
    const drawn = edges.map((edge) => model.marked(line)[edge]);
    const fromCircle = (along: readonly number[], lits: readonly Lit[]): Lit[] => {
      let reached = FALSE;
      return lits.map((lit, at) => {
        reached = circled[along[at]] ? lit : model.and(reached, lit);
        return reached;
      });
    };
    const before = fromCircle(cells, drawn);
    const after = fromCircle([...cells].reverse(), [...drawn].reverse()).reverse();
    drawn.forEach((lit, at) => {
      model.clause(not(lit), before[at], after[at]);
      model.clause(not(before[at]), not(after[at]));
    });
  },
});

export const everySecondTurn = defineGenre({
  id: "every-second-turn",
  name: "Every Second Turn",
  aliases: ["zwischenknick", "alternate corners"],
  task: "Draw a closed loop.",
  clues: [circles, blockedCells],
  answer: loopAnswer(),
  rules: [...loopRules, turnsOnCircles, turnsAlternate],
  lemmas: [insideAndOutside(line), coloursBalance(blockedCells)],
  keys: [rowCounts("cells in which the loop turns", (token) => /^[ns][ew]$/.test(token)), turnsKey],
  recipe: circledTurns(circles, [...loopRules, turnsOnCircles]),
  example: `
    grid:
    . . . o . o
    o . o . . .
    . o . o . .
    o . . . . .
    . . o . o .
    o . . . . .
    answer: 444242
    solution:
    se ew ew sw se sw
    ne sw se nw ns ns
    se nw ne sw ns ns
    ne ew sw ns ns ns
    se ew nw ne nw ns
    ne ew ew ew ew nw
  `,
});
