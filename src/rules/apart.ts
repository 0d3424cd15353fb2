// Shaded cells are apart and the unshaded ones connected, as in Hitori, Kurodoko and Heyawake.

import { defineLemma, defineRule, type Rule } from "../puzzle/rule.js";
import { ClausePattern } from "../sat/clause-pattern.js";
import { not } from "../sat/literal.js";
import { onlyWayOut } from "../techniques/connection/small-areas.js";
import { diagonalChain } from "../techniques/shading/diagonal-chains.js";
import { connected } from "./connected.js";
import { followingFrom } from "./lemma-grounds.js";
import { byPattern } from "./patterns.js";
import { cellsWithNeighbours } from "./scopes.js";
import { noneAdjacent, shaded, unshaded } from "./shading.js";

export const shadedApart: Rule = noneAdjacent(shaded);

/** It goes with `shadedApart`. Every barrier is then a diagonal chain, and is taught as one. */
export const unshadedConnected: Rule = defineRule({
  ...connected(unshaded),
  techniques: [
    onlyWayOut({ set: unshaded, groupNoun: "unshaded area", toBorder: false }),
    diagonalChain(shaded, unshaded, shadedApart),
  ],
});

const HAS_COMPANY = new ClausePattern(5, ([own, ...beside]) => [[not(own), ...beside]]);

/**
 * The commonest way to cut the unshaded cells apart, as clauses. It holds where both rules above do, on four cells or
 * more, since one unshaded cell alone would then leave two shaded ones side by side.
 */
export const [noLoneCell] = followingFrom(
  [shadedApart, unshadedConnected],
  [
    defineLemma({
      id: "no-lone-cell",
      scopes: (puzzle) => (puzzle.grid.size >= 4 ? cellsWithNeighbours(puzzle) : []),
      says: ({ cells }, { grid }) => `${grid.name(cells[0])} cannot be shut in by shaded cells`,
      encode: byPattern(HAS_COMPANY, unshaded.lits),
    }),
  ],
);
