import type { Board, Marks } from "../puzzle/board.js";
import { MUST, sentence, stated } from "../techniques/wording.js";
import type { Fact } from "./facts.js";
import { cellsOf, marksOf, reasonOf } from "./fallback/describe.js";
import type { Reasoner } from "./fallback/reasoner.js";
import { rulesSay } from "./fallback/rules-say.js";
import type { Solved } from "./solved.js";
import type { Step } from "./types.js";

/** The numbers of a solution that the model has no variable for and that `marks` lacks. */
export function uncountedFacts(board: Board, marks: Marks): Fact[] {
  const { puzzle } = board;
  return puzzle.genre.answer.layers
    .filter((layer) => layer.open)
    .flatMap((layer) =>
      board.tokens(layer).flatMap((token, site) => {
        const isKnown = layer.tokens(puzzle).includes(token) || marks[layer.name]?.[site] === token;
        return isKnown ? [] : { layer, site, token, holds: true, minor: false };
      }),
    );
}

/** The last step, where there is one: numbers that are counted off the figure once all else is known. */
export function countingSteps({ puzzle, instances }: Reasoner, { board, lits }: Solved, marks: Marks): Step[] {
  const facts = uncountedFacts(board, marks);
  if (facts.length === 0) return [];
  const rules = lits.length === 0 ? instances : [];
  const lead = rules.length === 0 ? "all else is known" : rulesSay(puzzle, rules);
  return [
    {
      method: "counting",
      technique: null,
      title: "Count",
      notes: [],
      cost: 1,
      text: sentence(`${lead}, and a count shows that ${stated(puzzle, facts, MUST)}`),
      marks: marksOf(puzzle, facts),
      reasons: rules.map((rule) => reasonOf(puzzle, rule)),
      restsOn: [],
      cells: cellsOf(puzzle, facts),
      clues: [],
      groundwork: [],
    },
  ];
}
