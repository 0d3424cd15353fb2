// Objections that several genres have.

import { listed } from "../../../puzzle/listed.js";
import { nearest, rimOf } from "../../../techniques/connection/connection.js";
import type { Choice, Filling, Objection, Test, Trial } from "./trial.js";

/** An area is taken in at a look up to this size. */
const MOST_CELLS = 60;
const MOST_NEIGHBOUR_WAYS = 30;

/** The cells that are not unshaded and hang together with `first`, if they are few. Those of larger areas go to `wide`. */
function smallAreaAt(trial: Trial, first: number, wide: Set<number>): Set<number> | undefined {
  const area = new Set([first]);
  for (const cell of area) {
    if (area.size > MOST_CELLS || wide.has(cell)) {
      for (const each of area) wide.add(each);
      return undefined;
    }
    for (const next of trial.grid.neighbours[cell]) if (!area.has(next) && trial.state(next) >= 0) area.add(next);
  }
  return area;
}

export const cutsShading: Test = {
  harm: "cut some shaded cells off",
  against(trial, { outside }) {
    const { grid, view } = trial;
    const seen = new Set<number>();
    for (const first of outside.flatMap((cell) => grid.neighbours[cell])) {
      const area = seen.has(first) || trial.state(first) < 0 ? undefined : smallAreaAt(trial, first, seen);
      if (area === undefined) continue;
      for (const cell of area) seen.add(cell);
      const own = [...area].filter((cell) => trial.state(cell) > 0);
      if (own.length === 0) continue;
      const other = nearest(grid, first, (cell) => !area.has(cell) && trial.state(cell) > 0, 4 * MOST_CELLS);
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

/** Why no way of another choice goes with the one that is supposed, if none does. */
function objectionsTo(trial: Trial, own: Filling, { ways }: Choice, tests: readonly Test[]) {
  const found: { harm: string; objection: Omit<Objection, "words"> }[] = [];
  for (const way of ways) {
    const clash =
      own.inside.find((cell) => way.outside.includes(cell)) ?? own.outside.find((cell) => way.inside.includes(cell));
    const firstFailure = (): (typeof found)[number] | undefined => {
      for (const { harm, against } of tests) {
        const objection = against(trial, way);
        if (objection !== undefined) return { harm, objection };
      }
      return undefined;
    };
    const failure =
      clash === undefined ? trial.with(way, firstFailure) : { harm: "clash with that", objection: { cells: [clash] } };
    if (failure === undefined) return undefined;
    found.push(failure);
  }
  return found;
}

/** A way fails if each way of a choice nearby then clashes with it, or fails one of the tests. */
export function leavesNoWay(near: (trial: Trial, way: Filling) => readonly Choice[], tests: readonly Test[]): Test {
  return {
    harm: "leave a neighbouring region no way",
    against(trial, way) {
      for (const choice of near(trial, way)) {
        const { name, noun, ways, read } = choice;
        const found = ways.length <= MOST_NEIGHBOUR_WAYS ? objectionsTo(trial, way, choice, tests) : undefined;
        if (found === undefined || found.length === 0) continue;
        const objections = found.map(({ objection }) => objection);
        const harms = (): string => listed([...new Set(found.map(({ harm }) => harm))], "or");
        return {
          cells: objections.flatMap(({ cells }) => cells),
          unspoken: [
            ...read.filter((cell) => !trial.view.isOpen(cell)),
            ...objections.flatMap(({ unspoken = [] }) => unspoken),
          ],
          byShape: objections.some(({ byShape }) => byShape),
          words: (supposing) => `${supposing}, every ${noun} for ${name} would ${harms()}`,
        };
      }
      return undefined;
    },
  };
}
