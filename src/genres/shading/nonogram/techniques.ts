import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { type Count, HIDDEN } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { CellSet } from "../../../rules/cell-set.js";
import {
  allCellsNeeded,
  allShadedFound,
  joinedTooLong,
  longestRun,
  spaceTooSmall,
} from "../../../techniques/runs/run-lengths.js";
import { overSet } from "../../../techniques/set-view.js";
import type { Technique } from "../../../techniques/technique.js";
import { countedOff, fromTheEdge } from "./counting-off.js";
import { edgeLogic } from "./edge-logic.js";
import type { RunsClue } from "./ordered-line.js";
import { beyondReach, noRoomForGap, nothingFits, overlap, whichRun } from "./run-places.js";

/** The techniques that go by lengths alone serve only lines with no hidden one. */
export function lineTechniques(set: CellSet, layers: readonly ClueLayer<readonly Count[]>[]): Technique[] {
  const scopes = (puzzle: Puzzle): RunsClue[] => puzzle.clues(layers).filter(({ value }) => !value.includes(HIDDEN));
  const byLengths = overSet(set, [allShadedFound, allCellsNeeded, longestRun, spaceTooSmall, joinedTooLong]);
  return [
    ...byLengths.map((technique) => ({ ...technique, scopes })),
    ...overSet(set, [
      countedOff,
      fromTheEdge,
      beyondReach,
      overlap,
      whichRun,
      nothingFits,
      noRoomForGap,
      edgeLogic(layers),
    ]),
  ];
}
