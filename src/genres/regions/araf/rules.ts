import { litGraph } from "../../../propagators/graph.js";
import { SizedRegion } from "../../../propagators/sized-region.js";
import { counted } from "../../../puzzle/counted.js";
import { range } from "../../../puzzle/grid.js";
import type { Model } from "../../../puzzle/model.js";
import { defineLemma, defineRule, wholeGrid } from "../../../puzzle/rule.js";
import {
  borderInside,
  cluesInRegion,
  everyRegionOwned,
  type Members,
  postOutline,
} from "../../../rules/owned-regions.js";
import { drawnRegions } from "../../../rules/regions.js";
import { FALSE, type Lit, not, TRUE } from "../../../sat/literal.js";
import { type Bound, bounds, mostUnder, type Prospects, prospectsOf } from "./pairs.js";

/** The region in which a number is the smaller one. It is empty if that number is the larger one of its region. */
interface Region extends Prospects {
  readonly members: Members;
  /** At each index, that the area is larger than that. The last is `FALSE`. */
  readonly exceeds: readonly Lit[];
}

function regionOf(model: Model, smaller: Bound): Region {
  return model.once(smaller, () => {
    const prospects = prospectsOf(model.puzzle, smaller);
    const { cells, most } = prospects;
    const members = new Map(most === 0 ? [] : [...cells.keys()].map((cell) => [cell, model.fresh()]));
    const exceeds = range(most).map(() => model.fresh());
    return { ...prospects, members, exceeds: [...exceeds, FALSE] };
  });
}

/**
 * `SizedRegion` wants one size. So a root outside the grid joins the number's cell to a chain of stand-ins, one for
 * each cell that the region falls short of its largest area by.
 */
function postArea(model: Model, { members, exceeds, most }: Region): void {
  const cells = [...members.keys()];
  const nodes = new Map(cells.map((cell, at) => [cell, at + 1]));
  const chain = cells.length + 1;
  const neighbours = [
    [1, chain],
    ...cells.map((cell) => model.grid.neighbours[cell].flatMap((next) => nodes.get(next) ?? [])),
    ...range(most, chain).map((node) => [
      node === chain ? 0 : node - 1,
      ...(node < chain + most - 1 ? [node + 1] : []),
    ]),
  ];
  neighbours[1].push(0);
  const standIns = exceeds.slice(0, most).map(not).reverse();
  model.add(new SizedRegion(litGraph(neighbours, [TRUE, ...members.values(), ...standIns]), most + 1));
}

export const areaBetween = defineRule<Bound>({
  id: "area-between",
  text: "Its area, the number of its cells, is larger than the one and smaller than the other. Borders run only between different regions.",
  scopes: (puzzle) => puzzle.clues(bounds),
  says: (bound, puzzle) =>
    `if ${puzzle.nameOf(bound)} is the smaller number of its region, the area lies between it and the one other number there`,
  check(board, bound) {
    const cells = drawnRegions(board).byCell[bound.site];
    const held = cluesInRegion(board, bounds, bound.site);
    if (held[0] !== bound) return undefined;
    if (held.length !== 2) return { message: `this region has ${counted(held.length, "number")}, not two`, cells };
    const [smaller, larger] = held.map(({ value }) => value).sort((a, b) => a - b);
    if (smaller < cells.length && cells.length < larger) return borderInside(board, cells);
    return { message: `this region has ${cells.length} cells, which is not between ${smaller} and ${larger}`, cells };
  },
  encode(model, smaller) {
    const region = regionOf(model, smaller);
    const { members, exceeds, partners, cells, most } = region;
    if (most === 0) return;
    const memberAt = ({ site }: Bound): Lit => members.get(site) ?? FALSE;
    const isSmaller = memberAt(smaller);
    postOutline(model, members);
    for (let area = 1; area < most; area++) model.clause(not(exceeds[area]), exceeds[area - 1]);
    model.clause(not(exceeds[0]), isSmaller);
    model.clause(not(isSmaller), exceeds[Math.max(1, smaller.value)]);
    model.atMostOne(partners.map(memberAt));
    for (const partner of partners)
      model.clause(not(memberAt(partner)), not(exceeds[mostUnder(model.puzzle, partner.value)]));
    for (const [cell, lit] of members) {
      const allowing = cells.get(cell) ?? [];
      model.clause(not(lit), isSmaller);
      if (cell === smaller.site || allowing.length < partners.length)
        model.atLeastOne([not(lit), ...allowing.map(memberAt)]);
    }
    postArea(model, region);
  },
});

export const everyRegionPaired = everyRegionOwned("number", {
  id: "two-numbers",
  text: "Each region holds exactly two numbers.",
  layer: bounds,
  home: "one region with two numbers",
  regions: (model) => model.puzzle.clues(bounds).map((bound) => regionOf(model, bound).members),
});

export const areasAddUp = defineLemma({
  id: "areas-add-up",
  scopes: wholeGrid,
  says: (_, { grid }) => `there are half as many regions as numbers, and their areas add up to ${grid.size}`,
  encode(model) {
    const regions = model.puzzle.clues(bounds).map((bound) => regionOf(model, bound));
    model.count(
      regions.map(({ exceeds }) => exceeds[0]),
      regions.length / 2,
    );
    model.count(
      regions.flatMap(({ exceeds }) => exceeds),
      model.grid.size,
    );
  },
});

/**
 * The areas add up to more than the smaller numbers and to less than the larger ones. There is most room for that if the
 * lower half of the numbers are the smaller ones, and each that changes sides uses up its distance from the median.
 */
export const numbersLeaveRoom = defineLemma({
  id: "numbers-leave-room",
  forHardPuzzles: true,
  scopes: wholeGrid,
  says: (_, { grid }) => `${grid.size} cells must lie between the totals of the smaller and of the larger numbers`,
  encode(model) {
    const { size } = model.grid;
    const ascending = model.puzzle.clues(bounds).toSorted((a, b) => a.value - b.value);
    const half = ascending.length >> 1;
    const least = ascending.slice(0, half).reduce((total, { value }) => total + value + 1, 0);
    const most = ascending.slice(half).reduce((total, { value }) => total + value - 1, 0);
    const changesSides = ascending.map((bound, rank) => {
      const isSmaller = regionOf(model, bound).exceeds[0];
      return rank < half ? not(isSmaller) : isSmaller;
    });
    const distances = ascending.map(({ value }) => Math.abs(value - ascending[half].value));
    model.sum(changesSides, distances, 0, Math.min(size - least, most - size));
  },
});
