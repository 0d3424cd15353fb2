import { boxesOf, type Differing, latinNumbers } from "../../../rules/latin-squares.js";
import { distinctIn, latinTechniques, restingOn } from "../../../techniques/latin/across-rules.js";
import { lockedCandidates } from "../../../techniques/latin/locked-candidates.js";
import { nakedSet } from "../../../techniques/latin/subsets.js";
import { crossedLines } from "../../../techniques/latin/wings.js";
import type { Technique } from "../../../techniques/technique.js";
import { leftovers } from "./leftovers.js";
import { linkedPairs, wWing } from "./strong-links.js";
import { xyzWing } from "./xyz-wing.js";

/** A variant adds its own groups, or its own cells that must differ, to the lines and the boxes. */
export function sudokuTechniques(differing: readonly Differing[]): Technique[] {
  const rule = distinctIn(latinNumbers, differing);
  return restingOn([], differing, [
    ...latinTechniques(rule),
    ...lockedCandidates(rule),
    leftovers(latinNumbers, boxesOf),
    nakedSet(rule, 4),
    crossedLines(rule, 3),
    ...linkedPairs(rule),
    wWing(rule),
    xyzWing(rule),
  ]);
}
