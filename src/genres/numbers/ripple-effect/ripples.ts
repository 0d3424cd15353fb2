import { Exclusion } from "../../../propagators/exclusion.js";
import type { MarkLayer } from "../../../puzzle/board.js";
import { range } from "../../../puzzle/grid.js";
import type { Model } from "../../../puzzle/model.js";
import { defineRule, type Fault, type Rule } from "../../../puzzle/rule.js";
import { holding } from "../../../rules/fillings.js";
import { linesOf } from "../../../rules/line-contents.js";
import { type Lit, not } from "../../../sat/literal.js";
import { some } from "../../../techniques/latin/token-names.js";
import { rippleStrikes } from "./reach.js";

/** A larger number would take too many clauses on a long line. */
const LARGEST_BY_PAIRS = 12;

/** No two of the literals hold that are `distance` apart or nearer. */
function postSpacing(model: Model, lits: readonly Lit[], distance: number): void {
  const open: number[] = [];
  for (let at = 0; at < lits.length; at++) if (model.known(lits[at]) >= 0) open.push(at);
  if (open.length < 2) return;
  if (distance > LARGEST_BY_PAIRS) {
    const near = (at: number): number[] => open.filter((other) => other !== at && Math.abs(other - at) <= distance);
    const claims = { lits: open.map((at) => lits[at]), parties: open, spots: open };
    if (distance >= lits.length - 1) model.atMostOne(claims.lits);
    else model.add(new Exclusion(claims, range(lits.length).map(near)));
    return;
  }
  for (let first = 0; first < open.length; first++) {
    for (let second = first + 1; second < open.length && open[second] - open[first] <= distance; second++)
      model.clause(not(lits[open[first]]), not(lits[open[second]]));
  }
}

/** Equal numbers in a line lie further apart than their value. Any other token is free. */
export function equalsKeepDistance(layer: MarkLayer): Rule {
  return defineRule({
    id: "ripple",
    text: "If a number comes twice in a row or column, at least that many other cells lie between the two.",
    techniques: [rippleStrikes(layer)],
    scopes: linesOf,
    says: ({ name }) => `equal numbers in ${name} have at least that many cells between them`,
    check(board, { cells }) {
      const tokens = cells.map((cell) => board.tokens(layer)[cell]);
      return tokens.flatMap((token, at): Fault | [] => {
        const next = tokens.indexOf(token, at + 1);
        if (next < 0 || !(next - at <= Number(token))) return [];
        return {
          message: `two ${token}s have ${some(next - at - 1, "cell")} between them`,
          cells: [cells[at], cells[next]],
        };
      });
    },
    encode(model, { cells }) {
      layer.tokens(model.puzzle).forEach((token, index) => {
        if (Number(token) > 0) postSpacing(model, holding(model, layer, cells, index), Number(token));
      });
    },
  });
}
