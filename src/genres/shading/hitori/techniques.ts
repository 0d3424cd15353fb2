// Twins are equal numbers in one line. Of any two, at least one is shaded.

import { OFF, ORTHOGONAL } from "../../../puzzle/grid.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { shadedApart } from "../../../rules/apart.js";
import { shaded } from "../../../rules/shading.js";
import { cellsNamed } from "../../../techniques/names.js";
import { viewOf } from "../../../techniques/set-view.js";
import { broken, defineTechnique } from "../../../techniques/technique.js";
import { noRepeats, type Twins, twinsByCell } from "./twins.js";

/** Such as "the 3s at r1c1 and r1c4". */
export function twinsNamed(puzzle: Puzzle, { value }: Twins, cells: readonly number[]): string {
  return `the ${value}${cells.length > 1 ? "s" : ""} at ${cellsNamed(puzzle, cells)}`;
}

export function pairsOfTwins({ cells }: Twins): [number, number][] {
  return cells.flatMap((first, at) => cells.slice(at + 1).map((second): [number, number] => [first, second]));
}

export const unshadedTwin = defineTechnique<Twins>({
  id: "unshaded-twin",
  name: "Unshaded twin",
  text: "Once a number is known to stay unshaded, shade every other copy of it in its row and its column.",
  cost: 1.1,
  needs: [noRepeats],
  find(position, twins) {
    const { puzzle } = position;
    const view = viewOf(position, shaded);
    const kept = twins.cells.filter((cell) => view.isOut(cell)).slice(0, 2);
    if (kept.length === 0) return undefined;
    if (kept.length > 1) {
      return broken(() => ({
        because: `${twinsNamed(puzzle, twins, kept)} would both be unshaded in ${twins.line}`,
        premises: view.areOut(kept),
        picture: { breaks: kept },
      }));
    }
    return {
      marks: view.areIn(twins.cells.filter((cell) => view.isOpen(cell))),
      argue: () => ({
        because: `${twinsNamed(puzzle, twins, kept)} is unshaded, and ${twins.line} may show no second ${twins.value}`,
        premises: view.areOut(kept),
      }),
    };
  },
});

export const betweenTwins = defineTechnique<Twins>({
  id: "between-twins",
  name: "Between twins",
  text: "Of two equal numbers in a line, at least one is shaded. If a single cell lies between them, it stays unshaded.",
  cost: 1.6,
  needs: [noRepeats, shadedApart],
  find(position, twins) {
    const { puzzle, grid } = position;
    const view = viewOf(position, shaded);
    return pairsOfTwins(twins).flatMap((pair) => {
      const middle = (pair[0] + pair[1]) / 2;
      if (!pair.every((cell) => grid.neighbours[cell].includes(middle))) return [];
      return {
        marks: view.areOut([middle]),
        argue: () => ({
          because: `one of ${twinsNamed(puzzle, twins, pair)} is shaded, and ${grid.name(middle)} lies beside both`,
          premises: [],
          picture: { groups: [pair] },
        }),
      };
    });
  },
});

export const adjacentTwins = defineTechnique<Twins>({
  id: "adjacent-twins",
  name: "Twins side by side",
  text: "Of two equal numbers side by side, one stays unshaded. So every other copy in their line is shaded.",
  cost: 2,
  needs: [noRepeats, shadedApart],
  find(position, twins) {
    const { puzzle, grid } = position;
    const view = viewOf(position, shaded);
    const pair = pairsOfTwins(twins).find(([first, second]) => grid.neighbours[first].includes(second));
    return (
      pair && {
        marks: view.areIn(twins.cells.filter((cell) => !pair.includes(cell))),
        argue: () => ({
          because:
            `${twinsNamed(puzzle, twins, pair)} lie side by side and cannot both be shaded. ` +
            `One of them is the only unshaded ${twins.value} in ${twins.line}`,
          premises: [],
          picture: { groups: [pair] },
        }),
      }
    );
  },
});

export const parallelTwins = defineTechnique<Twins>({
  id: "parallel-twins",
  name: "Parallel twins",
  text:
    "Two pairs of twins may lie alongside each other in neighbouring lines. Each pair needs a shaded cell, and these " +
    "cannot touch, so each pair also keeps an unshaded one. Every other copy in those lines is shaded.",
  cost: 4,
  needs: [noRepeats, shadedApart],
  find(position, twins) {
    const { puzzle, grid } = position;
    const view = viewOf(position, shaded);
    return (twins.cells.length > 2 ? pairsOfTwins(twins) : []).flatMap((pair) =>
      ORTHOGONAL.flatMap((direction) => {
        const beside = pair.map((cell) => grid.step(cell, direction));
        const others = beside.includes(OFF)
          ? undefined
          : twinsByCell(puzzle)[beside[0]].find(({ cells }) => cells.includes(beside[1]));
        if (others === undefined || others === twins) return [];
        return {
          marks: view.areIn(twins.cells.filter((cell) => !pair.includes(cell))),
          argue: () => ({
            because:
              `one of ${twinsNamed(puzzle, others, beside)} is shaded, which keeps one of ${twinsNamed(puzzle, twins, pair)} ` +
              `unshaded. That is the only unshaded ${twins.value} in ${twins.line}`,
            premises: [],
            cells: [...twins.cells, ...beside],
            picture: { groups: [pair, beside] },
          }),
        };
      }),
    );
  },
});
