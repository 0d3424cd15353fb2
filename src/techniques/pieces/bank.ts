import { counted } from "../../puzzle/counted.js";
import { listed } from "../../puzzle/listed.js";
import type { Scope } from "../../puzzle/rule.js";
import { cellsBeside, flood, sharedBy } from "../areas/flood.js";
import type { Fact } from "../fact.js";
import { cellsNamed } from "../names.js";
import { overSet } from "../set-view.js";
import { broken, defineTechnique, MOST_DRAWN, type Technique } from "../technique.js";
import { type Bank, BankView, type Kind, type Spot } from "./bank-view.js";

interface Choice {
  readonly ways: readonly Spot[];
  /** Kinds that would fit, were they not all placed. */
  readonly usedUp: readonly Kind[];
  premises(): Fact[];
}

/** The pieces that may still cover a cell. */
function choiceAt(view: BankView, cell: number): Choice {
  const all = view.spots.byCell[cell];
  const fitting = all.filter((spot) => view.fits(spot));
  const usedUp = [...new Set(fitting.map(({ kind }) => kind))].filter((kind) => view.isUsedUp(kind));
  return {
    ways: fitting.filter(({ kind }) => !usedUp.includes(kind)),
    usedUp,
    premises: () => [...view.obstacles(all), ...view.lying(usedUp.flatMap((kind) => view.finished(kind)))],
  };
}

function allPlaced(usedUp: readonly Kind[]): string {
  return usedUp.length === 0 ? "" : `every ${listed(usedUp.map(({ name }) => name))} is already placed, and `;
}

function pieceHere(bank: Bank): Technique {
  const { one } = bank;
  return defineTechnique({
    id: "which-piece",
    name: `Which ${one} is it?`,
    text: `Ask which of the ${one}s not yet placed an unfinished one can become. It takes the cells that they all take, and ends where they all end.`,
    cost: 2,
    scopes: ({ grid }) => grid.cells.map((cell) => ({ cells: [cell] })),
    find(position, { cells: [cell] }) {
      const view = new BankView(position, bank);
      const { set } = view;
      if (!set.isIn(cell)) return undefined;
      const cells = flood(position.grid, [cell], (next) => set.isIn(next));
      if (cells.some((other) => other < cell)) return undefined;
      const isClosed = cellsBeside(position.grid, cells).every((other) => set.isOut(other));
      if (isClosed && view.spots.byCell[cell].some((spot) => view.isFinished(spot))) return undefined;
      const { ways, usedUp, premises } = choiceAt(view, cell);
      const where = (): string => cellsNamed(position.puzzle, cells);
      if (ways.length === 0) {
        return broken(() => ({
          because: `${allPlaced(usedUp)}no ${one} that is left would fit at ${where()}`,
          premises: [...set.areIn(cells), ...premises()],
          picture: { breaks: cells },
        }));
      }
      const open = (lists: (readonly number[])[]): number[] => sharedBy(lists).filter((other) => set.isOpen(other));
      const taken = open(ways.map((way) => way.cells));
      const marks = [...set.areIn(taken), ...set.areOut(open(ways.map((way) => way.round)))];
      if (marks.length === 0) return undefined;
      const names = (): string => listed([...new Set(ways.map(({ kind }) => kind.name))], "or a");
      const how = ways.length === 1 ? "" : `, and the ${ways.length} ways to lay it agree in part`;
      return {
        marks,
        extraCost: Math.min(2, (ways.length - 1) / 2) + (usedUp.length > 0 ? 0.3 : 0),
        argue: () => ({
          because: `${allPlaced(usedUp)}the ${one} at ${where()} can only be a ${names()}${how}`,
          premises: [...set.areIn(cells), ...premises()],
          cells,
          picture: { groups: [cells], fillings: ways.length > 1 ? ways.map((way) => set.areIn(way.cells)) : undefined },
        }),
      };
    },
  });
}

function nothingFits(bank: Bank): Technique {
  return defineTechnique({
    id: "no-piece-fits",
    name: `No ${bank.one} fits`,
    text: `A gap that none of the remaining ${bank.one}s fits into stays empty.`,
    cost: 2.5,
    scopes: ({ grid }) => grid.cells.map((cell) => ({ cells: [cell] })),
    find(position, { cells: [cell] }) {
      const view = new BankView(position, bank);
      if (!view.set.isOpen(cell)) return undefined;
      const { ways, usedUp, premises } = choiceAt(view, cell);
      if (ways.length > 0) return undefined;
      return {
        marks: view.set.areOut([cell]),
        argue: () => ({
          because: `${allPlaced(usedUp)}no ${bank.one} that is left fits over ${position.grid.name(cell)}`,
          premises: premises(),
        }),
      };
    },
  });
}

function placesLeft(bank: Bank): Technique {
  return defineTechnique<Scope & { readonly kind: Kind }>({
    id: "places-for-piece",
    name: `Places for a ${bank.one}`,
    text: `Look for the places where a large ${bank.one} still fits. If there are only as many as are needed it lies there, and if there are a few it covers the cells that they share.`,
    cost: 3,
    scopes: (puzzle) => bank.kinds(puzzle).map((kind) => ({ cells: [], kind })),
    find(position, { kind }) {
      const view = new BankView(position, bank);
      const { set } = view;
      const done = view.finished(kind);
      const wanted = kind.count - done.length;
      if (wanted < 0) {
        return broken(() => ({
          because: `there would be ${counted(done.length, kind.name)}, where there should be ${kind.count}`,
          premises: view.lying(done),
          picture: { breaks: done.flatMap(({ cells }) => cells) },
        }));
      }
      if (wanted === 0) return undefined;
      const ways = view.ofKind(kind).filter((spot) => view.fits(spot) && !done.includes(spot));
      const premises = (): Fact[] => view.obstacles(view.ofKind(kind));
      const missing = wanted > 1 ? `the ${wanted} missing ${kind.name}s` : `the missing ${kind.name}`;
      if (ways.length < wanted) {
        const places = ways.length === 0 ? "no place" : `only ${counted(ways.length, "place")}`;
        return broken(() => ({ because: `there would be ${places} left for ${missing}`, premises: premises() }));
      }
      if (ways.length > MOST_DRAWN) return undefined;
      // Too few of the places do without such a cell.
      const needed = (lists: (readonly number[])[]): number[] =>
        [...new Set(lists.flat())].filter(
          (cell) => set.isOpen(cell) && lists.filter((list) => !list.includes(cell)).length < wanted,
        );
      const taken = needed(ways.map((way) => way.cells));
      const marks = [...set.areIn(taken), ...set.areOut(needed(ways.map((way) => way.round)))];
      if (marks.length === 0) return undefined;
      const isExact = ways.length === wanted;
      const where = (): string =>
        ways.length === 1
          ? `at ${cellsNamed(position.puzzle, ways[0].cells)}`
          : `in the ${ways.length} places shown${isExact ? "" : ", and every choice among them agrees in part"}`;
      return {
        marks,
        extraCost: Math.min(2.5, (ways.length - wanted) * 0.7 + (wanted - 1) * 0.3),
        argue: () => ({
          because: `${missing} ${wanted > 1 ? "fit" : "fits"} only ${where()}`,
          premises: premises(),
          cells: [...new Set(ways.flatMap(({ cells }) => cells))],
          picture: isExact
            ? { groups: ways.map(({ cells }) => cells) }
            : { fillings: ways.map(({ cells }) => set.areIn(cells)) },
        }),
      };
    },
  });
}

export function bankTechniques(bank: Bank): Technique[] {
  return overSet(
    bank.covered,
    [pieceHere, nothingFits, placesLeft].map((make) => () => make(bank)),
  );
}
