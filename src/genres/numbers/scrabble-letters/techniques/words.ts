import { NOTHING } from "../../../../puzzle/kinds.js";
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import type { Constraint, Scope } from "../../../../puzzle/rule.js";
import { cellScopes, edgeScopes } from "../../../../rules/scopes.js";
import { defineTechnique, type Finding, type Technique } from "../../../../techniques/technique.js";
import { letters, listed as timesListed } from "../rules.js";
import { type Demand, leaveRoom, letterDemand, meet, type WordScope, wordDemand } from "./demands.js";
import { Survey } from "./places.js";

const one = (survey: Survey, demand: Demand): Finding | undefined => meet(survey, demand, true);
const few = (survey: Survey, demand: Demand): Finding | undefined => meet(survey, demand, false);

export function wordTechniques(needs: readonly Constraint[]): Technique[] {
  const over = <S extends Scope>(
    scopes: (puzzle: Puzzle) => readonly S[],
    demandOf: (survey: Survey, scope: S) => Demand | undefined,
    judge: (survey: Survey, demand: Demand) => Finding | undefined,
    about: Pick<Technique, "id" | "name" | "text" | "cost">,
  ): Technique =>
    defineTechnique<S>({
      ...about,
      needs,
      scopes,
      find(position, scope) {
        if (scope.cells.some((cell) => position.can(letters, cell, NOTHING))) return undefined;
        const survey = Survey.of(position);
        const demand = survey && demandOf(survey, scope);
        return survey && demand && judge(survey, demand);
      },
    });
  const words = (puzzle: Puzzle): WordScope[] => [...timesListed(puzzle).keys()].map((word) => ({ cells: [], word }));
  return [
    over(words, wordDemand, one, {
      id: "only-place-for-word",
      name: "The only place for a word",
      text: "Start with long words and words that hold given letters, which must lie on the given cells. Such a word often has one place.",
      cost: 1.5,
    }),
    over(edgeScopes, letterDemand, one, {
      id: "only-word-for-pair",
      name: "Two letters in a row",
      text: "Two letters side by side are part of one word. Look through the list for that pair: often just one word has it and fits.",
      cost: 1.4,
    }),
    over(cellScopes, letterDemand, one, {
      id: "only-word-for-letter",
      name: "The only word for a letter",
      text: "Every letter is part of a word. If just one word can run through it, in one way, that word goes there.",
      cost: 2,
    }),
    over(words, wordDemand, few, {
      id: "places-agree",
      name: "A word's places agree",
      text: "When a word has only a few places, mark what they share: the same letter, a cell that they all fill, or an empty cell at one end.",
      cost: 3,
    }),
    over((puzzle) => [...edgeScopes(puzzle), ...cellScopes(puzzle)], letterDemand, few, {
      id: "words-agree",
      name: "The words through a letter agree",
      text: "List the few words that can run through a letter or a pair of letters, and mark what they all have in common.",
      cost: 3.4,
    }),
    over(words, wordDemand, leaveRoom, {
      id: "leave-room",
      name: "Leave room for another word",
      text: "Two words may want the same cells. A place for one is no good if it clashes with every place that the other has.",
      cost: 4.5,
    }),
  ];
}
