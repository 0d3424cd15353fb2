import { viewOf } from "../set-view.js";
import { broken, defineTechnique, type Technique } from "../technique.js";
import { inShort } from "./one-count.js";
import type { Objects } from "./tally.js";

/** For scopes that hold a cell and then those that touch it. */
export function clearAround({ set, one }: Objects): Technique {
  return defineTechnique({
    id: "no-touching",
    name: "No touching",
    text: `No two ${set.noun} touch, even at a corner, so each one rules out all the cells round it.`,
    cost: 1,
    find(position, { cells }) {
      const view = viewOf(position, set);
      if (!view.isIn(cells[0])) return undefined;
      const { grid } = position;
      const [centre, ...around] = cells;
      const other = around.find((cell) => view.isIn(cell));
      if (other !== undefined) {
        return broken(() => ({
          because: `the ${set.noun} at ${grid.name(centre)} and ${grid.name(other)} would touch`,
          premises: view.areIn([centre, other]),
          picture: { breaks: [centre, other] },
        }));
      }
      const marks = view.areOut(around.filter((cell) => view.isOpen(cell)));
      if (marks.length === 0) return undefined;
      return {
        marks,
        argue: () => ({
          because: `no other ${one} may touch the one at ${grid.name(centre)}`,
          so: inShort(position, marks, "the cells round it"),
          premises: view.areIn([centre]),
        }),
      };
    },
  });
}
