import { type Constraint, encodingOf } from "../puzzle/rule.js";

/** Lemmas that have no scope in a variant which has dropped or replaced one of the rules that they follow from. */
export function followingFrom(grounds: readonly Constraint[], lemmas: readonly Constraint[]): Constraint[] {
  const holdIn = (rules: readonly Constraint[]): boolean =>
    grounds.every((ground) => rules.some((rule) => encodingOf(rule) === encodingOf(ground)));
  return lemmas.map((lemma) => ({
    ...lemma,
    scopes: (puzzle) => (holdIn(puzzle.genre.rules) ? lemma.scopes(puzzle) : []),
  }));
}
