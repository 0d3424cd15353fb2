// Small gaps, filled as a whole.

import { DistinctList } from "../../../../puzzle/lists.js";
import { cellScopes } from "../../../../rules/scopes.js";
import { cellsBeside } from "../../../../techniques/areas/flood.js";
import { type Fact, holding } from "../../../../techniques/fact.js";
import { cellsNamed } from "../../../../techniques/names.js";
import type { Position } from "../../../../techniques/position.js";
import { type Argument, broken, defineTechnique, MOST_DRAWN } from "../../../../techniques/technique.js";
import { area, areaRules } from "../areas.js";
import { groupAt } from "./numbers.js";
import { type Pocket, pocketAt } from "./pockets.js";

const LARGEST_GAP = 6;
const MOST_TRIES = 3000;

/** The numbers for the gap's cells that leave no region too large, nor shut one in too small. */
function fillingsOf(position: Position, { cells, round, numbers }: Pocket): string[][] | undefined {
  const { grid } = position;
  const chosen = cells.map(() => "");
  const numberAt = (cell: number): string =>
    position.token(area, cell) || (cells.includes(cell) ? chosen[cells.indexOf(cell)] : "");
  const isPossible = (cell: number): boolean => {
    const number = numberAt(cell);
    if (number === "") return true;
    const size = Number(number);
    const group = new DistinctList([cell]);
    let canGrow = false;
    for (const each of group.items) {
      for (const next of grid.neighbours[each]) {
        const other = numberAt(next);
        canGrow ||= other === "";
        if (other === number && !group.has(next)) group.add(next);
      }
      if (group.items.length > size) return false;
    }
    return canGrow || group.items.length === size;
  };
  const fillings: string[][] = [];
  let tries = 0;
  const fill = (at: number): boolean => {
    if (at === cells.length) return fillings.push(cells.map(numberAt)) <= MOST_DRAWN;
    const cell = cells[at];
    const goesOn = numbers.every((number) => {
      chosen[at] = String(number);
      return ++tries <= MOST_TRIES && (!isPossible(cell) || !grid.neighbours[cell].every(isPossible) || fill(at + 1));
    });
    chosen[at] = "";
    return goesOn;
  };
  return round.length > 0 && fill(0) ? fillings : undefined;
}

/** The regions on the rim, and the numbers that shut in those that have no other way to grow. */
function rimPremises(position: Position, { cells, round }: Pocket): Fact[] {
  const known = new Set<number>();
  for (const cell of round) {
    const group = groupAt(position, cell);
    const isOpen = group.length < Number(position.token(area, cell));
    for (const each of [...group, ...(isOpen ? cellsBeside(position.grid, group) : [])]) known.add(each);
  }
  return position.known(
    area,
    [...known].filter((cell) => !cells.includes(cell) && position.token(area, cell) !== ""),
  );
}

export const gapFillings = defineTechnique({
  id: "ways-to-fill-a-gap",
  name: "Ways to fill a gap",
  text: "A gap of a few cells can be filled in only a few ways, since every region in it or on its rim must come out at its size. Write in what the ways share.",
  cost: 3.4,
  needs: areaRules,
  scopes: cellScopes,
  find(position, { cells: [cell] }) {
    const pocket = pocketAt(position, cell, LARGEST_GAP);
    if (pocket === undefined || pocket.cells.length < 2 || pocket.cells.some((other) => other < cell)) return undefined;
    const { cells } = pocket;
    const fillings = fillingsOf(position, pocket);
    if (fillings === undefined) return undefined;
    const factsOf = (filling: readonly string[]): Fact[] => cells.map((each, at) => holding(area, each, filling[at]));
    const gap = (): string => `the gap at ${cellsNamed(position.puzzle, cells)}`;
    const shown = (): Pick<Argument, "premises" | "cells"> => ({ premises: rimPremises(position, pocket), cells });
    if (fillings.length === 0) {
      return broken(() => ({
        ...shown(),
        because: `no filling of ${gap()} would give every region its size`,
        picture: { breaks: cells },
      }));
    }
    return {
      marks: factsOf(fillings[0]).filter(({ token }, at) => fillings.every((filling) => filling[at] === token)),
      extraCost: 0.4 * (cells.length - 2) + 0.3 * (fillings.length - 1),
      argue: () => ({
        ...shown(),
        because: `${gap()} takes numbers from its rim or new regions of its own. Only the ${fillings.length === 1 ? "filling shown gives" : `${fillings.length} fillings shown give`} every region its size`,
        picture: { groups: [cells], fillings: fillings.map(factsOf) },
      }),
    };
  },
});
