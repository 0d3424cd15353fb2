import { border } from "../../../../puzzle/answers.js";
import { MARKED } from "../../../../puzzle/board.js";
import { OFF } from "../../../../puzzle/grid.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import { edgesInBlock } from "../../../../rules/regions.js";
import { edgeScopes } from "../../../../rules/scopes.js";
import { flood } from "../../../../techniques/areas/flood.js";
import { type Fact, holding } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { broken, defineTechnique, type Technique } from "../../../../techniques/technique.js";
import { area, areaRules } from "../areas.js";

/** How many cells are coloured in the search for a chain between two. */
const MOST_COLOURED = 60;

/** What it means for two neighbours to be parted or not: a number if that gives one, and words for it. */
function outcome(position: Position, edge: number, isParted: boolean): { marks: Fact[]; so?: string } {
  const { grid } = position;
  const ends = grid.edges[edge];
  const numbers = ends.map((cell) => position.token(area, cell));
  const at = numbers[0] === "" ? 1 : 0;
  const marks = [holding(border, edge, isParted ? MARKED : NOTHING)];
  const both = `${grid.name(ends[0])} and ${grid.name(ends[1])}`;
  if (numbers[at] === "" || isParted)
    return { marks, so: isParted ? `a border parts ${both}` : `${both} share a region` };
  return {
    marks: [holding(area, ends[1 - at], numbers[at])],
    so: `${grid.name(ends[1 - at])} joins the ${numbers[at]} at ${grid.name(ends[at])}`,
  };
}

const evenBorders = defineTechnique({
  id: "even-borders",
  name: "Never three at a point",
  text: "The colours alternate round a point of the grid, so two borders or four meet there, or none: never three, and never one.",
  cost: 2.2,
  needs: areaRules,
  find(position, { cells }) {
    const edges = edgesInBlock(position.grid, cells);
    const open = edges.filter((edge) => position.token(border, edge) === "");
    if (open.length > 1) return undefined;
    const count = edges.filter((edge) => position.token(border, edge) === MARKED).length;
    const where = (): string => `in the middle of the 2x2 block at ${position.grid.name(cells[0])}`;
    const premises = (): Fact[] =>
      position.known(
        border,
        edges.filter((edge) => edge !== open[0]),
      );
    if (open.length === 0) {
      if (count % 2 === 0) return undefined;
      return broken(() => ({
        because:
          count === 1
            ? `a border would come to an end ${where()}`
            : `three regions would meet ${where()}, and could not take two colours`,
        premises: premises(),
        picture: { breaks: cells },
      }));
    }
    const { marks, so } = outcome(position, open[0], count % 2 === 1);
    const because = (): string =>
      [
        `three sides are open ${where()}, and a border cannot end there alone`,
        `a border runs to the point ${where()}, and has only one way to go on`,
        `two borders meet ${where()}, and with a third the regions could not take two colours`,
        `three borders meet ${where()}, and two colours need a fourth`,
      ][count];
    return {
      marks,
      argue: () => ({
        because: because(),
        so,
        premises: [...premises(), ...(marks[0].layer === area ? numbersAt(position, open[0]) : [])],
      }),
    };
  },
});

function numbersAt(position: Position, edge: number): Fact[] {
  const numbered = position.grid.edges[edge].filter((cell) => position.token(area, cell) !== "");
  return position.known(area, numbered);
}

const colouring = defineTechnique({
  id: "colouring",
  name: "Colouring",
  text: "Colour the regions as you go, changing colour at each border. Neighbours of the same colour share a region, and those of different colours do not.",
  cost: 3.6,
  needs: areaRules,
  scopes: edgeScopes,
  find(position, { cells: [first, second], edge }) {
    const { grid } = position;
    const isKnown = (each: number): boolean => position.token(border, each) !== "";
    const isAttached = (cell: number): boolean => grid.edgesAt[cell].some(isKnown);
    if (isKnown(edge) || !isAttached(first) || !isAttached(second)) return undefined;
    const cameFrom = new Map([[first, OFF]]);
    const step = (cell: number, from: number): boolean =>
      !cameFrom.has(second) && isKnown(grid.edgeBetween(cell, from)) && Boolean(cameFrom.set(cell, from));
    flood(grid, [first], step, MOST_COLOURED);
    if (!cameFrom.has(second)) return undefined;
    const chain: number[] = [];
    for (let cell = second; cell !== OFF; cell = cameFrom.get(cell) ?? OFF) chain.push(cell);
    const links = chain.slice(1).map((cell, at) => grid.edgeBetween(cell, chain[at]));
    const crossed = (count: number): number =>
      links.slice(0, count).filter((link) => position.token(border, link) === MARKED).length;
    const isParted = crossed(links.length) % 2 === 1;
    const { marks, so } = outcome(position, edge, isParted);
    return {
      marks,
      extraCost: Math.min(3, links.length * 0.15),
      argue: () => ({
        because: `colour the cells from ${grid.name(second)} round to ${grid.name(first)} A or B, changing at each border. The two ends get ${isParted ? "different colours" : "the same colour"}`,
        so,
        premises: [...position.known(border, links), ...(marks[0].layer === area ? numbersAt(position, edge) : [])],
        cells: chain,
        picture: { labels: chain.map((cell, at) => ({ cell, label: "AB"[crossed(at) % 2] })) },
      }),
    };
  },
});

export const colourTechniques: readonly Technique[] = [evenBorders, colouring];
