import { wholeGrid } from "../../../puzzle/rule.js";
import { groupsOf } from "../../../puzzle/shapes.js";
import { bankOf } from "../../../rules/placements.js";
import { cellsBeside } from "../../../techniques/areas/flood.js";
import { type BankView, bankViewOf, type Spot } from "../../../techniques/pieces/bank-view.js";
import { type Objection, withoutBadWays } from "../../../techniques/pieces/bank-ways.js";
import { defineTechnique } from "../../../techniques/technique.js";
import { everyShape, restConnected, shapeBank } from "./rules.js";

const bank = bankOf("shape", shapeBank);

/** The smallest area of unshaded cells that a shape would part from the others. */
function walledIn(view: BankView, { cells, round }: Spot): Objection | undefined {
  const { set, states, grid } = view;
  const isUnshaded = (cell: number): boolean => states[cell] < 0 || round.includes(cell);
  const [area, rest] = groupsOf(grid.neighbours, (cell) => states[cell] <= 0 && !cells.includes(cell))
    .filter((group) => group.some(isUnshaded))
    .sort((a, b) => a.length - b.length);
  if (rest === undefined) return undefined;
  const witnesses = [area, rest].map(
    (group) => group.find((cell) => round.includes(cell)) ?? group.find(isUnshaded) ?? group[0],
  );
  return {
    victim: grid.name(witnesses[0]),
    premises: () => set.known([...cellsBeside(grid, area), ...witnesses]),
  };
}

export const wouldWallIn = defineTechnique({
  id: "shape-would-wall-in",
  name: "Would wall in",
  text: "The cells round a shape are unshaded, and must stay joined to all the others. Drop the ways to lay a shape that would wall some of them in, as often happens near the frame.",
  cost: 4,
  needs: [everyShape, restConnected],
  scopes: wholeGrid,
  find(position) {
    const view = bankViewOf(position, bank);
    return withoutBadWays(
      view,
      (way) => walledIn(view, way),
      (victims) => `wall in ${victims}`,
    );
  },
});
