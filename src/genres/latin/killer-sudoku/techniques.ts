import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { SumGroup } from "../../../rules/distinct-sums.js";
import { type Differing, latinNumbers } from "../../../rules/latin-squares.js";
import { distinctIn, latinTechniques, restingOn } from "../../../techniques/latin/across-rules.js";
import { clusterEffects } from "../../../techniques/latin/cluster-effects.js";
import type { Cluster } from "../../../techniques/latin/clusters.js";
import { lockedCandidates } from "../../../techniques/latin/locked-candidates.js";
import { sumOf } from "../../../techniques/sums/arithmetic.js";
import { runTechniques } from "../../../techniques/sums/distinct-sums.js";
import type { Technique } from "../../../techniques/technique.js";

function clusterOf({ total, ...cage }: Required<SumGroup>, largest: number): Cluster {
  return {
    ...cage,
    fits(opening) {
      const [rest, left] = [total - sumOf(opening), cage.cells.length - opening.length];
      return rest >= left && rest <= left * largest;
    },
  };
}

/** `cages` is one of `differing`, and `summed` are those of its groups that have a total. */
export function killerTechniques(
  differing: readonly Differing[],
  cages: Differing,
  summed: (puzzle: Puzzle) => readonly Required<SumGroup>[],
): Technique[] {
  const rule = distinctIn(latinNumbers, differing);
  const clusters = (puzzle: Puzzle): Cluster[] => summed(puzzle).map((cage) => clusterOf(cage, puzzle.grid.width));
  return [
    ...restingOn([cages.rule], [], runTechniques(latinNumbers)),
    ...restingOn([], differing, [
      ...latinTechniques(rule),
      ...lockedCandidates(rule),
      ...clusterEffects({ noun: "cage", rule, scopes: (puzzle) => puzzle.once(clusters, clusters) }),
    ]),
  ];
}
