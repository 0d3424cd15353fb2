import type { MarkLayer } from "../puzzle/board.js";
import { range } from "../puzzle/grid.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { defineRule, type Rule, type Scope } from "../puzzle/rule.js";
import { not } from "../sat/literal.js";
import type { Technique } from "../techniques/technique.js";
import { pick } from "./cell-set.js";
import { choicesAlong } from "./fillings.js";

/** How the numbers of two cells must stand to each other. */
export interface Pairing {
  readonly layer: MarkLayer;
  /** Each has two cells, in the order in which `holds` gets their numbers. */
  pairs(puzzle: Puzzle): readonly Scope[];
  holds(first: number, second: number): boolean;
  /** Such as "r1c1 is greater than r1c2", from the names of the cells. */
  says(first: string, second: string): string;
}

export interface PairRule {
  readonly id: string;
  readonly text: string;
  readonly pairing: Pairing;
  readonly techniques: readonly Technique[];
}

/** For each number of either cell, as indexes: the other cell's numbers that suit it. */
function partnersOf(numbers: readonly number[], { holds }: Pairing): number[][][] {
  return [holds, (own: number, other: number) => holds(other, own)].map((suits) =>
    numbers.map((own) => range(numbers.length).filter((other) => suits(own, numbers[other]))),
  );
}

/** A rule on pairs of cells, for a layer whose tokens are all numbers. */
export function pairRule({ id, text, pairing, techniques }: PairRule): Rule {
  const { layer, pairs, holds } = pairing;
  const says = ({ cells: [first, second] }: Scope, { grid }: Puzzle): string =>
    pairing.says(grid.name(first), grid.name(second));
  return defineRule({
    id,
    text,
    techniques,
    scopes: pairs,
    says,
    check(board, pair) {
      const [first, second] = pick(board.tokens(layer), pair.cells).map(Number);
      return holds(first, second) ? undefined : `it must be that ${says(pair, board.puzzle)}`;
    },
    encode(model, { cells }) {
      const partners = model.puzzle.once(pairing, (puzzle) => partnersOf(layer.tokens(puzzle).map(Number), pairing));
      const choices = choicesAlong(model, layer, cells);
      for (const side of [0, 1]) {
        const [own, other] = [choices[side], choices[1 - side]];
        partners[side].forEach((suiting, index) => {
          if (model.known(own[index]) >= 0) model.atLeastOne([not(own[index]), ...pick(other, suiting)]);
        });
      }
    },
  });
}
