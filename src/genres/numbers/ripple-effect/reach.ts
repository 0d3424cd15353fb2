import type { MarkLayer } from "../../../puzzle/board.js";
import { type Grid, ORTHOGONAL } from "../../../puzzle/grid.js";
import { cellScopes } from "../../../rules/scopes.js";
import { holding } from "../../../techniques/fact.js";
import { allHolding, holdersOf, openCells, struck } from "../../../techniques/latin/groups.js";
import { cellsNamed } from "../../../techniques/names.js";
import { broken, defineTechnique, type Technique } from "../../../techniques/technique.js";

/** The cells from which a number keeps its equals: so many in each of the four directions. */
export function rippleOf(grid: Grid, cell: number, number: number): number[] {
  return ORTHOGONAL.flatMap((way) => grid.ray(cell, way).slice(0, number));
}

export function rippleStrikes(layer: MarkLayer): Technique {
  return defineTechnique({
    id: "ripple",
    name: "Ripple",
    text: "Once a number is written, strike it from that many cells in each of the four directions.",
    cost: 1,
    silent: true,
    scopes: cellScopes,
    find(position, { cells: [cell] }) {
      const { puzzle, grid } = position;
      const token = position.token(layer, cell);
      if (!(Number(token) > 0)) return undefined;
      const near = rippleOf(grid, cell, Number(token));
      const [twin] = holdersOf(position, layer, near, token);
      if (twin === undefined) {
        return {
          marks: struck(position, layer, openCells(position, layer, near), [token]),
          argue: () => ({ because: `too near the one at ${grid.name(cell)}`, premises: [holding(layer, cell, token)] }),
        };
      }
      return broken(() => ({
        because: `the ${token}s at ${cellsNamed(puzzle, [cell, twin])} would be too near each other`,
        premises: allHolding(layer, [cell, twin], token),
        picture: { breaks: [cell, twin] },
      }));
    },
  });
}
