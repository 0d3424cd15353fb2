import { defineRule } from "../../../puzzle/rule.js";
import { countOn } from "../../../rules/cell-set.js";
import { byPattern } from "../../../rules/patterns.js";
import { cellsWithNeighbours } from "../../../rules/scopes.js";
import { shaded } from "../../../rules/shading.js";
import { ClausePattern } from "../../../sat/clause-pattern.js";
import { not } from "../../../sat/literal.js";
import { partnerTechniques } from "./partners.js";

const ONE_PARTNER = new ClausePattern(5, ([own, ...beside]) => [
  [not(own), ...beside],
  ...beside.flatMap((one, at) => beside.slice(0, at).map((other) => [not(own), not(one), not(other)])),
]);

export const inDominoes = defineRule({
  id: "in-dominoes",
  text: "The shaded cells form dominoes, which may lie across borders. Two dominoes never share an edge.",
  scopes: cellsWithNeighbours,
  techniques: partnerTechniques,
  says: ({ cells }, { grid }) => `if ${grid.name(cells[0])} is shaded, so is exactly one cell beside it`,
  check(board, { cells: [cell, ...beside] }) {
    const partners = countOn(board, shaded, beside);
    if (!shaded.on(board)[cell] || partners === 1) return undefined;
    const message = partners === 0 ? "this shaded cell has no partner" : "these shaded cells are more than a domino";
    return { message, cells: [cell, ...beside.filter((other) => shaded.on(board)[other])] };
  },
  encode: byPattern(ONE_PARTNER, shaded.lits),
});
