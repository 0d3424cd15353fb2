import type { CellSet } from "../../../rules/cell-set.js";
import { viewOf } from "../../../techniques/set-view.js";
import { broken, defineTechnique, type Technique } from "../../../techniques/technique.js";

/** A block's diagonals, each with the other one. */
function diagonalsOf([a, b, c, d]: readonly number[]): [number[], number[]][] {
  return [
    [
      [a, d],
      [b, c],
    ],
    [
      [b, c],
      [a, d],
    ],
  ];
}

export function noCornerTouch(body: CellSet): Technique {
  return defineTechnique({
    id: "no-corner-touch",
    name: "No touching at a corner",
    text: "A cell diagonal to a snake cell stays empty if both cells between them are empty, since no bend could join them.",
    cost: 1.2,
    find(position, { cells }) {
      const { grid } = position;
      const view = viewOf(position, body);
      return diagonalsOf(cells).flatMap(([pair, between]) => {
        const [on, other] = view.isIn(pair[0]) ? pair : [pair[1], pair[0]];
        if (!view.isIn(on) || view.isOut(other) || !between.every((cell) => view.isOut(cell))) return [];
        const premises = view.known(cells);
        if (view.isIn(other)) {
          return broken(() => ({
            because: `the snake would touch itself at a corner, between ${grid.name(on)} and ${grid.name(other)}`,
            premises,
            picture: { breaks: pair },
          }));
        }
        return {
          marks: view.areOut([other]),
          argue: () => ({
            because: `${grid.name(other)} would touch the snake at ${grid.name(on)} by a corner, with no bend to join them`,
            premises,
          }),
        };
      });
    },
  });
}

export function bendBetween(body: CellSet): Technique {
  return defineTechnique({
    id: "bend-between",
    name: "A bend between",
    text: "Two snake cells touch at a corner only across a bend. If one of the cells between them is empty, the other is that bend.",
    cost: 1.4,
    find(position, { cells }) {
      const view = viewOf(position, body);
      return diagonalsOf(cells).flatMap(([pair, between]) => {
        const [empty, bend] = view.isOut(between[0]) ? between : [between[1], between[0]];
        if (!pair.every((cell) => view.isIn(cell)) || !view.isOut(empty) || !view.isOpen(bend)) return [];
        const [first, second, third] = [...pair, empty].map((cell) => position.grid.name(cell));
        return {
          marks: view.areIn([bend]),
          argue: () => ({
            because: `${first} and ${second} touch at a corner, and the bend that must join them is not at ${third}`,
            premises: view.known(cells),
          }),
        };
      });
    },
  });
}
