import type { MarkLayer } from "../../puzzle/board.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { cellScopes } from "../../puzzle/rule.js";
import { holding } from "../fact.js";
import { cellsNamed } from "../names.js";
import { broken, defineTechnique, type Technique } from "../technique.js";
import { allHolding, holdersOf, openCells, struck } from "./groups.js";

/** A ban on equal tokens in cells that are close. */
export interface Repulsion extends Pick<Technique, "id" | "name" | "text"> {
  /** A token that the ban leaves alone. */
  readonly repeatable?: string;
  /** The cells that must differ from a cell. */
  unlike(puzzle: Puzzle, cell: number): readonly number[];
  /** Why a cell's token is struck from another, as it is put in brackets: "it lies beside one". */
  why(puzzle: Puzzle, cell: number, token: string): string;
  /** Follows "r2c2 and r2c3 would both be a 3": "and touch". */
  readonly clash: string;
}

/** Silently strikes a cell's token from the cells that must differ from it. */
export function unlikeNeighbours(layer: MarkLayer, { repeatable, unlike, why, clash, ...about }: Repulsion): Technique {
  return defineTechnique({
    ...about,
    cost: 1,
    silent: true,
    scopes: cellScopes,
    find(position, { cells: [cell] }) {
      const { puzzle } = position;
      const token = position.token(layer, cell);
      if (token === "" || token === repeatable) return undefined;
      const others = unlike(puzzle, cell);
      const both = [cell, ...holdersOf(position, layer, others, token).slice(0, 1)];
      if (both.length > 1) {
        return broken(() => ({
          because: `${cellsNamed(puzzle, both)} would both be ${layer.describe(token)} ${clash}`,
          premises: allHolding(layer, both, token),
          picture: { breaks: both },
        }));
      }
      return {
        marks: struck(position, layer, openCells(position, layer, others), [token]),
        argue: () => ({
          because: why(puzzle, cell, token),
          premises: [holding(layer, cell, token)],
        }),
      };
    },
  });
}
