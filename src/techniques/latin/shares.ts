import type { MarkLayer } from "../../puzzle/board.js";
import { gathered } from "../../puzzle/lists.js";
import type { Group } from "../../rules/line-contents.js";
import { cellsNamed } from "../names.js";
import { spelt } from "../numerals.js";
import type { Position } from "../position.js";
import { broken, defineTechnique, type Finding, type Technique } from "../technique.js";
import { allHolding, barredFrom, struck } from "./groups.js";
import { bare, some } from "./token-names.js";

/** How a line that holds all tokens equally often stands with one of them. */
export interface Share {
  readonly token: string;
  readonly wanted: number;
  readonly holders: readonly number[];
  /** The open cells that may hold it. */
  readonly places: readonly number[];
  /** How many are still to be placed. */
  readonly left: number;
}

export function sharesOf(position: Position, layer: MarkLayer, cells: readonly number[]): Share[] {
  const tokens = layer.tokens(position.puzzle);
  const wanted = cells.length / tokens.length;
  if (!Number.isInteger(wanted)) return [];
  const marks = cells.map((cell) => position.token(layer, cell));
  return tokens.map((token) => {
    const holders: number[] = [];
    const places: number[] = [];
    for (let at = 0; at < cells.length; at++) {
      if (marks[at] === token) holders.push(cells[at]);
      else if (marks[at] === "" && position.can(layer, cells[at], token)) places.push(cells[at]);
    }
    return { token, wanted, holders, places, left: wanted - holders.length };
  });
}

/** "row 3 needs two more 1s". */
export function stillNeeds(layer: MarkLayer, name: string, { token, holders, left }: Share): string {
  return `${name} needs ${some(left, `${holders.length > 0 ? "more " : ""}${bare(layer, token)}`)}`;
}

/** With two tokens it settles cells. With more it only strikes candidates, and may well be `silent`. */
export function shareComplete(layer: MarkLayer, silent = false): Technique {
  return defineTechnique<Group>({
    id: "share-complete",
    name: "Share complete",
    text: "Count each symbol in a line. Once one has its full share, no other cell of the line can hold it.",
    cost: 1.5,
    silent,
    find: (position, { cells, name }) =>
      gathered(sharesOf(position, layer, cells), ({ token, wanted, holders, places, left }): Finding | undefined => {
        if (left > 0 || (left === 0 && places.length === 0)) return undefined;
        const premises = allHolding(layer, holders, token);
        const held = some(holders.length, bare(layer, token));
        if (left < 0) {
          const because = `${name} would have ${held} instead of ${spelt(wanted)}`;
          return broken(() => ({ because, premises, picture: { breaks: holders } }));
        }
        const others = layer.tokens(position.puzzle).filter((other) => other !== token);
        return {
          marks: others.length === 1 ? allHolding(layer, places, others[0]) : struck(position, layer, places, [token]),
          argue: () => ({ because: `${name} already has its ${held}`, premises }),
        };
      }),
  });
}

export function justEnoughPlaces(layer: MarkLayer): Technique {
  return defineTechnique<Group>({
    id: "just-enough-places",
    name: "Just enough places",
    text: "When a line has only as many places left for a symbol as it still needs, every one of them takes it.",
    cost: 2,
    find: (position, { cells, name }) =>
      gathered(sharesOf(position, layer, cells), (share): Finding | undefined => {
        const { token, wanted, holders, places, left } = share;
        if (left <= 0 || places.length > left) return undefined;
        const premises = barredFrom(position, layer, cells, token);
        if (places.length < left) {
          const room = holders.length + places.length;
          return broken(() => ({
            because: `${name} would have room for ${room > 0 ? "only " : ""}${some(room, bare(layer, token))} instead of ${spelt(wanted)}`,
            premises,
            picture: { breaks: cells },
          }));
        }
        return {
          marks: allHolding(layer, places, token),
          argue: () => ({
            because: `${stillNeeds(layer, name, share)}, and only ${cellsNamed(position.puzzle, places)} can take ${left > 1 ? "them" : "it"}`,
            so: `${left > 1 ? "each is" : "that is"} ${layer.describe(token)}`,
            premises,
          }),
        };
      }),
  });
}
