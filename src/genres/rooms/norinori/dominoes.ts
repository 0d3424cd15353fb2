import { defineRule } from "../../../puzzle/rule.js";
import { countOn, pick } from "../../../rules/cell-set.js";
import { cellsWithNeighbours } from "../../../rules/scopes.js";
import { shaded } from "../../../rules/shading.js";
import { not } from "../../../sat/literal.js";
import { partnerTechniques } from "./partners.js";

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
  encode(model, { cells }) {
    const [own, ...beside] = pick(shaded.lits(model), cells);
    model.atLeastOne([not(own), ...beside]);
    for (let i = 0; i < beside.length; i++) {
      for (let j = 0; j < i; j++) model.clause(not(own), not(beside[i]), not(beside[j]));
    }
  },
});
