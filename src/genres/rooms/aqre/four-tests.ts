import { shaded, unshaded } from "../../../rules/shading.js";
import { factsOfWay, type Way } from "../../../techniques/shading/ways.js";
import { stated, WOULD } from "../../../techniques/wording.js";
import { scopesThrough } from "../scopes-through.js";
import { firstFailure } from "../ways/tests.js";
import type { Test, Trial } from "../ways/trial.js";
import { fourAlike, fours } from "./fours.js";

/** The fours through a way's cells, each with its shaded cells less its unshaded ones. */
function foursThrough(trial: Trial, { inside, outside }: Way): { cells: readonly number[]; surplus: number }[] {
  return scopesThrough(fours(trial.puzzle), [...inside, ...outside]).map(({ cells }) => ({
    cells,
    surplus: cells.reduce((sum, cell) => sum + trial.state(cell), 0),
  }));
}

export const makesFour: Test = {
  harm: "put four alike in line",
  against(trial, way) {
    const four = foursThrough(trial, way).find(({ surplus }) => Math.abs(surplus) === 4);
    if (four === undefined) return undefined;
    const { cells, surplus } = four;
    const set = surplus > 0 ? shaded : unshaded;
    return { cells, words: (supposing) => `${supposing}, ${fourAlike(trial.puzzle, cells, set)}` };
  },
};

/** The tests again, once the fourth cell of each three that a way makes has the other colour. */
export function withFourths(tests: readonly Test[]): Test {
  return {
    harm: "fail with the cells at the ends of its threes",
    against(trial, way) {
      const { puzzle, view } = trial;
      const threes = foursThrough(trial, way).filter(({ surplus }) => Math.abs(surplus) === 3);
      const byFourth = new Map(
        threes.map((three) => [three.cells.find((cell) => trial.state(cell) === 0) ?? 0, three]),
      );
      const wayOf = (fourths: readonly number[]): Way => ({
        inside: fourths.filter((cell) => byFourth.get(cell)?.surplus === -3),
        outside: fourths.filter((cell) => byFourth.get(cell)?.surplus === 3),
      });
      const ends = wayOf([...byFourth.keys()]);
      const objection = byFourth.size > 0 ? trial.with(ends, () => firstFailure(trial, ends, tests)) : undefined;
      if (objection === undefined) return undefined;
      const used = [...byFourth.keys()].filter((cell) => objection.cells.includes(cell));
      if (used.length === 0) return undefined;
      const settled = (): string => stated(puzzle, factsOfWay(view, wayOf(used)), WOULD);
      return {
        cells: [...objection.cells, ...used.flatMap((cell) => byFourth.get(cell)?.cells ?? [])],
        words: (supposing) => objection.words(`${supposing}, ${settled()} to stop a four. With that`),
      };
    },
  };
}
