import { line } from "../../puzzle/answers.js";
import type { Genre } from "../../puzzle/genre.js";
import { encodingOf } from "../../puzzle/rule.js";
import { closedLoop } from "../../rules/loop.js";
import { everyCellVisited } from "../../rules/loop-visits.js";
import type { ExtraRule } from "./extra-rule.js";

/** A rule with givens keeps the loop out of some cells. */
function mayPassEverywhere({ rules }: Genre): boolean {
  const own = rules.map(encodingOf);
  return closedLoop(line).every((rule) => own.includes(encodingOf(rule))) && rules.every(({ givens }) => !givens);
}

export const loopRules: readonly ExtraRule[] = [
  {
    id: "full",
    name: "Full",
    needs: "a loop may pass any cell, or leave it out",
    ruleFor: (genre) => (mayPassEverywhere(genre) ? everyCellVisited() : undefined),
  },
];
