import { AdjacentArea } from "../../../propagators/adjacent-area.js";
import { type LitGraph, litGraph } from "../../../propagators/graph.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { counted } from "../../../puzzle/counted.js";
import type { Count } from "../../../puzzle/kinds.js";
import type { Model } from "../../../puzzle/model.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import { defineRule, type Rule } from "../../../puzzle/rule.js";
import { shaded } from "../../../rules/shading.js";
import { FALSE } from "../../../sat/literal.js";
import { reachedBeside } from "./reach.js";
import { circleComplete, joinsTooMany, justEnoughRoom, mustBreakOut, onlyExit } from "./techniques/one-circle.js";
import { limitedByNeighbour, limitedByTwo, spentOnNeighbour } from "./techniques/two-circles.js";
import { fewWays, waysAgainstNumbers } from "./techniques/ways.js";

function isNumbered(clue: Clue<Count>): clue is Clue<number> {
  return typeof clue.value === "number";
}

function shadedGraph(model: Model): LitGraph {
  return litGraph(model.grid.neighbours, shaded.lits(model));
}

/** Each number is the total area of the shaded groups beside its cell. */
export function areasBeside(numbers: ClueLayer<Count>, text: string): Rule {
  return defineRule<Clue<number>>({
    id: "areas-beside",
    text,
    techniques: [
      circleComplete,
      justEnoughRoom,
      onlyExit,
      joinsTooMany,
      mustBreakOut,
      fewWays,
      limitedByNeighbour,
      ...waysAgainstNumbers,
      spentOnNeighbour,
      limitedByTwo,
    ],
    scopes: (puzzle) => puzzle.clues(numbers).filter(isNumbered),
    says: (clue, puzzle) =>
      `the shaded groups beside ${puzzle.nameOf(clue)} have ${counted(clue.value, "cell")} in all`,
    check(board, clue) {
      const cells = reachedBeside(board.grid, clue.site, (cell) => shaded.on(board)[cell]);
      const message = `the shaded groups beside ${board.puzzle.nameOf(clue)} have ${counted(cells.length, "cell")}`;
      return cells.length === clue.value ? undefined : { message, cells: [clue.site, ...cells] };
    },
    encode(model, { site, value }) {
      const { grid } = model;
      const lits = shaded.lits(model);
      const distance = (cell: number): number =>
        Math.abs(grid.x(cell) - grid.x(site)) + Math.abs(grid.y(cell) - grid.y(site));
      if (value >= grid.size) return model.clause(FALSE);
      const near = reachedBeside(grid, site, (cell) => distance(cell) <= value + 1 && model.known(lits[cell]) >= 0);
      model.add(new AdjacentArea(model.once(shadedGraph, shadedGraph), site, value, near));
    },
  });
}
