// Whole dominoes against the counts of the regions.

import type { Constraint, Scope } from "../../../puzzle/rule.js";
import { cellScopes } from "../../../rules/scopes.js";
import {
  type Counting,
  countingOf,
  needOf,
  roomFor,
  stillNeeded,
  type Tally,
} from "../../../techniques/counts/tally.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Technique } from "../../../techniques/technique.js";
import { scopesThrough } from "../scopes-through.js";
import { regionsNear } from "../ways/choices.js";
import { sifting } from "../ways/sifting.js";
import { someOf } from "../ways/strikes.js";
import { leavesNoWay } from "../ways/tests.js";
import type { Choice, Filling, Test, Trial } from "../ways/trial.js";
import { inDominoes } from "./dominoes.js";

const MOST_OPEN = 8;
const MOST_WAYS = 24;

/** A domino's two cells, and those beside it. */
interface Domino {
  readonly cells: readonly number[];
  readonly rim: readonly number[];
}

/** The dominoes through a cell that avoid the unshaded cells and touch no other shaded one. */
function dominoesAt({ grid, view }: Trial, cell: number): Domino[] {
  return grid.neighbours[cell].flatMap((partner) => {
    if (view.isOut(partner)) return [];
    const cells = [cell, partner];
    const rim = [...grid.neighbours[cell], ...grid.neighbours[partner]].filter((next) => !cells.includes(next));
    return rim.some((next) => view.isIn(next)) ? [] : { cells, rim };
  });
}

/** The cells whose marks decide which dominoes the given cells can lie in. */
function readFor({ grid, view }: Trial, cells: readonly number[]): number[] {
  const beside = cells.flatMap((cell) => grid.neighbours[cell]);
  const beyond = beside.filter((cell) => !view.isOut(cell)).flatMap((cell) => grid.neighbours[cell]);
  return [...cells, ...beside, ...beyond.filter((cell) => view.isIn(cell))];
}

function fillingOf({ view }: Trial, dominoes: readonly Domino[], rest: readonly number[] = []): Filling {
  const cells = dominoes.flatMap((domino) => domino.cells);
  const others = new Set([...dominoes.flatMap(({ rim }) => rim), ...rest.filter((cell) => !cells.includes(cell))]);
  const isOpen = (cell: number): boolean => view.isOpen(cell);
  return { inside: cells.filter(isOpen), outside: [...others].filter(isOpen), piece: { shape: "domino", cells } };
}

function cellChoice(trial: Trial, { cells }: Scope): Choice | undefined {
  const { view, grid } = trial;
  const [cell] = cells;
  if (view.isOut(cell)) return undefined;
  const dominoes = dominoesAt(trial, cell).map((domino) => fillingOf(trial, [domino]));
  if (dominoes.some(({ inside }) => inside.length === 0)) return undefined;
  const name = grid.name(cell);
  const mayBeEmpty = view.isOpen(cell);
  const ways = mayBeEmpty ? [...dominoes, { inside: [], outside: cells }] : dominoes;
  const opening = (): string =>
    `${mayBeEmpty ? "" : "the shaded cell "}${name} fits in ${someOf("domino", dominoes.length)}`;
  return { name, noun: "domino", ways, mayBeEmpty, cells, read: readFor(trial, cells), opening };
}

/** A region gets its two shaded cells from one domino inside it, or from two that stick out. */
function regionChoice(counting: Counting, trial: Trial, tally: Tally): Choice | undefined {
  const { view } = trial;
  const left = needOf(view, tally);
  if (left.need <= 0 || left.open.length > MOST_OPEN) return undefined;
  const own = tally.cells.filter((cell) => !view.isOut(cell));
  const dominoes = own.flatMap((cell) => dominoesAt(trial, cell));
  const within = dominoes.filter(({ cells: [a, b] }) => a < b && own.includes(b));
  const jutting = dominoes.filter(({ cells }) => !own.includes(cells[1]));
  const pairs = jutting.flatMap((one, at) =>
    jutting
      .slice(0, at)
      .filter(({ cells }) => !cells.some((cell) => one.cells.includes(cell) || one.rim.includes(cell)))
      .map((other) => [other, one]),
  );
  const taken = own.filter((cell) => view.isIn(cell));
  const ways = [...within.map((domino) => [domino]), ...pairs]
    .filter((laid) => taken.every((cell) => laid.some(({ cells }) => cells.includes(cell))))
    .map((laid) => fillingOf(trial, laid, own));
  if (ways.length > MOST_WAYS) return undefined;
  const opening = (): string =>
    `${tally.name} needs ${stillNeeded(counting, left)}, and whole dominoes ${ways.length === 0 ? "could" : "can"} be laid for that in ${someOf("way", ways.length)}`;
  const read = [...tally.cells, ...readFor(trial, own)];
  return { name: tally.name, noun: "way", ways, cells: tally.cells, read, opening };
}

function upsetsCount(counting: Counting): Test {
  return {
    harm: "give a region too many shaded cells or too few",
    against(trial, { inside, outside, piece }) {
      if (piece === undefined) return undefined;
      const { puzzle, grid } = trial;
      for (const { name, cells, wanted } of scopesThrough(counting.tallies(puzzle), [...inside, ...outside])) {
        const [taken, lost] = [1, -1].map((state) => cells.filter((cell) => trial.state(cell) === state));
        const room = cells.length - lost.length;
        if (taken.length <= wanted && room >= wanted) continue;
        if (taken.length > wanted) {
          const words = (supposing: string): string => `${supposing}, ${name} would have ${taken.length} shaded cells`;
          return { cells: taken, words };
        }
        const isToBlame = (cell: number): boolean =>
          grid.neighbours[cell].some((next) => lost.includes(next) && outside.includes(next));
        const blamed = [piece.cells.slice(0, 2), piece.cells.slice(2)].filter((ends) => ends.some(isToBlame));
        const laid = (): string =>
          `${blamed.length === 1 ? "a domino" : "dominoes"} on ${blamed.map((ends) => cellsNamed(puzzle, ends)).join(" and on ")}`;
        return { cells: [...blamed.flat(), ...lost], words: () => `${laid()} would leave ${name} ${roomFor(room)}` };
      }
      return undefined;
    },
  };
}

export function regionTechniques(twoInEach: Constraint): Technique[] {
  const counting = countingOf(twoInEach);
  const choice = (trial: Trial, tally: Tally): Choice | undefined => regionChoice(counting, trial, tally);
  const needs = [twoInEach, inDominoes];
  const regions = { needs, scopes: counting.tallies, choice };
  const tests = [upsetsCount(counting)];
  const near = regionsNear(counting, choice, (_, { inside, outside }) => [...inside, ...outside]);
  return [
    sifting({
      id: "domino-upsets-region",
      name: "The domino would upset a region",
      text: "A domino shades two cells and clears up to six. It cannot lie where it gives a region a third shaded cell, or leaves one too little room for its two.",
      cost: 2.4,
      needs,
      scopes: cellScopes,
      choice: cellChoice,
      tests,
    }),
    sifting({
      ...regions,
      id: "dominoes-for-region",
      name: "Dominoes for a region",
      text: "A region holds one whole domino, or halves of two that stick out. In a small region list the ways, and mark what they share, outside it too.",
      cost: 3,
      tests: [],
    }),
    sifting({
      ...regions,
      id: "dominoes-upset-neighbour",
      name: "Mind the neighbours",
      text: "Of the ways to lay a region's dominoes, strike out those that give another region too many shaded cells or too little room.",
      cost: 4.5,
      tests,
    }),
    sifting({
      ...regions,
      id: "dominoes-for-two-regions",
      name: "Two regions together",
      text: "Strike out a way to lay one region's dominoes if no way of a neighbouring region goes with it.",
      cost: 6.5,
      tests: [...tests, leavesNoWay(near, tests)],
    }),
  ];
}
