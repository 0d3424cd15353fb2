// Shaded cells are apart and the unshaded ones connected, as in Hitori, Kurodoko and Heyawake.

import { defineRule, type Rule } from "../puzzle/rule.js";
import { onlyWayOut } from "../techniques/connection/small-areas.js";
import { diagonalChain } from "../techniques/shading/diagonal-chains.js";
import { connected } from "./connected.js";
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
