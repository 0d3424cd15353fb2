// What a cell's neighbours say about its domino. Each scope is a cell and then its neighbours.

import type { Scope } from "../../../puzzle/rule.js";
import { shaded } from "../../../rules/shading.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import { type SetView, viewOf } from "../../../techniques/set-view.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";

interface Near {
  readonly view: SetView;
  readonly cell: number;
  readonly beside: readonly number[];
  readonly partners: readonly number[];
  readonly open: readonly number[];
}

/** A technique for the cells that are in a state: 1 for shaded, 0 for open. */
function roundCell(
  teaching: Pick<Technique, "id" | "name" | "text" | "cost">,
  state: number,
  find: (near: Near, position: Position) => Finding | undefined,
): Technique {
  return defineTechnique<Scope>({
    ...teaching,
    find(position, { cells: [cell, ...beside] }) {
      const view = viewOf(position, shaded);
      if (view.state(cell) !== state) return undefined;
      const [partners, open] = [1, 0].map((wanted) => beside.filter((next) => view.state(next) === wanted));
      return find({ view, cell, beside, partners, open }, position);
    },
  });
}

const finishedDomino = roundCell(
  {
    id: "finished-domino",
    name: "Finished domino",
    text: "Two shaded cells side by side are a whole domino, so all the cells that share an edge with it are unshaded.",
    cost: 1,
  },
  1,
  ({ view, cell, partners }, { puzzle, grid }) => {
    const cells = [cell, ...partners.slice(0, 2)];
    const premises = view.areIn(cells);
    if (partners.length > 1) {
      const because = (): string => `${cellsNamed(puzzle, cells)} would be three shaded cells together`;
      return broken(() => ({ because: because(), premises, picture: { breaks: cells } }));
    }
    if (partners.length === 0 || partners[0] < cell) return undefined;
    return {
      marks: view.areOut(cells.flatMap((each) => grid.neighbours[each]).filter((next) => view.isOpen(next))),
      argue: () => ({ because: `${cellsNamed(puzzle, cells)} are a domino`, premises, cells }),
    };
  },
);

const lastPartner = roundCell(
  {
    id: "domino-must-grow",
    name: "One way to finish",
    text: "A single shaded cell needs a partner. If only one cell beside it is open, that is shaded.",
    cost: 1.1,
  },
  1,
  ({ view, cell, beside, partners, open }, { grid }) => {
    if (partners.length > 0 || open.length > 1) return undefined;
    const premises = view.known([cell, ...beside]);
    if (open.length === 0)
      return broken(() => ({
        because: `${grid.name(cell)} would have no partner`,
        premises,
        picture: { breaks: [cell] },
      }));
    return {
      marks: view.areIn(open),
      argue: () => ({ because: `${grid.name(cell)} needs a partner, and has one open cell beside it`, premises }),
    };
  },
);

const hemmedIn = roundCell(
  {
    id: "no-room-for-domino",
    name: "No room for a domino",
    text: "A cell with only unshaded cells beside it could have no partner, so it is unshaded too.",
    cost: 1.2,
  },
  0,
  ({ view, cell, beside, partners, open }, { grid }) =>
    partners.length + open.length > 0
      ? undefined
      : {
          marks: view.areOut([cell]),
          argue: () => ({
            because: `all the cells beside ${grid.name(cell)} are unshaded, and it could have no partner`,
            premises: view.areOut(beside),
          }),
        },
);

const betweenTwo = roundCell(
  {
    id: "between-two-shaded",
    name: "Between two shaded cells",
    text: "A cell beside two shaded cells would join them into a group of three, so it is unshaded.",
    cost: 1.3,
  },
  0,
  ({ view, cell, partners }, { grid, puzzle }) =>
    partners.length < 2
      ? undefined
      : {
          marks: view.areOut([cell]),
          argue: () => ({
            because: `shading ${grid.name(cell)} would join ${cellsNamed(puzzle, partners)} into more than a domino`,
            premises: view.areIn(partners),
          }),
        },
);

const eitherPartner = roundCell(
  {
    id: "beside-either-partner",
    name: "Round the corner",
    text: "If a shaded cell has two possible partners at a right angle, the cell diagonally between them touches the domino either way.",
    cost: 2,
  },
  1,
  ({ view, cell, beside, partners, open }, { grid, puzzle }) => {
    if (partners.length > 0 || open.length !== 2 || open[0] + open[1] === 2 * cell) return undefined;
    const corner = open[0] + open[1] - cell;
    return {
      marks: view.areOut([corner]),
      argue: () => ({
        because: `the partner of ${grid.name(cell)} is ${cellsNamed(puzzle, open, "or")}, and ${grid.name(corner)} lies beside both`,
        premises: view.known([cell, ...beside]),
        picture: { fillings: open.map((partner) => view.areIn([cell, partner])) },
      }),
    };
  },
);

export const partnerTechniques: readonly Technique[] = [
  finishedDomino,
  lastPartner,
  hemmedIn,
  betweenTwo,
  eitherPartner,
];
