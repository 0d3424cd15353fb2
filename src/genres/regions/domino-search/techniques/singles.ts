import { gathered } from "../../../../puzzle/lists.js";
import { pick } from "../../../../rules/cell-set.js";
import { across } from "../../../../techniques/areas/edges.js";
import { broken, defineTechnique } from "../../../../techniques/technique.js";
import { eachDominoOnce, inDominoes } from "../rules.js";
import {
  areBorders,
  borders,
  bothRules,
  dominoAt,
  halfName,
  isLaid,
  joints,
  knownBorders,
  laid,
  placeNames,
  places,
  setOf,
} from "./table.js";

export const onlyPartner = defineTechnique({
  id: "only-partner",
  name: "Only partner",
  text: "Every number has exactly one partner. When only one neighbour is still free for it, the two make a domino.",
  cost: 1,
  needs: [inDominoes],
  find(position, { cells: [cell] }) {
    const { grid, puzzle } = position;
    const sides = grid.edgesAt[cell];
    const left = places(position, sides);
    const used = left.filter((edge) => isLaid(position, edge));
    const name = (): string => halfName(puzzle, cell);
    if (left.length === 0 || used.length > 1) {
      return broken(() => ({
        because: `${name()} would ${left.length === 0 ? "have no partner" : "lie in two dominoes"}`,
        premises: left.length === 0 ? borders(sides) : joints(used),
        picture: { breaks: [cell] },
      }));
    }
    if (used.length === 0 && left.length > 1) return undefined;
    const [edge] = used.length > 0 ? used : left;
    const cells = grid.edges[edge];
    const partner = (): string => halfName(puzzle, across(grid, edge, cell));
    return {
      marks: laid(puzzle, edge),
      argue: () => ({
        ...(used.length > 0
          ? {
              because: `${name()} is paired with ${partner()}, and neither can have a second partner`,
              so: "a border runs all round the two",
              premises: joints(used),
            }
          : {
              because: `the only partner left for ${name()} is ${partner()}`,
              so: `they make the ${dominoAt(puzzle, edge)?.name ?? "domino"}`,
              premises: knownBorders(position, sides),
            }),
        cells,
        picture: { groups: [cells] },
      }),
    };
  },
});

export const usedAlready = defineTechnique({
  id: "domino-used",
  name: "Used already",
  text: "Each domino appears once. When you have found one, draw a border wherever else its two numbers lie side by side.",
  cost: 1,
  needs: [eachDominoOnce],
  scopes: setOf,
  find(position, { name, edges }) {
    const { grid, puzzle } = position;
    const left = places(position, edges);
    const used = left.filter((edge) => isLaid(position, edge));
    if (used.length === 0 || left.length === 1) return undefined;
    const cells = gathered(used, (edge) => grid.edges[edge]);
    if (used.length > 1) {
      return broken(() => ({
        because: `the ${name} would be used at ${placeNames(puzzle, used)}`,
        premises: joints(used),
        cells,
        picture: { breaks: cells },
      }));
    }
    const others = left.filter((edge) => edge !== used[0]);
    return {
      marks: borders(others),
      argue: () => ({
        because: `the ${name} already lies at ${placeNames(puzzle, used)} and cannot appear twice`,
        so: areBorders(puzzle, others),
        premises: joints(used),
        cells,
        picture: { groups: [cells] },
      }),
    };
  },
});

export const onlyPlace = defineTechnique({
  id: "only-place-for-domino",
  name: "Only place for a domino",
  text: "Go through the checklist. When a domino's two numbers can be paired in only one place, it lies there.",
  cost: 1.6,
  needs: bothRules,
  scopes: setOf,
  find(position, { name, edges }) {
    const { grid, puzzle } = position;
    const left = places(position, edges);
    if (left.length === 0) {
      return broken(() => ({
        because: `no place would be left for the ${name}`,
        premises: borders(edges),
        picture: { breaks: pick(grid.edges, edges).flat() },
      }));
    }
    if (left.length > 1 || isLaid(position, left[0])) return undefined;
    const cells = grid.edges[left[0]];
    return {
      marks: laid(puzzle, left[0]),
      argue: () => ({
        because: `the ${name} has only one place${edges.length > 1 ? " left" : " in the whole grid"}`,
        so: `it lies at ${placeNames(puzzle, left)}`,
        premises: knownBorders(position, edges),
        cells,
        picture: { groups: [cells] },
      }),
    };
  },
});
