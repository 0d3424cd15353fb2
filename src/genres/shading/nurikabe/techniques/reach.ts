import { counted } from "../../../../puzzle/counted.js";
import { listed } from "../../../../puzzle/listed.js";
import { blockScopes, cellScopes } from "../../../../rules/scopes.js";
import { flood } from "../../../../techniques/areas/flood.js";
import type { Fact } from "../../../../techniques/fact.js";
import { cellsNamed } from "../../../../techniques/names.js";
import { type Argument, broken, defineTechnique, type Finding } from "../../../../techniques/technique.js";
import { islandRules, noPool } from "../rules.js";
import { Chart } from "./chart.js";
import { barriersTo, type Goal, islandsReaching, routeTo } from "./routes.js";

const MOST_IN_ONE_STEP = 5;
/** How many cells round a goal are looked through for the island that comes closest. */
const NEARBY = 60;
const MOST_CLAIMANTS = 3;

/** Says by how much the nearest island falls short, and numbers its way. */
function nearestMiss(chart: Chart, goal: Goal): { words: string } & Pick<Argument, "picture" | "clues"> {
  const { view, position } = chart;
  const lands = flood(position.grid, goal.cells, (cell) => !view.isOut(cell), NEARBY).filter((cell) => view.isIn(cell));
  const misses = [...new Set(lands.flatMap((cell) => chart.landAt(cell).clues))].flatMap(({ site }) => {
    const island = chart.growing(site);
    const route = island && routeTo({ ...island, size: island.cells.length + NEARBY }, goal);
    return island && route ? { island, route, size: island.cells.length + route.length + goal.more } : [];
  });
  const [best] = misses.sort((a, b) => a.size - a.island.size - (b.size - b.island.size));
  if (best === undefined) return { words: " without touching another island" };
  const { island, route, size } = best;
  return {
    words: `: ${island.name()} comes closest, but would need ${size} cells`,
    clues: island.clues,
    picture: {
      groups: [island.cells],
      labels: route.map((cell, at) => ({ cell, label: String(island.cells.length + at + 1) })),
    },
  };
}

export const outOfReach = defineTechnique({
  id: "out-of-reach",
  name: "Out of reach",
  text: "Count how far each island can still stretch without touching another. A cell that none can get to is shaded.",
  cost: 2.4,
  needs: islandRules,
  scopes: cellScopes,
  find(position, { cells: [cell] }) {
    const { grid, puzzle } = position;
    const chart = new Chart(position);
    const { view } = chart;
    const alone = (each: number): Goal => ({ cells: [each], more: 0 });
    const isLost = (goal: Goal): boolean => islandsReaching(chart, goal, 1).length === 0;
    if (!view.isOpen(cell)) return undefined;
    if (isLost(alone(cell))) {
      const cells = flood(grid, [cell], (next) => view.isOpen(next) && isLost(alone(next)), MOST_IN_ONE_STEP);
      return {
        marks: view.areOut(cells),
        argue() {
          const { words, ...shown } = nearestMiss(chart, { cells, more: 0 });
          return {
            ...shown,
            because: `no island can reach ${cellsNamed(puzzle, cells, "or")}${words}`,
            so: `${cells.length > 1 ? "those cells are" : `${grid.name(cell)} is`} shaded`,
            premises: cells.flatMap((each) => barriersTo(chart, alone(each))),
            cells,
          };
        },
      };
    }
    const strays = chart.landsBeside(cell).flatMap(({ cells, clues }) => (clues.length > 0 ? [] : cells));
    const goal = { cells: [cell, ...strays], more: strays.length };
    if (strays.length === 0 || !isLost(goal)) return undefined;
    return {
      marks: view.areOut([cell]),
      extraCost: 1.2,
      argue() {
        const { words, ...shown } = nearestMiss(chart, goal);
        return {
          ...shown,
          because: `if unshaded, ${grid.name(cell)} would make ${goal.cells.length} cells with the land beside it, and no island can take them all${words}`,
          premises: [...view.areIn(strays), ...barriersTo(chart, goal)],
          cells: goal.cells,
        };
      },
    };
  },
});

/** Some island must reach a goal, for the reason that `why` gives. */
function forcedRoute(chart: Chart, goal: Goal, why: () => string, known: () => Fact[]): Finding | undefined {
  const { view, position } = chart;
  const { cells } = goal;
  const claimants = islandsReaching(chart, goal, MOST_CLAIMANTS + 1);
  if (claimants.length === 0) {
    return broken(() => ({
      because: `${why()}, but no island could reach it`,
      premises: [...known(), ...barriersTo(chart, goal)],
      cells,
      picture: { breaks: cells },
    }));
  }
  if (claimants.length > MOST_CLAIMANTS) return undefined;
  const [first] = claimants;
  const route = routeTo(first, goal) ?? [];
  const gates = route.filter((cell) => view.isOpen(cell) && claimants.every((each) => !routeTo(each, goal, cell)));
  if (gates.length === 0) return undefined;
  const spare = (): string =>
    claimants.length > 1 || first.size === Infinity
      ? "Every way"
      : `With ${counted(first.size - first.cells.length, "cell")} to spare, every way`;
  return {
    marks: view.areIn(gates),
    extraCost: Math.min(2, route.length * 0.15 + (claimants.length - 1) * 0.8),
    argue: () => ({
      because: `${why()}, and only ${listed(
        claimants.map((each) => each.name()),
        "or",
      )} can reach it. ${spare()} there takes ${cellsNamed(position.puzzle, gates)}`,
      so: `${gates.length > 1 ? "those cells are" : "that cell is"} unshaded`,
      premises: [...known(), ...gates.flatMap((gate) => barriersTo(chart, goal, gate))],
      clues: claimants.flatMap(({ clues }) => clues ?? []),
      cells,
      picture: { groups: [cells, ...claimants.map((each) => each.cells)] },
    }),
  };
}

/** Land with no number as a goal, if this is its first cell. */
export function strayGoal(chart: Chart, cell: number): Goal | undefined {
  const land = chart.strayFrom(cell);
  return land && { cells: land.cells, more: land.cells.length - 1 };
}

/** The open cells of a 2x2 block that has no unshaded cell yet. */
export function poolGoal({ view }: Chart, block: readonly number[]): Goal | undefined {
  const cells = block.filter((cell) => view.isOpen(cell));
  return cells.length < 2 || block.some((cell) => view.isIn(cell)) ? undefined : { cells, more: 0 };
}

export const onlyOneReaches = defineTechnique({
  id: "only-one-island-reaches",
  name: "Only one island can reach",
  text: "Unshaded cells with no number must join one. Find the island that can get there: the cells that all its ways take are unshaded.",
  cost: 2.8,
  needs: islandRules,
  scopes: cellScopes,
  find(position, { cells: [cell] }) {
    const chart = new Chart(position);
    const goal = strayGoal(chart, cell);
    const why = (): string => `the land at ${position.grid.name(cell)} needs a number`;
    return goal && forcedRoute(chart, goal, why, () => chart.view.areIn(goal.cells));
  },
});

export const reachIntoBlock = defineTechnique({
  id: "reach-the-block",
  name: "An island for every 2x2",
  text: "No 2x2 block is wholly shaded, so some island must reach into each. If only one can, the cells that all its ways take are unshaded.",
  cost: 3.8,
  needs: [...islandRules, noPool],
  scopes: blockScopes,
  find(position, { cells }) {
    const chart = new Chart(position);
    const goal = poolGoal(chart, cells);
    const why = (): string => `the 2x2 block at ${position.grid.name(cells[0])} needs an unshaded cell`;
    return goal && forcedRoute(chart, goal, why, () => chart.view.known(cells));
  },
});
