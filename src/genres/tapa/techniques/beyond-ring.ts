// Cells outside a clue's ring that are settled whichever way the clue is filled.
import { OFF } from "../../../puzzle/grid.js";
import { listed } from "../../../puzzle/listed.js";
import type { CellSet } from "../../../rules/cell-set.js";
import { spelt } from "../../../techniques/numerals.js";
import { arcsOf } from "../../../techniques/ring/bits.js";
import {
  fromObjections,
  isWorthTrying,
  type Objection,
  sift,
  siftingCost,
  strikingWords,
} from "../../../techniques/ring/striking.js";
import { type Lesson, type RingReader, ringTechnique } from "../../../techniques/ring/ways.js";
import { viewOf } from "../../../techniques/set-view.js";
import type { Argument, Technique } from "../../../techniques/technique.js";
import { MOST_DRAWN } from "../../../techniques/technique.js";
import { anyFault, type Trial, type TrialTest, trialOf } from "./trial.js";
import { cutsOff, makesBlock } from "./wall-faults.js";

/** A way out is looked for within this many rows and columns of the clue. */
const FURTHEST_EXIT = 4;
const SIDE_PLACES = 0b01010101;

/** Something that holds of cells beyond the ring, in each of a clue's ways. */
export interface Consequence {
  /** Whether it puts the cells in the wall. */
  readonly isWall: boolean;
  /** Ways that fail this are struck out first. */
  readonly strikes: TrialTest;
  /** What goes wrong if such a cell is marked otherwise. */
  readonly otherwise: TrialTest;
  /** The open cells that are worth a look, given one way of the clue at `centre`. */
  cells(trial: Trial, centre: number): number[];
  /** What is so in each way, given the names of the cells and of the places where it would go wrong. */
  words(cells: readonly string[], places: readonly string[]): string;
}

export function beyondRing(reader: RingReader, set: CellSet, lesson: Lesson, consequence: Consequence): Technique {
  const { isWall, strikes, otherwise } = consequence;
  return ringTechnique(reader, lesson, (ring, position) => {
    if (ring.ways.length < 2 || !isWorthTrying(ring)) return undefined;
    const { offset = 0, clue } = ring.scope;
    const { kept, struck } = sift(ring.ways, [(way) => strikes(trialOf(position, set, ring, way))]);
    if (kept.length < 2 || kept.length > MOST_DRAWN) return undefined;
    const trials = kept.map((way) => trialOf(position, set, ring, way));
    const cells = consequence
      .cells(trials[0], clue.site)
      .filter((cell) => trials.every((trial) => otherwise(trial.with(cell, !isWall))));
    if (cells.length === 0) return undefined;
    const argue = (): Argument => {
      const objections = struck.map(({ objection }) => objection());
      const faultsAt = (cell: number): Objection[] =>
        trials.flatMap((trial) => otherwise(trial.with(cell, !isWall))?.() ?? []);
      const faults = cells.flatMap(faultsAt);
      const each =
        struck.length === 0
          ? `${ring.name()} fits in only ${spelt(kept.length)} ways. In each`
          : `${strikingWords(ring.name(), objections, kept.length)}. In each of the other ${spelt(kept.length)}`;
      const claim = consequence.words(
        cells.map((cell) => position.grid.name(cell)),
        [...new Set(faults.map(({ would }) => would[1]))].sort(),
      );
      const fillings = kept.map((way) => ring.drawn(way));
      return fromObjections(ring, [...objections, ...faults], `${each}, ${claim}`, { fillings });
    };
    const view = viewOf(position, set);
    const sites = cells.map((cell) => cell + offset);
    const extraCost = siftingCost(ring) + (struck.length > 0 ? 0.8 : 0);
    return { marks: isWall ? view.areIn(sites) : view.areOut(sites), extraCost, argue };
  });
}

/** Whether the wall could pass through a cell between two sides that are not also joined round it. */
function isNeck(trial: Trial, cell: number): boolean {
  const free = trial.grid
    .ring(cell)
    .reduce((bits, other, place) => (other !== OFF && trial.state(other) >= 0 ? bits | (1 << place) : bits), 0);
  return arcsOf(free).filter((arc) => (arc & SIDE_PLACES) !== 0).length > 1;
}

function necksNear(trial: Trial, centre: number): number[] {
  const { grid } = trial;
  const necks: number[] = [];
  for (let dy = -FURTHEST_EXIT; dy <= FURTHEST_EXIT; dy++) {
    for (let dx = -FURTHEST_EXIT; dx <= FURTHEST_EXIT; dx++) {
      const cell = grid.at(grid.x(centre) + dx, grid.y(centre) + dy);
      if (cell !== OFF && trial.state(cell) === 0 && isNeck(trial, cell)) necks.push(cell);
    }
  }
  return necks;
}

export const wayOut: Consequence = {
  isWall: true,
  strikes: anyFault(makesBlock, cutsOff),
  otherwise: cutsOff,
  cells: necksNear,
  words: (cells, places) => `the wall at ${listed(places, "or")} can reach the rest only through ${listed(cells)}`,
};
