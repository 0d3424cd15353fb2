// Strikes out the ways that fail a test, and concludes what the others share.

import { grouped } from "../../../puzzle/grouped.js";
import { gathered } from "../../../puzzle/lists.js";
import type { Scope } from "../../../puzzle/rule.js";
import { factsOfWay, type Way } from "../../../techniques/shading/ways.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { type Strike, siftingArgument, strikesOut } from "./strikes.js";
import { type Choice, type Filling, type Test, Trial } from "./trial.js";

/** Nobody keeps more reasons than this in mind for one step. */
const MOST_STRIKES = 12;
const WAYS_AT_A_GLANCE = 4;
const COST_OF_DOUBLING = { strikes: 0.6, ways: 0.3 };

/** For each way that fails, why. Undefined if something is amiss whichever way is taken, which is for others to say. */
function struckWays(trial: Trial, { ways }: Choice, tests: readonly Test[]): Map<Filling, Strike> | undefined {
  const struck = new Map<Filling, Strike>();
  for (const test of tests) {
    for (const way of ways) {
      const objection = struck.has(way) ? undefined : trial.with(way, () => test.against(trial, way));
      if (objection === undefined) continue;
      const { cells } = objection;
      const [inside, outside] = [way.inside, way.outside].map((own) => own.filter((cell) => cells.includes(cell)));
      const shape = objection.byShape ? way.piece?.shape : undefined;
      if (inside.length + outside.length === 0 && shape === undefined) return undefined;
      const strike = { test, objection, inside, outside, shape };
      for (const other of ways) if (!struck.has(other) && strikesOut(strike, other)) struck.set(other, strike);
    }
  }
  return struck;
}

/** The marks that the ways left share, in groups that each need the same strikes. */
function conclusions({ ways }: Choice, struck: ReadonlyMap<Filling, Strike>): { marks: Way; cited: Strike[] }[] {
  const left = ways.filter((way) => !struck.has(way));
  const strikes = [...new Set(struck.values())];
  const shared = gathered(["inside", "outside"] as const, (side) =>
    left[0][side]
      .filter((cell) => left.every((way) => way[side].includes(cell)))
      .map((cell) => {
        const isNeeded = (strike: Strike): boolean =>
          ways.some((way) => struck.get(way) === strike && !way[side].includes(cell));
        return { side, cell, cited: strikes.filter(isNeeded) };
      }),
  );
  const alike = grouped(shared, ({ cited }) => cited.map((strike) => strikes.indexOf(strike)).join());
  return [...alike.values()].map(([{ cited }]) => {
    const given = shared.filter((mark) => mark.cited.every((strike) => cited.includes(strike)));
    const [inside, outside] = ["inside", "outside"].map((wanted) =>
      given.filter(({ side }) => side === wanted).map(({ cell }) => cell),
    );
    return { marks: { inside, outside }, cited };
  });
}

function siftings(trial: Trial, choice: Choice, tests: readonly Test[], taught: readonly Test[]): Finding[] {
  const struck = struckWays(trial, choice, tests);
  if (struck === undefined) return [];
  const { position, view } = trial;
  const { length } = choice.ways;
  const finding = (cited: readonly Strike[], marks?: Way): Finding[] => {
    const isTaught = tests.length === 0 || cited.some(({ test }) => taught.includes(test));
    if (!isTaught || cited.length > MOST_STRIKES) return [];
    const extraCost =
      COST_OF_DOUBLING.strikes * Math.log2(Math.max(1, cited.length)) +
      COST_OF_DOUBLING.ways * Math.log2(Math.max(1, length / WAYS_AT_A_GLANCE));
    const argue = () => siftingArgument(position, choice, cited, marks);
    return [{ ...(marks ? { marks: factsOfWay(view, marks), argue } : broken(argue)), extraCost }];
  };
  if (struck.size === length) return finding([...new Set(struck.values())]);
  if (struck.size === 0 && tests.length > 0) return [];
  return gathered(conclusions(choice, struck), ({ marks, cited }) => finding(cited, marks));
}

export interface Sifting<S extends Scope> extends Omit<Technique<S>, "find"> {
  /** Undefined if there is nothing to choose, or the ways are too many to list. */
  choice(trial: Trial, scope: S): Choice | undefined;
  readonly tests: readonly Test[];
  /** Each finding needs one of these, as easier techniques give the others. By default it is the last test. */
  readonly taught?: readonly Test[];
}

export function sifting<S extends Scope>({
  choice,
  tests,
  taught = tests.slice(-1),
  ...teaching
}: Sifting<S>): Technique {
  return defineTechnique<S>({
    ...teaching,
    find(position, scope) {
      const trial = new Trial(position);
      const found = choice(trial, scope);
      return found && siftings(trial, found, tests, taught);
    },
  });
}
