// The techniques of a Latin square whose rules are taken together, as the rows, columns and boxes of a Sudoku are.
import type { MarkLayer } from "../../puzzle/board.js";
import type { Constraint } from "../../puzzle/rule.js";
import type { Differing } from "../../rules/latin-squares.js";
import type { Technique } from "../technique.js";
import type { DistinctGroups } from "./groups.js";
import { eachOnceTechniques, noRepeatTechniques } from "./latin.js";
import { crossedLines, yWing } from "./wings.js";

export function distinctIn(layer: MarkLayer, differing: readonly Differing[]): DistinctGroups {
  const groups: DistinctGroups["groups"] = (puzzle) =>
    puzzle.once(groups, () => differing.flatMap((each) => each.groups?.(puzzle) ?? []));
  return {
    layer,
    one: "number",
    groups,
    required: (puzzle, { cells }) => (cells.length === layer.tokens(puzzle).length ? layer.tokens(puzzle) : []),
    alsoDiffers: (puzzle, cell) => differing.flatMap((each) => each.unlike?.(puzzle, cell) ?? []),
  };
}

/** The techniques as resting on the `first` rules, and on all that keep numbers apart. */
export function restingOn(
  first: readonly Constraint[],
  differing: readonly Differing[],
  techniques: readonly Technique[],
): Technique[] {
  const needs = [...first, ...differing.map(({ rule }) => rule)];
  return techniques.map((technique) => ({ ...technique, needs }));
}

/** Singles, pairs, triples and the simplest wings. Rows and columns must be among the groups. */
export function latinTechniques(rule: DistinctGroups): Technique[] {
  return [...noRepeatTechniques(rule), ...eachOnceTechniques(rule), crossedLines(rule, 2), yWing(rule)];
}
