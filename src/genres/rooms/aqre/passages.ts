// Cells that are left unshaded may force the shading through a narrow passage, which must keep the rules too.

import { shaded } from "../../../rules/shading.js";
import { nearest, reachedFrom, rimOf } from "../../../techniques/connection/connection.js";
import { type Cut, searchCuts } from "../../../techniques/connection/cut-search.js";
import { countingOf } from "../../../techniques/counts/tally.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import { viewOf } from "../../../techniques/set-view.js";
import { shadedInRegions } from "../region-counts.js";
import { firstThrough, scopesThrough } from "../scopes-through.js";
import type { Objection, Test, Trial } from "../ways/trial.js";
import { fourAlike, fours } from "./fours.js";

/** Each trial searches the whole grid, which takes too long on a larger one. */
const MOST_CELLS = 900;

/** Cells that may not all be shaded, and what they would then be. */
interface Excess {
  readonly cells: readonly number[];
  words(): string;
}

/** `states` has the gaps shaded. */
type ExcessTest = (trial: Trial, gaps: readonly number[], states: Int8Array) => Excess | undefined;

function statesOf(position: Position): Int8Array {
  const view = viewOf(position, shaded);
  return Int8Array.from(position.grid.cells, (cell) => view.state(cell));
}

/** What shuts in the smaller side of a cut, and a shaded cell on either side. */
function groundsOf({ grid }: Trial, states: Int8Array, root: number, { node, beyond }: Cut): number[] {
  const [small, large] = [beyond, root]
    .map((start) => reachedFrom(grid, [start], (cell) => cell !== node && states[cell] >= 0))
    .sort((a, b) => a.size - b.size);
  const ends = [small, large].flatMap(
    (side) => nearest(grid, node, (cell) => side.has(cell) && states[cell] > 0) ?? [],
  );
  return [...ends, ...rimOf(grid, small)];
}

function passageTest(excess: ExcessTest): Test {
  return {
    harm: "force the shading into too straight or too long a passage",
    against(trial): Objection | undefined {
      const { grid, puzzle, position, ways } = trial;
      if (grid.size > MOST_CELLS || ways.every(({ outside }) => outside.length === 0)) return undefined;
      const states = position.once(statesOf, statesOf).slice();
      for (const { inside, outside } of ways) {
        for (const cell of inside) states[cell] = trial.state(cell);
        for (const cell of outside) states[cell] = trial.state(cell);
      }
      const root = states.indexOf(1);
      const cuts = root < 0 ? [] : searchCuts(grid.neighbours, states, root).cuts;
      if (cuts.length === 0) return undefined;
      const gaps = cuts.map(({ node }) => node);
      const forced = states.slice();
      for (const gap of gaps) forced[gap] = 1;
      const found = excess(trial, gaps, forced);
      if (found === undefined) return undefined;
      const used = found.cells.flatMap((cell) => cuts.find(({ node }) => node === cell) ?? []);
      const grounds = used.flatMap((cut) => groundsOf(trial, states, root, cut));
      const words = (supposing: string): string => {
        const through = cellsNamed(
          puzzle,
          used.map(({ node }) => node),
        );
        return `${supposing}, the shaded cells could only join up through ${through}, and ${found.words()}`;
      };
      return { cells: [...found.cells, ...grounds], words };
    },
  };
}

const tooStraight: ExcessTest = ({ puzzle }, gaps, states) => {
  const four = firstThrough(fours(puzzle), gaps, ({ cells }) => cells.every((cell) => states[cell] > 0));
  return four && { cells: four.cells, words: () => fourAlike(puzzle, four.cells, shaded) };
};

const tooLong: ExcessTest = ({ puzzle }, gaps, states) => {
  for (const { name, cells: own, wanted } of scopesThrough(countingOf(shadedInRegions).tallies(puzzle), gaps)) {
    const cells = own.filter((cell) => states[cell] > 0);
    if (cells.length > wanted)
      return { cells, words: () => `${name} would have ${cells.length} in place of ${wanted}` };
  }
  return undefined;
};

export const passageTooStraight: Test = passageTest(tooStraight);
export const passageTooLong: Test = passageTest(tooLong);
export const badPassage: Test = passageTest((...passage) => tooStraight(...passage) ?? tooLong(...passage));
