import { counted } from "../../puzzle/counted.js";
import { capitalised, listed } from "../../puzzle/listed.js";
import { DistinctList, gathered } from "../../puzzle/lists.js";
import { cellsNamed } from "../names.js";
import { addition } from "../numerals.js";
import type { Position } from "../position.js";
import { viewOf } from "../set-view.js";
import { type Argument, broken, type Finding } from "../technique.js";
import { inShort } from "./one-count.js";
import { type Need, nounFor, type Objects, totalNeed } from "./tally.js";

/**
 * Counts set against each other. The `takers`, which share no open cell, can get no more from the cells of the
 * `limits` than those need, and must find the rest in cells of their own.
 */
export interface Balance {
  readonly takers: readonly Need[];
  readonly limits: readonly Need[];
}

const MOST_NAMED = 3;

function openCells(needs: readonly Need[]): readonly number[] {
  return needs.length === 1 ? needs[0].open : new DistinctList(gathered(needs, ({ open }) => open)).items;
}

function isWhole({ tally }: Need): boolean {
  return tally.layer?.place === "whole";
}

function sideName({ puzzle }: Position, needs: readonly Need[]): string {
  if (needs.length > MOST_NAMED) return `the ${needs.length} outlined clues`;
  const sites = needs.flatMap(({ tally: { layer, site } }) => (layer?.place === "cell" ? (site ?? []) : []));
  return needs.length > 1 && sites.length === needs.length
    ? `the clues at ${listed(sites.map((site) => puzzle.grid.name(site)))}`
    : listed(needs.map(({ tally }) => tally.name));
}

/** The words for one side of a balance. */
function sideWords(position: Position, objects: Objects, needs: readonly Need[]) {
  const isOne = needs.length === 1;
  const isBegun = needs.some(({ need, tally }) => need < tally.wanted);
  const sum = addition(needs.map(({ need }) => need));
  const noun = nounFor(objects, totalNeed(needs));
  const verb = isOne ? "needs" : "need";
  return {
    name: sideName(position, needs),
    needs: verb,
    its: isOne ? "its" : "their",
    objects: `${sum} ${isBegun ? "more " : ""}${noun}`,
    allNeeded: `the ${sum} ${noun} that ${isOne ? "it" : "they"} ${isBegun ? "still " : ""}${verb}`,
  };
}

function balanceWords(position: Position, objects: Objects, { takers, limits }: Balance, own: number, others: number) {
  const [taker, limit] = [takers, limits].map((side) => sideWords(position, objects, side));
  const [high, low] = [totalNeed(takers), totalNeed(limits)];
  const demand = `${taker.name} ${taker.needs} ${taker.objects}${takers.length > 1 ? " in separate cells" : ""}`;
  if (isWhole(limits[0]))
    return high === low
      ? `${demand}. That is all that the total has left`
      : `${demand}, but the total has only ${low} left`;
  if (own === 0 && high === low) {
    const cells = openCells(takers);
    const isShort = takers.length === 1 && cells.length <= MOST_NAMED;
    const where = isShort
      ? `, ${high === 1 ? "at" : "among"} ${cellsNamed(position.puzzle, cells, high === 1 ? "or" : "and")}`
      : "";
    const these = isShort ? "Those cells" : `All ${taker.its} open cells`;
    return `${demand}${where}. ${these} also count for ${limit.name} and supply ${limit.allNeeded}`;
  }
  const shared = isWhole(takers[0]) ? `the cells of ${limit.name}` : "the shared cells";
  const opening = `${limit.name} ${limit.needs} ${high > low ? "just " : ""}${limit.objects}. ${capitalised(demand)}, at most ${low} in ${shared}`;
  const rest = `That leaves ${high} − ${low} = ${high - low}`;
  if (own < high - low)
    return `${opening}. ${rest}, but ${own === 0 ? "no other cell" : `only ${counted(own, "other cell")}`} would be open`;
  const usedUp = others === 0 ? "" : ` and uses up ${limit.name}`;
  return `${opening}. ${rest} for ${taker.its} ${own === 1 ? "one other cell" : `${own} other cells`}${usedUp}`;
}

/** What follows if the takers need every cell of their own, or more than they have. */
export function balanced(position: Position, objects: Objects, balance: Balance, extraCost = 0): Finding | undefined {
  const { takers, limits } = balance;
  const gap = totalNeed(takers) - totalNeed(limits);
  if (gap < 0) return undefined;
  const limited = openCells(limits);
  const isLimited = new DistinctList(limited);
  const own: number[] = [];
  for (const { open } of takers) {
    for (const cell of open) if (!isLimited.has(cell) && own.push(cell) > gap) return undefined;
  }
  const taken = openCells(takers);
  if (taken.length < takers.reduce((sum, { open }) => sum + open.length, 0)) return undefined;
  const isTaken = new DistinctList(taken);
  const others = limited.filter((cell) => !isTaken.has(cell));
  const view = viewOf(position, objects.set);
  const tallies = [...takers, ...limits].map(({ tally }) => tally);
  const argue = (): Argument => ({
    because: balanceWords(position, objects, balance, own.length, others.length),
    premises: view.known([...new Set(tallies.flatMap(({ cells }) => cells))]),
    clues: tallies.filter(({ layer }) => layer !== undefined),
    cells: [...own, ...limited],
    picture: {
      groups: [...takers, ...limits].filter((left) => !isWhole(left)).map(({ open }) => open),
      breaks: own.length < gap ? taken : undefined,
    },
  });
  if (own.length < gap) return { ...broken(argue), extraCost };
  const marks = [...view.areIn(own), ...view.areOut(others)];
  if (marks.length === 0) return undefined;
  const so = (): string | undefined =>
    own.length === 0 ? inShort(position, marks, `the other open cells of ${sideName(position, limits)}`) : undefined;
  return { marks, extraCost, argue: () => ({ ...argue(), so: so() }) };
}
