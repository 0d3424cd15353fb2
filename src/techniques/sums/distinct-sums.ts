import type { MarkLayer } from "../../puzzle/board.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { SumGroup } from "../../rules/distinct-sums.js";
import { lacking } from "../fact.js";
import { noRepeatTechniques } from "../latin/latin.js";
import { defineTechnique, type Technique } from "../technique.js";
import { type Crossing, crossingSums, crossingsOf, leftOver } from "./crossings.js";
import { groupRun, overRuns } from "./run.js";
import { impossibleRest, neededDigit, othersLeastAndMost, partners, setsThatFit } from "./run-notes.js";
import { fewSets, lastDigit, leastAndMost, onlySet } from "./run-totals.js";

function neverEmpty(layer: MarkLayer): Technique {
  return defineTechnique<SumGroup>({
    id: "never-empty",
    name: "Never empty",
    text: "Every cell of a sum holds a digit.",
    cost: 1,
    silent: true,
    find: (position, { cells, name }) => ({
      marks: cells.filter((cell) => position.can(layer, cell, NOTHING)).map((cell) => lacking(layer, cell, NOTHING)),
      argue: () => ({ because: `part of ${name}`, premises: [] }),
    }),
  });
}

/** The techniques that look at one sum at a time. Their scopes are those of the rule. */
export function runTechniques(layer: MarkLayer): Technique[] {
  return overRuns<SumGroup>({ runsOf: (position, group) => [groupRun(position, layer, group) ?? []].flat() }, [
    lastDigit,
    partners,
    onlySet,
    fewSets,
    leastAndMost,
    neededDigit,
    setsThatFit,
    othersLeastAndMost,
    impossibleRest,
  ]);
}

/** The techniques of groups of different digits with a total. */
export function sumTechniques(
  layer: MarkLayer,
  one: string,
  groups: (puzzle: Puzzle) => readonly SumGroup[],
): Technique[] {
  const crossings = (puzzle: Puzzle): readonly Crossing[] =>
    puzzle.once(crossings, () => crossingsOf(puzzle, groups(puzzle)));
  return [
    neverEmpty(layer),
    ...noRepeatTechniques({ layer, one, groups, repeatable: NOTHING, required: () => [] }).map((technique) => ({
      ...technique,
      scopes: groups,
    })),
    crossingSums(layer, crossings),
    ...runTechniques(layer),
    leftOver(layer, crossings),
  ];
}
