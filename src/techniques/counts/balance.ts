import { counted } from "../../puzzle/counted.js";
import { capitalised, listed } from "../../puzzle/listed.js";
import { cellsNamed } from "../names.js";
import type { Position } from "../position.js";
import { viewOf } from "../set-view.js";
import { type Argument, broken, type Finding } from "../technique.js";
import { inShort } from "./one-count.js";
import { addition, type Need, type Objects, totalNeed } from "./tally.js";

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
  return needs.length === 1 ? needs[0].open : [...new Set(needs.flatMap(({ open }) => open))];
}

/** The words for one side of a balance. */
function sideWords(objects: Objects, needs: readonly Need[]) {
  const isOne = needs.length === 1;
  const more = needs.some(({ need, tally }) => need < tally.wanted) ? " more" : "";
  const sum = addition(needs.map(({ need }) => need));
  return {
    name:
      needs.length > MOST_NAMED ? `the ${needs.length} outlined clues` : listed(needs.map(({ tally }) => tally.name)),
    needs: isOne ? "needs" : "need",
    its: isOne ? "its" : "their",
    shares: isOne ? "it shares" : "they share",
    sum,
    more,
    objects: `${sum}${more} ${totalNeed(needs) === 1 ? objects.one : objects.set.noun}`,
  };
}

function balanceWords(position: Position, objects: Objects, { takers, limits }: Balance, own: number, others: number) {
  const [taker, limit] = [sideWords(objects, takers), sideWords(objects, limits)];
  const [high, low] = [totalNeed(takers), totalNeed(limits)];
  const opening = `${taker.name} ${taker.needs} ${taker.objects}${takers.length > 1 ? " in separate cells" : ""}`;
  if (own === 0 && high === low) {
    const cells = openCells(takers);
    const isShort = takers.length === 1 && cells.length <= MOST_NAMED;
    const where = isShort
      ? `, ${high === 1 ? "at" : "among"} ${cellsNamed(position.puzzle, cells, high === 1 ? "or" : "and")}`
      : "";
    const these = isShort ? "Those cells" : `All ${taker.its} open cells`;
    return `${opening}${where}. ${these} also count for ${limit.name}, which ${limit.needs} only ${limit.sum}${limit.more}`;
  }
  const shared = `the cells that ${taker.shares} with ${limit.name} can hold only ${limit.sum}`;
  const rest = `${high} − ${low} = ${high - low}`;
  if (own < high - low) {
    const cells = own === 0 ? "no other cell" : `only ${counted(own, "other cell")}`;
    return `${opening}, but ${shared}. ${capitalised(cells)} would be left for the remaining ${rest}`;
  }
  const usedUp =
    others === 0 ? "" : `, and the shared cells use up ${limits.length === 1 ? limit.name : "those counts"}`;
  return `${opening}, but ${shared}. That leaves ${rest} for ${taker.its} ${own === 1 ? "one other cell" : `other ${own} cells`}${usedUp}`;
}

/** What follows if the takers need every cell of their own, or more than they have. */
export function balanced(position: Position, objects: Objects, balance: Balance, extraCost = 0): Finding | undefined {
  const { takers, limits } = balance;
  const gap = totalNeed(takers) - totalNeed(limits);
  if (gap < 0) return undefined;
  const [taken, limited] = [openCells(takers), openCells(limits)];
  if (taken.length < takers.reduce((sum, { open }) => sum + open.length, 0)) return undefined;
  const isLimited = new Set(limited);
  const own = taken.filter((cell) => !isLimited.has(cell));
  if (own.length > gap) return undefined;
  const isTaken = new Set(taken);
  const others = limited.filter((cell) => !isTaken.has(cell));
  const view = viewOf(position, objects.set);
  const tallies = [...takers, ...limits].map(({ tally }) => tally);
  const argue = (): Argument => ({
    because: balanceWords(position, objects, balance, own.length, others.length),
    premises: view.known([...new Set(tallies.flatMap(({ cells }) => cells))]),
    clues: tallies.filter(({ layer }) => layer !== undefined),
    cells: [...own, ...limited],
    picture: {
      groups: [...takers, ...limits].filter(({ tally }) => tally.layer?.place !== "whole").map(({ open }) => open),
      breaks: own.length < gap ? taken : undefined,
    },
  });
  if (own.length < gap) return { ...broken(argue), extraCost };
  const marks = [...view.areIn(own), ...view.areOut(others)];
  if (marks.length === 0) return undefined;
  const so = (): string | undefined =>
    own.length === 0
      ? inShort(position, marks, `the other open cells of ${sideWords(objects, limits).name}`)
      : undefined;
  return { marks, extraCost, argue: () => ({ ...argue(), so: so() }) };
}
