// What the sizes of a bank's missing pieces tell, whatever their shapes.
import { counted } from "../../puzzle/counted.js";
import { groupByNode } from "../../puzzle/shapes.js";
import { cellsBeside } from "../areas/flood.js";
import type { Fact } from "../fact.js";
import { addition } from "../numerals.js";
import { sumOf } from "../sums/arithmetic.js";
import { broken, type Finding, type Technique } from "../technique.js";
import { type Bank, type BankView, onBank } from "./bank-view.js";

/** The size of the largest missing piece, or with a `sign` of -1 of the smallest. */
function limitOf(view: BankView, sign: 1 | -1): { size: number; words(): string; premises(): Fact[] } {
  const size = sign * Math.max(...view.missingKinds.map((kind) => sign * kind.size));
  const beyond = view.kinds.filter((kind) => sign * kind.size > sign * size);
  return {
    size,
    words: () =>
      `no ${view.bank.one}${beyond.length > 0 ? " that is left" : ""} has ${sign > 0 ? "more" : "fewer"} than ${counted(size, "cell")}`,
    premises: () => view.placed(beyond),
  };
}

export function pieceComplete(bank: Bank): Technique {
  const { one } = bank;
  const lesson = {
    id: "piece-complete",
    name: `A whole ${one}`,
    text: `Once a ${one} has as many cells as the largest one that is left, it is complete, and the cells beside it stay empty.`,
    cost: 1.2,
  };
  return onBank(bank, lesson, (view) => {
    const limit = limitOf(view, 1);
    if (limit.size < 0) return [];
    return view.begun
      .filter(({ cells }) => cells.length >= limit.size)
      .map((begun) => {
        const { cells } = begun;
        const argue = (has: string) => ({
          because: `${limit.words()}, and ${view.nameOf(begun)} ${has} ${cells.length}`,
          premises: [...view.set.areIn(cells), ...limit.premises()],
          cells,
        });
        if (cells.length > limit.size) return broken(() => ({ ...argue("would have"), picture: { breaks: cells } }));
        return { marks: view.set.areOut(cellsBeside(view.grid, cells)), argue: () => argue("already has") };
      });
  });
}

export function pieceMustGrow(bank: Bank): Technique {
  const { one } = bank;
  const lesson = {
    id: "piece-must-grow",
    name: `The ${one} must grow`,
    text: `A ${one} that is smaller than every one that is left must grow. If only one open cell lies beside it, it grows there.`,
    cost: 1.4,
  };
  return onBank(bank, lesson, (view) => {
    const limit = limitOf(view, -1);
    return view.begun.flatMap((begun): Finding | [] => {
      const beside = cellsBeside(view.grid, begun.cells);
      const exits = beside.filter((cell) => view.states[cell] === 0);
      if (limit.size === Infinity || begun.cells.length >= limit.size || exits.length !== 1) return [];
      return {
        marks: view.set.areIn(exits),
        argue: () => ({
          because: `${limit.words()}, and ${view.nameOf(begun)} has only one way to grow`,
          premises: [...view.set.known([...begun.cells, ...beside]), ...limit.premises()],
          cells: begun.cells,
        }),
      };
    });
  });
}

export function piecesTooLargeTogether(bank: Bank): Technique {
  const { one } = bank;
  const lesson = {
    id: "too-large-if-joined",
    name: "Too large if joined",
    text: `A cell stays empty if it would join parts that together are larger than any ${one} that is left.`,
    cost: 1.7,
  };
  return onBank(bank, lesson, (view) => {
    const { grid, set, states } = view;
    const limit = limitOf(view, 1);
    const partAt = groupByNode(view.begun.map(({ cells }) => cells));
    return grid.cells.flatMap((cell): Finding | [] => {
      if (states[cell] !== 0 || limit.size < 0) return [];
      const parts = [...new Set(grid.neighbours[cell].map((next) => partAt[next]))].filter(
        (part) => part !== undefined,
      );
      const sizes = [...parts.map(({ length }) => length), 1];
      if (parts.length < 2 || sumOf(sizes) <= limit.size) return [];
      return {
        marks: set.areOut([cell]),
        argue: () => ({
          because: `${limit.words()}, but ${grid.name(cell)} would join its neighbours into one of ${addition(sizes)}`,
          premises: [...set.areIn(parts.flat()), ...limit.premises()],
          cells: [cell],
          picture: { groups: parts },
        }),
      };
    });
  });
}
