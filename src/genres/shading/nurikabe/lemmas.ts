import { counted } from "../../../puzzle/counted.js";
import { OFF } from "../../../puzzle/grid.js";
import { HIDDEN } from "../../../puzzle/kinds.js";
import type { Model } from "../../../puzzle/model.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { defineLemma, type Scope } from "../../../puzzle/rule.js";
import { pick } from "../../../rules/cell-set.js";
import { postCountByHalves, suitsCountByHalves } from "../../../rules/count-by-halves.js";
import { shaded, unshaded } from "../../../rules/shading.js";
import { type Lit, not } from "../../../sat/literal.js";
import { areas } from "./rules.js";

interface Land extends Scope {
  readonly islands: number;
  readonly area: number;
}

/** The one scope of all the islands together, unless an area is hidden. */
function allLand(puzzle: Puzzle): Land[] {
  const values = puzzle.clues(areas).map(({ value }) => value);
  if (values.includes(HIDDEN)) return [];
  return [{ cells: [], islands: values.length, area: values.reduce<number>((sum, value) => sum + Number(value), 0) }];
}

/** That a 2x2 block which is no pool is all land, or has land on just one diagonal. */
function isDoubled(model: Model, [a, b, c, d]: readonly Lit[]): Lit {
  const doubled = model.fresh();
  model.atLeastOne([not(a), not(d), b, c, doubled]);
  model.atLeastOne([a, d, not(b), not(c), doubled]);
  model.atLeastOne([not(a), not(b), not(c), not(d), doubled]);
  model.clause(not(doubled), not(a), d);
  model.clause(not(doubled), a, not(d));
  model.clause(not(doubled), not(b), c);
  model.clause(not(doubled), b, not(c));
  return doubled;
}

/**
 * By Euler's formula, islands of n cells each touch at most 2n + 2 corners, less one for each doubled block. They must
 * touch every inner corner, or there is a pool. What is left over bounds the doubled blocks and the corners on the border.
 */
export const cornersToSpare = defineLemma<Land>({
  id: "corners-to-spare",
  forHardPuzzles: true,
  scopes: allLand,
  says: () => "the islands have only so many cells with which to break up every 2x2 block",
  encode(model, { islands, area }) {
    const { grid } = model;
    const land = unshaded.lits(model);
    const wasted = grid.corners.cells.map((corner) => {
      const lits = pick(
        land,
        grid.cellsAtCorner(corner).filter((cell) => cell !== OFF),
      );
      return lits.length === 4 ? isDoubled(model, lits) : model.some(lits);
    });
    model.count(wasted, 0, 2 * (area + islands) - grid.blocks.length);
  },
});

/** A sea that is too small to touch every inner corner has little to spare for parting the islands. */
export const scarceSea = defineLemma<Land>({
  id: "scarce-sea",
  forHardPuzzles: true,
  scopes(puzzle) {
    const { cells, size, blocks } = puzzle.grid;
    const isScarce = ({ area }: Land): boolean => area <= size && 2 * (size - area + 1) < blocks.length;
    return suitsCountByHalves(cells) ? allLand(puzzle).filter(isScarce) : [];
  },
  says: ({ area }, { grid }) => `the islands leave ${counted(grid.size - area, "cell")} for the sea`,
  encode: (model, { area }) => postCountByHalves(model, shaded.lits(model), model.grid.cells, model.grid.size - area),
});
