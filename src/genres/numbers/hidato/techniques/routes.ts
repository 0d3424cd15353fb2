// The routes that a gap can take, and what those that are left have in common.
import { capitalised, listed } from "../../../../puzzle/listed.js";
import { type Fact, holding, lacking } from "../../../../techniques/fact.js";
import { cellsNamed } from "../../../../techniques/names.js";
import type { Position } from "../../../../techniques/position.js";
import { type Argument, broken, type Finding, MOST_DRAWN } from "../../../../techniques/technique.js";
import { numbers } from "../cells.js";
import { type Gap, gapName, reachOf, type Survey, surveyOf } from "./survey.js";

const MOST_ROUTES = 300;
const MOST_TRIES = 6000;
const COST_PER_DOUBLING = 0.6;
const MOST_PLACES_NAMED = 4;

/** The cell of each number of a gap. */
export type Route = readonly number[];

function listRoutes({ around, reachers }: Survey, { anchors, numbers: missing }: Gap): Route[] | undefined {
  const routes: Route[] = [];
  const route: number[] = [];
  let tries = 0;
  const extend = (from: number): boolean => {
    if (route.length === missing.length) return routes.push([...route]) <= MOST_ROUTES;
    for (const cell of around[from]) {
      if (!reachers[cell].includes(missing[route.length]) || route.includes(cell)) continue;
      route.push(cell);
      if (++tries > MOST_TRIES || !extend(cell)) return false;
      route.pop();
    }
    return true;
  };
  return anchors.length > 0 && extend(anchors[0].cell) ? routes : undefined;
}

/** The routes of each gap that has few enough to go through. */
export function routesByGap(position: Position): ReadonlyMap<Gap, readonly Route[]> {
  return position.once(routesByGap, () => {
    const survey = surveyOf(position);
    const lists = survey.gaps.map((gap) => [gap, listRoutes(survey, gap)] as const);
    return new Map(lists.flatMap(([gap, routes]) => (routes ? [[gap, routes]] : [])));
  });
}

/** The routes of a gap that meet some demand. */
export interface Sifting {
  readonly gap: Gap;
  readonly left: readonly Route[];
  /** How many routes had to be looked at. */
  readonly tried: number;
  /** The demand, where there is one. */
  readonly demand?: {
    /** A sentence that states it, in lower case with no full stop. */
    words(): string;
    /** Follows the word "route": "that strands no cell". */
    readonly such: string;
    premises(): Fact[];
    cells(): readonly number[];
  };
}

function argument(survey: Survey, { gap, left, demand }: Sifting, outcome: (routes: string) => string): Argument {
  const routes = `${["no", "the only"][left.length] ?? "every"} route`;
  const drawn = (route: Route): Fact[] => route.map((cell, at) => holding(numbers, cell, String(gap.numbers[at])));
  const ends = gap.anchors.map(({ cell }) => cell);
  return {
    because: demand
      ? `${demand.words()}. ${capitalised(outcome(`${routes} ${gapName(gap)} ${demand.such}`))}`
      : outcome(`${routes} ${gapName(gap)}`),
    premises: [...reachOf(survey, gap), ...(demand?.premises() ?? [])],
    cells: [...ends, ...(demand?.cells() ?? [])],
    picture: {
      groups: demand && [demand.cells()],
      fillings: left.length > 0 && left.length <= MOST_DRAWN ? left.map(drawn) : undefined,
      breaks: left.length === 0 ? ends : undefined,
    },
  };
}

function costOf({ tried }: Sifting): number {
  return COST_PER_DOUBLING * Math.log2(tried);
}

/** Strikes the numbers of other gaps from the cells that every route passes. */
export function claimedCells(position: Position, sifting: Sifting): Finding[] {
  const survey = surveyOf(position);
  const { gap, left } = sifting;
  const othersAt = (cell: number): number[] => survey.reachers[cell].filter((number) => survey.gapOf[number] !== gap);
  const cells = (left[0] ?? []).filter(
    (cell) => othersAt(cell).length > 0 && left.every((route) => route.includes(cell)),
  );
  return cells.map((cell) => ({
    marks: othersAt(cell).map((number) => lacking(numbers, cell, String(number))),
    extraCost: costOf(sifting),
    argue: () => ({
      ...argument(survey, sifting, (routes) => `${routes} passes through ${position.grid.name(cell)}`),
      so: "no number of another gap can stand there",
    }),
  }));
}

/** Writes the numbers on which the routes agree, or else strikes each number from the cells where none puts it. */
export function sharedByRoutes(position: Position, sifting: Sifting): Finding[] {
  const survey = surveyOf(position);
  const { gap, left } = sifting;
  const { puzzle } = position;
  if (left.length === 0) return [broken(() => argument(survey, sifting, (routes) => `${routes} would be left`))];
  const extraCost = costOf(sifting);
  const uses = gap.numbers.map((number, at) => ({ number, used: [...new Set(left.map((route) => route[at]))] }));
  const settled = uses.filter(({ used }) => used.length === 1).sort((a, b) => a.number - b.number);
  if (settled.length > 0) {
    const marks = settled.map(({ number, used }) => holding(numbers, used[0], String(number)));
    const places = (): string => listed(settled.map(({ number, used }) => `${number} at ${cellsNamed(puzzle, used)}`));
    const so = `that is where ${settled.length > 1 ? "they go" : "it goes"}`;
    return [
      {
        marks,
        extraCost,
        argue: () => ({ ...argument(survey, sifting, (routes) => `${routes} has ${places()}`), so }),
      },
    ];
  }
  return uses.flatMap(({ number, used }): Finding | [] => {
    const unused = survey.places[number].filter((cell) => !used.includes(cell));
    if (unused.length === 0) return [];
    const namesUsed = used.length <= Math.max(MOST_PLACES_NAMED, unused.length);
    const where = (): string =>
      `${namesUsed ? "at" : "elsewhere than at"} ${cellsNamed(puzzle, namesUsed ? used : unused, "or")}`;
    return {
      marks: unused.map((cell) => lacking(numbers, cell, String(number))),
      extraCost,
      argue: () => ({
        ...argument(survey, sifting, (routes) => `${routes} has ${number} ${where()}`),
        so: `it is ${namesUsed ? "nowhere else" : "not there"}`,
      }),
    };
  });
}
