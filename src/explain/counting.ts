import { type Fact, holding } from "../techniques/fact.js";
import { MUST, sentence, stated } from "../techniques/wording.js";
import type { Knowledge } from "./by-technique/knowledge.js";
import { rulesSay } from "./fallback/rules-say.js";
import { cellsOf, marksOf, reasonOf } from "./plain-data.js";
import type { Solved } from "./solved.js";
import type { Step } from "./types.js";

/** Such a puzzle leaves nothing to decide, and so has no path. */
export function isOnlyCounted({ layers }: Knowledge): boolean {
  return layers.every(({ sites, tokens }) => sites * tokens.length === 0);
}

/** The numbers of a solution that the model has no variable for. */
export function unlistedFacts({ board }: Solved): Fact[] {
  const { puzzle } = board;
  return puzzle.genre.answer.layers
    .filter((layer) => layer.open)
    .flatMap((layer) => {
      const listed = layer.tokens(puzzle);
      return board.tokens(layer).flatMap((token, site) => (listed.includes(token) ? [] : holding(layer, site, token)));
    });
}

/** The last step, where there is one: numbers that no technique gave, counted off the figure once all else is known. */
export function countingSteps(knowledge: Knowledge, solved: Solved): Step[] {
  const { puzzle } = knowledge;
  const facts = unlistedFacts(solved).filter((fact) => !knowledge.isKnown(fact) && !knowledge.isRuledOut(fact));
  if (facts.length === 0) return [];
  for (const fact of facts) knowledge.add(fact);
  const rules = (isOnlyCounted(knowledge) ? puzzle.genre.rules : []).flatMap((constraint) =>
    constraint.scopes(puzzle).map((scope, index) => ({ constraint, scope, index })),
  );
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
