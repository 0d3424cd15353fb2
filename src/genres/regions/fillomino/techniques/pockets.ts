import { range } from "../../../../puzzle/grid.js";
import { aNumber } from "../../../../rules/fillings.js";
import { cellScopes } from "../../../../rules/scopes.js";
import { cellsBeside, flood } from "../../../../techniques/areas/flood.js";
import { type Region, shapePremises, shapesOf } from "../../../../techniques/areas/region.js";
import { type Fact, holding, lacking } from "../../../../techniques/fact.js";
import type { Position } from "../../../../techniques/position.js";
import { broken, defineTechnique, type Finding } from "../../../../techniques/technique.js";
import { numberList } from "../../../../techniques/wording.js";
import { area, areaRules } from "../areas.js";
import { regionOf } from "./numbers.js";

const LARGEST_POCKET = 12;

/** Empty cells that numbers close in. */
export interface Pocket {
  readonly cells: readonly number[];
  readonly round: readonly number[];
  /** A region there lies wholly in the pocket, or else takes in one of the numbers round it. */
  readonly numbers: readonly number[];
}

export function pocketAt(position: Position, cell: number, largest: number): Pocket | undefined {
  const isEmpty = (each: number): boolean => position.token(area, each) === "";
  if (!isEmpty(cell)) return undefined;
  const cells = flood(position.grid, [cell], isEmpty, largest + 1);
  if (cells.length > largest) return undefined;
  const round = cellsBeside(position.grid, cells);
  const numbers = new Set([...range(cells.length, 1), ...round.map((each) => Number(position.token(area, each)))]);
  return { cells, round, numbers: [...numbers].sort((a, b) => a - b) };
}

function onlyNumber(position: Position, cell: number, pocket: Pocket): Finding | undefined {
  const { grid } = position;
  const allowed = pocket.numbers.filter((number) => position.can(area, cell, String(number)));
  const start = (number: number): Region => regionOf(position, [cell], String(number));
  const fitting: number[] = [];
  for (const number of allowed)
    if (shapesOf(start(number), 0) === undefined && fitting.push(number) > 1) return undefined;
  const barred = pocket.numbers.filter((number) => !allowed.includes(number));
  const cramped = allowed.filter((number) => !fitting.includes(number));
  const premises = (): Fact[] => [
    ...position.known(area, pocket.round),
    ...barred.map((number) => lacking(area, cell, String(number))),
    ...cramped.flatMap((number) => shapePremises(start(number))),
  ];
  const isSingle = pocket.cells.length === 1;
  const reasons = (): string[] => {
    const anyOf = (numbers: number[]): string => aNumber(String(numbers[0])).replace(/\d+/, () => numberList(numbers));
    return [
      ...(barred.length > 0 ? [`${anyOf(barred)} there would overfill a region beside it`] : []),
      ...(cramped.length > 0 ? [`no region of ${numberList(cramped)} cells fits over it`] : []),
    ];
  };
  const opening = (): string =>
    isSingle
      ? `${grid.name(cell)} is closed in, and must be a 1 or join a neighbour`
      : `${grid.name(cell)} lies in a gap of ${pocket.cells.length} cells, and needs a number up to ${pocket.cells.length} or one from the gap's rim`;
  const shown = { cells: pocket.cells };
  if (fitting.length === 0) {
    return broken(() => ({
      ...shown,
      because: `no number would fit at ${grid.name(cell)}: ${reasons().join(", and ")}`,
      premises: premises(),
      picture: { breaks: [cell] },
    }));
  }
  return {
    marks: [holding(area, cell, String(fitting[0]))],
    extraCost: isSingle ? (fitting[0] === 1 ? 0 : 0.6) : Math.min(4, pocket.cells.length * 0.3 + cramped.length * 0.2),
    argue: () => ({
      ...shown,
      because: [opening(), reasons().join(", and ")].filter(Boolean).join("; but "),
      premises: premises(),
      picture: { groups: [pocket.cells] },
    }),
  };
}

export const closedInCell = defineTechnique({
  id: "closed-in-cell",
  name: "Closed-in cell",
  text: "An empty cell with numbers on all sides is a 1 or joins one of them. Often only one choice is left.",
  cost: 1.6,
  needs: areaRules,
  scopes: cellScopes,
  find(position, { cells: [cell] }) {
    const pocket = pocketAt(position, cell, 1);
    return pocket && onlyNumber(position, cell, pocket);
  },
});

export const smallGap = defineTechnique({
  id: "small-gap",
  name: "Only number for a gap",
  text: "A cell in a small gap joins a region from the rim, or is part of a new region no larger than the gap. Rule numbers out until one is left.",
  cost: 2,
  needs: areaRules,
  scopes: cellScopes,
  find(position, { cells: [cell] }) {
    const pocket = pocketAt(position, cell, LARGEST_POCKET);
    return pocket && pocket.cells.length > 1 ? onlyNumber(position, cell, pocket) : undefined;
  },
});
