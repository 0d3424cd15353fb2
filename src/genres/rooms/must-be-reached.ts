import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Constraint } from "../../puzzle/rule.js";
import { groupsOf } from "../../puzzle/shapes.js";
import type { Group } from "../../rules/line-contents.js";
import { shaded } from "../../rules/shading.js";
import { rimOf } from "../../techniques/connection/connection.js";
import { type Cut, searchCuts } from "../../techniques/connection/cut-search.js";
import { viewOf } from "../../techniques/set-view.js";
import { type Argument, defineTechnique, type Technique } from "../../techniques/technique.js";

/** `demands` are the groups of cells that the rules want a shaded cell in. */
export function mustBeReached(needs: readonly Constraint[], demands: (puzzle: Puzzle) => readonly Group[]): Technique {
  return defineTechnique({
    id: "must-be-reached",
    name: "It must be reached",
    text: "A place that has no shaded cell yet, but needs one, must be joined to the others all the same. If only one gap leads there, that is shaded.",
    cost: 3.2,
    needs,
    scopes: () => [{ cells: [] }],
    find(position) {
      const { grid, puzzle } = position;
      const view = viewOf(position, shaded);
      const states = grid.cells.map((cell) => view.state(cell));
      const root = states.indexOf(1);
      const unmet = demands(puzzle).filter(({ cells }) => cells.every((cell) => states[cell] <= 0));
      if (root < 0 || unmet.length === 0) return undefined;
      // Each demand is one more node, which lies beside its own cells.
      const graph = [...grid.neighbours, ...unmet.map(({ cells }) => cells)];
      for (const [at, { cells }] of unmet.entries()) {
        for (const cell of cells) graph[cell] = [...graph[cell], grid.size + at];
        states.push(1);
      }
      const argument = ({ node, beyond }: Cut): Argument => {
        const parts = groupsOf(graph, (each) => each !== node && states[each] >= 0);
        const part = parts.find((nodes) => nodes.includes(beyond)) ?? [];
        const area = part.filter((each) => each < grid.size);
        const anchor = Math.max(...part.filter((each) => states[each] > 0));
        const { name, cells } = unmet[anchor - grid.size] ?? { name: undefined, cells: [anchor] };
        const start =
          name === undefined ? `the shaded cell ${grid.name(anchor)}` : `${name} needs a shaded cell, which`;
        return {
          because: `${start} can only be joined to ${grid.name(root)} by way of ${grid.name(node)}`,
          premises: view.known([...new Set([root, ...cells, ...rimOf(grid, new Set(area))])]),
          cells,
          picture: { groups: [area.length > 0 ? area : cells] },
        };
      };
      return searchCuts(graph, states, root).cuts.map((cut) => ({
        marks: view.areIn([cut.node]),
        extraCost: Math.min(1.5, cut.size / 30),
        argue: () => argument(cut),
      }));
    },
  });
}
