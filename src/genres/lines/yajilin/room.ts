// Where a number's black cells can go, given that they neither touch nor shut a cell in.

import type { Constraint } from "../../../puzzle/rule.js";
import { countingOf, type Need, needOf, stillNeeded, type Tally } from "../../../techniques/counts/tally.js";
import type { Fact } from "../../../techniques/fact.js";
import { type LoopView, loopView } from "../../../techniques/loop/loop-view.js";
import { cellsNamed } from "../../../techniques/names.js";
import { viewOf } from "../../../techniques/set-view.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { blackCells, type LoopAmongBlackCells } from "./black-cells.js";
import { detourRound } from "./neighbours.js";

const MOST_OPEN = 10;
const MOST_WAYS = 6;
const COST_PER_WAY = 0.3;

type Way = readonly number[];

/** The ways to blacken `need` of the cells, or undefined if there are too many to show. */
function waysOf({ open, need }: Need, fits: (way: Way) => boolean): Way[] | undefined {
  const ways: Way[] = [];
  const extend = (way: Way, from: number): void => {
    if (way.length === need) ways.push(way);
    for (let at = from; way.length < need && at + need - way.length <= open.length && ways.length <= MOST_WAYS; at++) {
      const longer = [...way, open[at]];
      if (fits(longer)) extend(longer, at + 1);
    }
  };
  if (open.length > MOST_OPEN) return undefined;
  extend([], 0);
  return ways.length > MOST_WAYS ? undefined : ways;
}

function isApart({ graph }: LoopView, way: Way): boolean {
  return !graph.neighbours[way[way.length - 1]].some((cell) => way.includes(cell));
}

function sharedBy(view: LoopView, open: Way, ways: readonly Way[]): Fact[] {
  const { neighbours } = view.graph;
  const isWhite = (cell: number, way: Way): boolean =>
    open.includes(cell) ? !way.includes(cell) : way.some((black) => neighbours[black].includes(cell));
  const near = [...new Set([...open, ...ways[0].flatMap((cell) => neighbours[cell])])];
  const blacks = open.filter((cell) => ways.every((way) => way.includes(cell)));
  const whites = near.filter((cell) => view.visit(cell) === 0 && ways.every((way) => isWhite(cell, way)));
  return blacks.length > 0
    ? blacks.flatMap((cell) => view.visited(cell, false))
    : whites.flatMap((cell) => view.visited(cell));
}

export function roomTechniques({ loop, apart, passes }: LoopAmongBlackCells, count: Constraint): Technique[] {
  const counting = countingOf(count);
  const find = (view: LoopView, tally: Tally, mindsExits: boolean): Finding | undefined => {
    const { position } = view;
    const left = needOf(viewOf(position, blackCells), tally);
    if (left.need <= 0 || left.open.length < left.need) return undefined;
    const choked = new Set<number>();
    const ways = waysOf(left, (way) => {
      if (!isApart(view, way)) return false;
      const cell = mindsExits ? detourRound(view, way).choked : undefined;
      if (cell !== undefined) choked.add(cell);
      return cell === undefined;
    });
    if (ways === undefined || (mindsExits && choked.size === 0)) return undefined;
    const premises = (): Fact[] => [...viewOf(position, blackCells).known(tally.cells), ...view.crossesAt([...choked])];
    const needs = (): string => `${tally.name} needs ${stillNeeded(counting, left)}`;
    const limits = (): string =>
      mindsExits
        ? `They may not lie side by side, nor leave ${cellsNamed(position.puzzle, [...choked], "or")} without two exits`
        : "They may not lie side by side";
    if (ways.length === 0) {
      return broken(() => ({
        because: `${needs()}. ${limits()}, and would not fit`,
        premises: premises(),
        picture: { breaks: left.open },
      }));
    }
    const marks = sharedBy(view, left.open, ways);
    return {
      marks,
      extraCost: COST_PER_WAY * (ways.length - 1),
      argue() {
        const isBlack = ways[0].includes(marks[0].site);
        const each = isBlack
          ? "uses"
          : marks.some(({ site }) => left.open.includes(site))
            ? "keeps clear of"
            : "borders on";
        const shown = `only the ${ways.length} ways shown. Each ${each} ${cellsNamed(
          position.puzzle,
          marks.map(({ site }) => site),
        )}`;
        return {
          because:
            left.need === 1 && !mindsExits
              ? `${needs()}, at ${cellsNamed(position.puzzle, left.open, "or")}. Either way it lies beside ${cellsNamed(
                  position.puzzle,
                  marks.map(({ site }) => site),
                )}`
              : `${needs()}. ${limits()}, which leaves ${ways.length === 1 ? "only one way" : shown}`,
          premises: premises(),
          picture: {
            fillings: ways.map((way) => left.open.flatMap((cell) => view.visited(cell, !way.includes(cell)))),
          },
        };
      },
    };
  };
  return [
    defineTechnique<Tally>({
      id: "spaced-out",
      name: "Spaced out",
      text: "Black cells never lie side by side, so a number with little room has few ways to place them: two in three cells of a line take both ends.",
      cost: 2,
      needs: [count, apart],
      scopes: counting.tallies,
      find: (position, tally) => find(loopView(position, loop), tally, false),
    }),
    defineTechnique<Tally>({
      id: "room-for-the-loop",
      name: "Room for the loop",
      text: "Two black cells may not leave a cell between them with a single exit, as they would along a wall. That spreads a number's black cells further.",
      cost: 3.4,
      needs: [count, apart, passes],
      scopes: counting.tallies,
      find: (position, tally) => find(loopView(position, loop), tally, true),
    }),
  ];
}
