// Why a way that fits its own clue may still fail.

import { ORTHOGONAL, range } from "../../../puzzle/grid.js";
import { clueName } from "../../names.js";
import type { LoopView } from "../loop-view.js";
import { type Flaw, TrialView } from "../trial-view.js";
import { type LegClues, linksOfWay, reachOf, someWay, type Way } from "./reach.js";

export interface Objection extends Flaw {
  /** The side whose leg is at fault, if it is just one. */
  readonly side?: number;
  /** The cells of the other clues that play a part. */
  readonly clues?: readonly number[];
  /** Closer words, which may differ from one way to the next. */
  detail?(): string;
}

/** Looks at the position that a way through the clue in `cell` leads to. */
export type Objector = <T>(trial: TrialView, clues: LegClues<T>, cell: number) => Objection | undefined;

/** Another clue on the stretch, which fixes both its legs, or one if the stretch ends there. */
export function unsuitedClue<T>(
  view: LoopView,
  { layer, fits, longest }: LegClues<T>,
  cell: number,
  way: Way,
): Objection | undefined {
  const { graph } = view;
  const { puzzle } = view.position;
  const values = puzzle.values(layer);
  for (let side = 0; side < 4; side++) {
    for (let distance = 1; distance <= way[side]; distance++) {
      const clue = graph.step(cell, ORTHOGONAL[side], distance);
      const value = values[clue];
      if (value === undefined) continue;
      const [behind, ahead] = [distance + way[(side + 2) % 4], way[side] - distance];
      const partners = (): number[] => range(Math.min(longest(value), Math.max(graph.width, graph.height)), 1);
      if (ahead > 0 ? fits(value, behind, ahead, true) : partners().some((other) => fits(value, behind, other, false)))
        continue;
      const name = (): string | undefined => clueName(puzzle, { layer, site: clue });
      const detail = (): string =>
        `give ${name()} ${ahead > 0 ? `legs of ${behind} and ${ahead}` : `a leg of ${behind}`}`;
      return {
        side,
        clues: [clue],
        words: () => `not suit ${name()}`,
        snag: () => `clashes with ${graph.name(clue)}`,
        detail,
        premises: () => [],
      };
    }
  }
  return undefined;
}

/** The position with a way drawn in, if it can be. */
export function trialOfWay(view: LoopView, cell: number, way: Way): TrialView | undefined {
  const { graph } = view;
  const links = linksOfWay(graph, cell, way);
  const beyond = way.map((length, side) =>
    graph.edgeTowards(graph.step(cell, ORTHOGONAL[side], length), ORTHOGONAL[side]),
  );
  const isOnGrid = links.length === way.reduce((sum, length) => sum + length);
  return isOnGrid ? TrialView.of(view, links, beyond) : undefined;
}

export const blocksLoop: Objector = (trial) => trial.blockage();
export const closesLoop: Objector = (trial) => trial.closing();

/** Objects for a clue close by that is left with no way, or with none that is free of what `flawOf` finds. */
function forNextClue(words: string, flawOf: (view: LoopView, cell: number, way: Way) => Flaw | undefined): Objector {
  return (trial, clues, cell) => {
    const { puzzle } = trial.position;
    for (const next of trial.touched) {
      const value = puzzle.values(clues.layer)[next];
      if (value === undefined || next === cell) continue;
      const reaches = range(4).map((side) => reachOf(trial, next, side));
      const flaws: Objection[] = [];
      const isSound = (way: Way): boolean => {
        const flaw = unsuitedClue(trial, clues, next, way) ?? flawOf(trial, next, way);
        if (flaw !== undefined) flaws.push(flaw);
        return flaw === undefined;
      };
      if (
        someWay(
          clues,
          value,
          reaches.map(({ lengths }) => lengths),
          isSound,
        )
      )
        continue;
      return {
        clues: [next, ...flaws.flatMap((flaw) => flaw.clues ?? [])],
        words: () => `leave ${clueName(puzzle, { layer: clues.layer, site: next })} ${words}`,
        snag: () => `no room for ${trial.nameOf(next)}`,
        premises: () => [trial, ...reaches, ...flaws].flatMap((each) => each.premises()),
      };
    }
    return undefined;
  };
}

export const crampsClue = forNextClue("no legs that fit", () => undefined);

export const trapsClue = forNextClue("only legs that block or close the loop", (view, cell, way) => {
  const trial = trialOfWay(view, cell, way);
  return trial?.blockage() ?? trial?.closing();
});
