import type { MarkLayer } from "../puzzle/board.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Rule } from "../puzzle/rule.js";
import { holding, oneTo } from "./fillings.js";
import { surplus } from "./line-contents.js";
import { outlinedRegions, regionsOf } from "./outlined-regions.js";

/** The numbers from 1 to the size of the largest outlined region. */
export function upToLargestRegion(puzzle: Puzzle): string[] {
  return oneTo(outlinedRegions(puzzle).reduce((largest, cells) => Math.max(largest, cells.length), 1));
}

/** Each outlined region holds 1 to its size. The layer's tokens must be those of `upToLargestRegion`. */
export function regionsCountUp(layer: MarkLayer): Rule {
  return defineRule({
    id: "region-contents",
    text: "An outlined region of N cells holds each of the numbers from 1 to N once.",
    scopes: regionsOf,
    says: ({ name, cells }) => `${name} holds ${cells.length === 1 ? "a 1" : `each of 1 to ${cells.length} once`}`,
    check: (board, region) => surplus(board, layer, region, (token) => (Number(token) <= region.cells.length ? 1 : 0)),
    encode(model, { cells }) {
      for (let index = layer.tokens(model.puzzle).length - 1; index >= cells.length; index--) {
        model.count(holding(model, layer, cells, index), 0);
      }
      model.eachOnce(layer, cells, 0, cells.length);
    },
  });
}
