import { marksOfSet } from "../set-view.js";
import type { Technique } from "../technique.js";
import { chainOfCounts, countInsideCount, overlappingCounts, twoCountsAgainstOne } from "./compared-counts.js";
import { allThatIsLeft, fullCount } from "./one-count.js";
import type { Counting } from "./tally.js";

/** A counting rule's techniques. Counts are compared only if they can overlap in several cells, as lines cannot. */
export function countTechniques(counting: Counting, canOverlap: boolean): Technique[] {
  if (marksOfSet(counting.set) === undefined) return [];
  const comparisons = canOverlap ? [countInsideCount, overlappingCounts, twoCountsAgainstOne, chainOfCounts] : [];
  return [fullCount, allThatIsLeft, ...comparisons].map((make) => make(counting));
}
