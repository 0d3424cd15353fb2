import { listed } from "../../../../puzzle/listed.js";
import { gathered } from "../../../../puzzle/lists.js";
import { aNumber } from "../../../../rules/fillings.js";
import { cellScopes } from "../../../../rules/scopes.js";
import { cellsBeside } from "../../../../techniques/areas/flood.js";
import { type Argument, broken, defineTechnique, type Finding } from "../../../../techniques/technique.js";
import { area, areaRules } from "../areas.js";
import { groupAt, regionFrom, regionOf } from "./numbers.js";

export const finishedRegion = defineTechnique({
  id: "finished-region",
  name: "Finished region",
  text: "A region that has all its cells can grow no more, so no cell beside it holds the same number.",
  cost: 1,
  silent: true,
  needs: areaRules,
  scopes: cellScopes,
  find(position, { cells: [cell] }) {
    const region = regionFrom(position, cell);
    if (region === undefined || region.cells.length !== region.size) return undefined;
    const { cells } = region;
    return {
      marks: region.unmarked(cellsBeside(position.grid, cells).filter((next) => position.token(area, next) === "")),
      argue: () => ({ because: `${region.name()} is finished`, premises: region.marked(cells), cells }),
    };
  },
});

export const tooLarge = defineTechnique({
  id: "too-large-if-joined",
  name: "Too large if joined",
  text: "Equal numbers side by side share a region. A cell cannot take a number if that would join up more cells than the number allows.",
  cost: 1.5,
  needs: areaRules,
  scopes: cellScopes,
  find(position, { cells: [cell] }) {
    const { grid } = position;
    if (position.token(area, cell) !== "") {
      const region = regionFrom(position, cell);
      if (region === undefined || region.cells.length <= region.size) return undefined;
      return broken(() => ({
        because: `${region.name()} would have ${region.cells.length} cells`,
        premises: region.marked(region.cells),
        picture: { breaks: region.cells },
      }));
    }
    const numbers = grid.neighbours[cell].map((next) => position.token(area, next));
    return gathered(numbers, (number, side): Finding[] => {
      if (number === "" || numbers.indexOf(number) < side || numbers.lastIndexOf(number) === side) return [];
      if (!position.can(area, cell, number)) return [];
      const groups: number[][] = [];
      grid.neighbours[cell].forEach((next, at) => {
        if (numbers[at] === number && !groups.some((cells) => cells.includes(next)))
          groups.push(groupAt(position, next));
      });
      const total = groups.reduce((sum, { length }) => sum + length, 1);
      if (total <= Number(number)) return [];
      const region = regionOf(position, [cell], number);
      const sum = (): string => [...groups.map(({ length }) => length), 1].join(" + ");
      const argue = (): Argument => ({
        because: `${aNumber(number)} at ${grid.name(cell)} would join the ${number}s at ${listed(groups.map(([first]) => grid.name(first)))} into ${sum()} = ${total} cells`,
        premises: region.marked(groups.flat()),
        picture: { groups, supposed: region.marked([cell]) },
      });
      return [{ marks: region.unmarked([cell]), argue }];
    });
  },
});
