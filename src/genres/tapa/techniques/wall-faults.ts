// What can be wrong with a wall once a few cells are pencilled in.
import type { Objection } from "../../../techniques/ring/striking.js";
import type { Trial, TrialTest } from "./trial.js";

/** A pocket larger than this is not seen at a glance. */
const LARGEST_POCKET = 40;
const MOST_FLOODS = 2 ** 30;

/** For each cell, the last flood that reached it. Floods are most of a Tapa's grading, so they share one buffer. */
let floodOf = new Int32Array(0);
let floods = 0;

export const makesBlock: TrialTest = (trial) => {
  for (const cell of trial.changed) {
    const others = trial.state(cell) > 0 ? trial.blockWith(cell) : undefined;
    if (others === undefined) continue;
    const block = [cell, ...others];
    const corners = (): string =>
      [Math.min(...block), Math.max(...block)].map((each) => trial.grid.name(each)).join(" to ");
    return () => trial.objection(["complete the 2x2 block", `from ${corners()}`, ""], block, block);
  }
  return undefined;
};

/** The small areas beside the changed cells that the wall cannot leave, smallest first. */
export function pocketsNear(
  trial: Trial,
  isBarred: (cell: number) => boolean,
  seeds = trial.nearChanges(),
): number[][] {
  if (floodOf.length < trial.grid.size || floods > MOST_FLOODS)
    [floodOf, floods] = [new Int32Array(trial.grid.size), 0];
  const earlier = floods;
  const pockets: number[][] = [];
  for (const seed of seeds) {
    if (floodOf[seed] > earlier || isBarred(seed)) continue;
    const area = [seed];
    floodOf[seed] = ++floods;
    let isLarge = false;
    for (let at = 0; at < area.length && !isLarge; at++) {
      for (const next of trial.grid.neighbours[area[at]]) {
        if (floodOf[next] > earlier) isLarge ||= floodOf[next] !== floods;
        else if (!isBarred(next)) {
          floodOf[next] = floods;
          area.push(next);
        }
      }
      isLarge ||= area.length > LARGEST_POCKET;
    }
    if (!isLarge) pockets.push(area);
  }
  return pockets.sort((a, b) => a.length - b.length);
}

/** The cells outside an area that share a side with it. */
export function rimOf({ grid }: Trial, area: readonly number[]): number[] {
  return [...new Set(area.flatMap((cell) => grid.neighbours[cell]))].filter((cell) => !area.includes(cell));
}

function cutOffBy(trial: Trial, isBarred: (cell: number) => boolean): (() => Objection) | undefined {
  const { grid } = trial;
  for (const pocket of pocketsNear(trial, isBarred)) {
    const wall = pocket.filter((cell) => trial.state(cell) > 0);
    if (wall.length === 0) continue;
    const isElsewhere = (cell: number): boolean => trial.state(cell) > 0 && !wall.includes(cell);
    const elsewhere = trial.nearChanges().find(isElsewhere) ?? grid.cells.find(isElsewhere);
    if (elsewhere === undefined) return undefined;
    return () => {
      const rim = rimOf(trial, pocket);
      const blocks = rim.flatMap((cell) => (trial.state(cell) === 0 ? (trial.blockWith(cell) ?? []) : []));
      const named = wall.find((cell) => !trial.isPencilled(cell)) ?? Math.min(...wall);
      const would: Objection["would"] =
        blocks.length === 0
          ? ["cut", grid.name(named), " off from the rest of the wall"]
          : ["leave", grid.name(named), " no way to the rest of the wall without making a 2x2 block"];
      return trial.objection(would, [named, elsewhere, ...rim, ...blocks], wall);
    };
  }
  return undefined;
}

export const cutsOff: TrialTest = (trial) => cutOffBy(trial, (cell) => trial.state(cell) < 0);

/** The same, where the fourth cell of a 2x2 block is no way out either. */
export const cutsOffAtBlocks: TrialTest = (trial) =>
  cutsOff(trial) ??
  cutOffBy(trial, (cell) => trial.state(cell) < 0 || (trial.state(cell) === 0 && trial.blockWith(cell) !== undefined));
