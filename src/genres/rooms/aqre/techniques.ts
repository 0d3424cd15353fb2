import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Constraint } from "../../../puzzle/rule.js";
import type { Group } from "../../../rules/line-contents.js";
import { shaded, unshaded } from "../../../rules/shading.js";
import { countingOf, needOf, stillNeeded, type Tally } from "../../../techniques/counts/tally.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Technique } from "../../../techniques/technique.js";
import { mustBeReached } from "../must-be-reached.js";
import { shadedInRegions } from "../region-counts.js";
import { scopesThrough } from "../scopes-through.js";
import { regionsNear, selections } from "../ways/counted.js";
import { sifting } from "../ways/sifting.js";
import { someOf } from "../ways/strikes.js";
import { cutsShading, leavesNoWay } from "../ways/tests.js";
import type { Choice, Test, Trial } from "../ways/trial.js";
import { fourAlike, fours, noFourAlike } from "./fours.js";
import { spentOnFours } from "./spent-on-fours.js";

const MOST_WAYS = 40;

function regionChoice({ view }: Trial, tally: Tally): Choice | undefined {
  const left = needOf(view, tally);
  const ways = left.need > 0 && left.need < left.open.length ? selections(left.open, left.need, MOST_WAYS) : undefined;
  if (ways === undefined) return undefined;
  const { name, cells } = tally;
  const opening = (): string =>
    `${name} can get ${stillNeeded(countingOf(shadedInRegions), left)} in ${someOf("way", ways.length)}`;
  return { name, noun: "way", ways, cells, read: cells, opening };
}

const makesFour: Test = {
  harm: "put four alike in line",
  against(trial, { inside, outside }) {
    const { puzzle } = trial;
    for (const { cells } of scopesThrough(fours(puzzle), [...inside, ...outside])) {
      const sum = trial.state(cells[0]) + trial.state(cells[1]) + trial.state(cells[2]) + trial.state(cells[3]);
      if (Math.abs(sum) < cells.length) continue;
      return { cells, words: (supposing) => `${supposing}, ${fourAlike(puzzle, cells, sum > 0 ? shaded : unshaded)}` };
    }
    return undefined;
  },
};

/** The places that need a shaded cell. */
function demands(puzzle: Puzzle): readonly Group[] {
  return puzzle.once(demands, () => [
    ...fours(puzzle).map(({ cells }) => ({ cells, name: `the run of ${cellsNamed(puzzle, cells)}` })),
    ...countingOf(shadedInRegions)
      .tallies(puzzle)
      .filter(({ wanted }) => wanted > 0),
  ]);
}

export function aqreTechniques(oneGroup: Constraint): Technique[] {
  const counting = countingOf(shadedInRegions);
  const regions = { scopes: counting.tallies, choice: regionChoice };
  const needs = [shadedInRegions, noFourAlike, oneGroup];
  const tests = [makesFour, cutsShading];
  const near = regionsNear(counting, regionChoice, ({ grid }, { inside, outside }) =>
    [...inside, ...outside].flatMap((cell) => grid.around(cell)),
  );
  return [
    spentOnFours(),
    mustBeReached(needs, demands),
    sifting({
      ...regions,
      id: "region-makes-four",
      name: "It would make four in line",
      text: "List the ways to finish a numbered region, and strike out those that put four cells of one colour in line. Mark what the others share.",
      cost: 3,
      needs: needs.slice(0, 2),
      tests: [makesFour],
    }),
    sifting({
      ...regions,
      id: "region-cuts-shading",
      name: "It would cut the shading",
      text: "What a region's number does not shade stays unshaded, and may be a barrier. Strike out the ways to finish the region that cut a shaded cell off.",
      cost: 3.4,
      needs,
      tests,
    }),
    sifting({
      ...regions,
      id: "two-regions-together",
      name: "Two regions together",
      text: "A way to finish one region may leave none for a numbered region next to it. Strike it out, and mark what the others share.",
      cost: 5.5,
      needs,
      tests: [...tests, leavesNoWay(near, tests)],
    }),
  ];
}
