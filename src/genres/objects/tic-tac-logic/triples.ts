import type { MarkLayer } from "../../../puzzle/board.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { edgeScopes } from "../../../rules/scopes.js";
import { allHolding } from "../../../techniques/latin/groups.js";
import { cellsNamed } from "../../../techniques/names.js";
import { broken, defineTechnique, type Technique } from "../../../techniques/technique.js";

export function otherSymbol(puzzle: Puzzle, layer: MarkLayer, token: string): string {
  const [first, second] = layer.tokens(puzzle);
  return token === first ? second : first;
}

export function twoInLine(layer: MarkLayer): Technique {
  return defineTechnique({
    id: "two-in-line",
    name: "Two in line",
    text: "Two equal symbols side by side have the other symbol at both ends.",
    cost: 1,
    scopes: edgeScopes,
    find(position, { cells }) {
      const { puzzle, grid } = position;
      const a = cells[0];
      const b = cells[1];
      const token = position.token(layer, a);
      if (token === "" || position.token(layer, b) !== token) return undefined;
      const line = grid.y(a) === grid.y(b) ? grid.rows[grid.y(a)] : grid.columns[grid.x(a)];
      const ends = [2 * a - b, 2 * b - a].filter((cell) => line.includes(cell) && position.token(layer, cell) === "");
      if (ends.length === 0) return undefined;
      return {
        marks: allHolding(layer, ends, otherSymbol(puzzle, layer, token)),
        argue: () => ({
          because: `a third ${token} cannot join the two at ${cellsNamed(puzzle, cells)}`,
          premises: allHolding(layer, cells, token),
        }),
      };
    },
  });
}

export function sandwich(layer: MarkLayer): Technique {
  return defineTechnique({
    id: "sandwich",
    name: "Sandwich",
    text: "A single cell between two equal symbols holds the other symbol.",
    cost: 1,
    find(position, { cells }) {
      const { puzzle } = position;
      const [first, middle, last] = cells;
      const token = position.token(layer, first);
      if (token === "" || position.token(layer, last) !== token) return undefined;
      const between = position.token(layer, middle);
      if (between !== "" && between !== token) return undefined;
      if (between === token) {
        return broken(() => ({
          because: `${cellsNamed(puzzle, cells)} would be three ${token}s in line`,
          premises: allHolding(layer, cells, token),
          picture: { breaks: cells },
        }));
      }
      return {
        marks: allHolding(layer, [middle], otherSymbol(puzzle, layer, token)),
        argue: () => ({
          because: `an ${token} between those at ${cellsNamed(puzzle, [first, last])} would make three in line`,
          premises: allHolding(layer, [first, last], token),
        }),
      };
    },
  });
}
