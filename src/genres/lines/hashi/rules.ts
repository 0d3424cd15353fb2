import { range } from "../../../puzzle/grid.js";
import { HIDDEN, NOTHING } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule, type Given, type Rule } from "../../../puzzle/rule.js";
import { stretchesBySite } from "../../../puzzle/stretches.js";
import type { CellSet } from "../../../rules/cell-set.js";
import { oneNetwork } from "../../../rules/connected.js";
import { givenMarks } from "../../../rules/givens.js";
import { ruledOutBy } from "../../../rules/miscounts.js";
import { ClausePattern } from "../../../sat/clause-pattern.js";
import { FALSE, type Lit, not, TRUE } from "../../../sat/literal.js";
import { bridges, bridgesOver, type Gap, gapsOf, islands, TWO } from "./bridges.js";
import { bridgeInTheWay, countingTechniques } from "./counting.js";
import { isolationTechniques } from "./isolation.js";

function nameOf({ ends }: Gap, { grid }: Puzzle): string {
  return ends.map((cell) => grid.name(cell)).join("–");
}

function bridgeCount(count: number): string {
  return count === 0 ? "no bridge" : count === 1 ? "1 bridge" : `${count} bridges`;
}

const betweenIslands: Rule = {
  ...givenMarks("between-islands", "A bridge runs straight across or down, from one island to the next.", (puzzle) => {
    const gaps = stretchesBySite(puzzle, bridges);
    const givens: Given[] = [];
    puzzle.grid.edges.forEach((cells, at) => {
      if (gaps[at] === undefined) givens.push({ cells, mark: bridges, at, token: NOTHING });
    });
    return givens;
  }),
  check: (board, { at }: Given) =>
    bridgesOver(board, at) > 0 ? "this bridge does not lie between two islands" : undefined,
};

const wholeBridges = defineRule({
  id: "whole-bridges",
  text: "Two islands are joined by no bridge, one, or two side by side.",
  scopes: gapsOf,
  says: (gap, puzzle) => `a bridge over ${nameOf(gap, puzzle)} runs the whole way`,
  check: (board, { sites }) =>
    sites.every((edge) => bridgesOver(board, edge) === bridgesOver(board, sites[0]))
      ? undefined
      : "a bridge ends in the water",
  // The edges of a gap share their variables.
  encode() {},
});

const noCrossing = defineRule({
  id: "no-crossing",
  text: "Bridges never cross each other.",
  techniques: [bridgeInTheWay],
  scopes(puzzle) {
    const over = new Array<Gap | undefined>(puzzle.grid.size).fill(undefined);
    const crossings: { cells: number[]; gaps: Gap[] }[] = [];
    for (const gap of gapsOf(puzzle)) {
      for (const cell of gap.cells.slice(1, -1)) {
        const other = over[cell];
        if (other === undefined) over[cell] = gap;
        else crossings.push({ cells: [cell], gaps: [other, gap] });
      }
    }
    return crossings;
  },
  says: ({ cells }, { grid }) => `bridges may not cross at ${grid.name(cells[0])}`,
  check: (board, { gaps }) =>
    gaps.every(({ sites }) => bridgesOver(board, sites[0]) > 0) ? "two bridges cross here" : undefined,
  encode(model, { gaps: [across, down] }) {
    const bridged = model.marked(bridges);
    model.clause(not(bridged[across.sites[0]]), not(bridged[down.sites[0]]));
  },
});

/**
 * Clauses by which at least `least` of the literals hold, where the second of a pair implies the first. They rule out
 * each way to fall one short, and so see that a 3 with two neighbours has a bridge to both, which a plain count does not.
 */
function atLeast(pairs: readonly (readonly Lit[])[], least: number): Lit[][] {
  const share = (at: number, left: number): Lit[][] => {
    if (left < 0 || left > 2 * (pairs.length - at)) return [];
    if (at === pairs.length) return [[]];
    return [0, 1, 2].flatMap((taken) =>
      share(at + 1, left - taken).map((rest) => (taken < 2 ? [pairs[at][taken], ...rest] : rest)),
    );
  };
  return share(0, Math.min(least - 1, 2 * pairs.length));
}

/** By an island's gaps, less one, and its number. The inputs are for each gap that it has a bridge, and that it has two. */
const BRIDGE_COUNTS = range(4, 1).map((gaps) =>
  range(2 * gaps + 1).map(
    (count) =>
      new ClausePattern(2 * gaps, (inputs) => {
        const laid = range(gaps).map((gap) => inputs.slice(2 * gap, 2 * gap + 2));
        const missing = laid.map(([first, second]) => [not(second), not(first)]);
        return [...atLeast(laid, count), ...atLeast(missing, 2 * gaps - count)];
      }),
  ),
);

const islandCounts = defineRule({
  id: "bridge-count",
  text: "A number tells how many bridges end at its island; an island without one may have any number.",
  techniques: countingTechniques,
  scopes: (puzzle) => puzzle.clues(islands).filter(({ value }) => value !== HIDDEN),
  says: ({ site, value }, { grid }) =>
    `the island at ${grid.name(site)} has exactly ${bridgeCount(Number(value))}`.replace("exactly no", "no"),
  check(board, { site, value }) {
    const found = board.grid.edgesAt[site].reduce((sum, edge) => sum + bridgesOver(board, edge), 0);
    return found === value ? undefined : `this island has ${bridgeCount(found)}, not ${value}`;
  },
  encode(model, { site, value }) {
    const bridged = model.marked(bridges);
    const laid: Lit[] = [];
    for (const edge of model.grid.edgesAt[site]) {
      if (model.known(bridged[edge]) >= 0) laid.push(bridged[edge], model.is(bridges, edge, TWO));
    }
    if (Number(value) > laid.length) model.clause(FALSE);
    else if (laid.length > 0) model.fit(BRIDGE_COUNTS[laid.length / 2 - 1][Number(value)], laid);
  },
});

const land: CellSet = {
  noun: "islands",
  on: ({ puzzle }) => puzzle.values(islands).map((value) => value !== undefined),
  lits: ({ puzzle }) => puzzle.values(islands).map((value) => (value === undefined ? FALSE : TRUE)),
};

const network = oneNetwork(bridges, land);

export const rules = [betweenIslands, wholeBridges, noCrossing, islandCounts, network];
export const techniques = isolationTechniques(network, islandCounts);

export const evenTotal = ruledOutBy("even-total", (puzzle) => {
  const total = puzzle.clues(islands).reduce((sum, { value }) => sum + Number(value), 0);
  return total % 2 === 1 ? `each bridge has two ends, but the numbers come to ${total}` : undefined;
});
