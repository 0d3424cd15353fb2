// Objections that several genres have.

import { listed } from "../../../puzzle/listed.js";
import { DistinctList, gathered } from "../../../puzzle/lists.js";
import { nearest, rimOf } from "../../../techniques/connection/connection.js";
import { Pencil } from "../../../techniques/pencil.js";
import type { Choice, Filling, Objection, Test, Trial } from "./trial.js";

/** An area is taken in at a look up to this size. */
const MOST_CELLS = 60;
const MOST_NEIGHBOUR_WAYS = 30;

/**
 * The small areas into which the unshaded cells part the `starts`, if they part them at all. An area is the cells that
 * are not unshaded and hang together.
 */
function* partedAreas(trial: Trial, starts: readonly number[]): Generator<Set<number>> {
  const pending = new DistinctList(starts.filter((cell) => trial.state(cell) >= 0)).items;
  for (let isParted = false; pending.length > 0; isParted = true) {
    const area = new Pencil(trial.position);
    area.write(pending[0], 1);
    const { sites } = area;
    for (const cell of sites) {
      if (pending.includes(cell)) pending.splice(pending.indexOf(cell), 1);
      if (pending.length === 0 && !isParted) return;
      if (sites.length > MOST_CELLS) break;
      for (const next of trial.grid.neighbours[cell])
        if (area.at(next) === 0 && trial.state(next) >= 0) area.write(next, 1);
    }
    if (sites.length <= MOST_CELLS) yield new Set(sites);
  }
}

export const cutsShading: Test = {
  harm: "cut some shaded cells off",
  against(trial, { outside }) {
    const { grid, view } = trial;
    const beside = gathered(outside, (cell) => grid.neighbours[cell]);
    for (const area of partedAreas(trial, beside)) {
      const own = [...area].filter((cell) => trial.state(cell) > 0);
      if (own.length === 0) continue;
      const other = nearest(grid, own[0], (cell) => !area.has(cell) && trial.state(cell) > 0, 4 * MOST_CELLS);
      if (other === undefined) continue;
      const cell = own.find((each) => view.isIn(each)) ?? own[0];
      return {
        cells: [...rimOf(grid, area), cell, other],
        words: (supposing) => `${supposing}, ${grid.name(cell)} would be cut off from ${grid.name(other)}`,
      };
    }
    return undefined;
  },
};

/** The first test's objection to a way that the trial supposes, with that test's harm. */
export function firstFailure(trial: Trial, way: Filling, tests: readonly Test[]): (Objection & Failure) | undefined {
  for (const { harm, against } of tests) {
    const objection = against(trial, way);
    if (objection !== undefined) return { ...objection, harm };
  }
  return undefined;
}

interface Failure extends Omit<Objection, "words"> {
  /** There is none where two ways contradict each other outright. */
  readonly harm?: string;
}

/** Why another choice's way does not go with the one that is supposed. */
function failureOf(trial: Trial, own: Filling, way: Filling, tests: readonly Test[]): Failure | undefined {
  const clash =
    own.inside.find((cell) => way.outside.includes(cell)) ?? own.outside.find((cell) => way.inside.includes(cell));
  return clash === undefined ? trial.with(way, () => firstFailure(trial, way, tests)) : { cells: [clash] };
}

/** A way fails if each way of a choice nearby then contradicts it, or fails one of the tests. */
export function leavesNoWay(near: (trial: Trial, way: Filling) => readonly Choice[], tests: readonly Test[]): Test {
  return {
    harm: "leave nothing that fits in another region",
    against(trial, own) {
      for (const { name, noun, ways, read } of near(trial, own)) {
        if (ways.length === 0 || ways.length > MOST_NEIGHBOUR_WAYS) continue;
        const failures: Failure[] = [];
        const allFail = ways.every((way) => {
          const failure = failureOf(trial, own, way, tests);
          return failure !== undefined && failures.push(failure) > 0;
        });
        if (!allFail) continue;
        const harms = [...new Set(gathered(failures, ({ harm }) => harm))];
        const outcome =
          harms.length === 0
            ? `${name} would have no ${noun} left`
            : `every ${noun} left for ${name} would ${listed(harms, "or")}`;
        return {
          cells: [...gathered(failures, ({ cells }) => cells), ...read.filter((cell) => !trial.view.isOpen(cell))],
          byShape: failures.some(({ byShape }) => byShape),
          words: (supposing) => `${supposing}, ${outcome}`,
        };
      }
      return undefined;
    },
  };
}
