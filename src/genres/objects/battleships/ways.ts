// The few ways to place some ships, and what they share.
import { listed } from "../../../puzzle/listed.js";
import { inShort } from "../../../techniques/counts/one-count.js";
import type { Tally } from "../../../techniques/counts/tally.js";
import type { Fact } from "../../../techniques/fact.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import { type Argument, broken, type Finding } from "../../../techniques/technique.js";
import { type FleetState, fleetState, type Hull, hullName, waterRound } from "./fleet-state.js";

export const MOST_WAYS = 8;
export const MOST_NAMED = 3;
export const MOST_BERTHS = 16;
const MOST_TRIALS = 2000;
const COST_OF_WAY = 0.25;
const COST_OF_COMPLETING = 1;

/** Some ships, each in a place. */
type Way = readonly Hull[];

/** The ways to place ships of these lengths together, or undefined if there are too many to draw. */
export function waysToPlace(
  { grid }: Position,
  fleet: FleetState,
  lengths: readonly number[],
  isFree = (_: Hull) => true,
): Way[] | undefined {
  const berths = lengths.map((length) => fleet.berths(length).free);
  if (berths.some(({ length }) => length > MOST_BERTHS)) return undefined;
  const choices = berths.flatMap((free, at) => new Array<Hull[]>(fleet.missing(lengths[at])).fill(free.filter(isFree)));
  const ways: Way[] = [];
  let trials = 0;
  const extend = (way: Way, from: number): boolean => {
    const free = choices[way.length];
    if (free === undefined) return ways.push(way) <= MOST_WAYS;
    const barred = way.flatMap((hull) => [...hull, ...waterRound(grid, hull)]);
    for (let at = free === choices[way.length - 1] ? from : 0; at < free.length; at++) {
      if (++trials > MOST_TRIALS) return false;
      const next = [...way, free[at]];
      if (free[at].some((cell) => barred.includes(cell)) || fleet.overfilledBy(next.flat())) continue;
      if (!extend(next, at + 1)) return false;
    }
    return true;
  };
  return extend([], 0) ? ways : undefined;
}

/** What all the ways do to some open cells. */
interface Shared {
  readonly marks: readonly Fact[];
  /** Follows "Both ways" or "All these ways". */
  words(): string;
  /** The lines that a way completes, where that is part of the reason. */
  readonly lines: readonly Tally[];
}

/** The open cells that every way covers, or else that every way touches, or else that every way rules out somehow. */
function sharedBy({ grid, puzzle }: Position, fleet: FleetState, ways: readonly Way[]): Shared {
  const { view } = fleet;
  const inAll = (cellsOf: (way: Way) => readonly number[]): number[] =>
    ways
      .map((way) => [...new Set(cellsOf(way))])
      .reduce((shared, cells) => shared.filter((cell) => cells.includes(cell)))
      .filter((cell) => view.isOpen(cell));
  const covered = inAll((way) => way.flat());
  if (covered.length > 0)
    return { marks: view.areIn(covered), words: () => `cover ${cellsNamed(puzzle, covered)}`, lines: [] };
  const water = (way: Way): number[] => way.flatMap((hull) => waterRound(grid, hull));
  const touched = inAll(water);
  if (touched.length > 0 || ways.length === 1)
    return { marks: view.areOut(touched), words: () => `touch ${cellsNamed(puzzle, touched)}`, lines: [] };
  const ruledOut = inAll((way) =>
    [...water(way), ...fleet.completedBy(way.flat()).flatMap(({ open }) => open)].filter(
      (cell) => !way.some((hull) => hull.includes(cell)),
    ),
  );
  const isTouched = (cell: number): boolean => ways.some((way) => water(way).includes(cell));
  const lines = ways.flatMap((way) =>
    fleet
      .completedBy(way.flat())
      .filter(({ open }) => ruledOut.some((cell) => open.includes(cell) && !water(way).includes(cell)))
      .map(({ tally }) => tally),
  );
  const names = [...new Set(lines.map(({ name }) => name))];
  return {
    marks: view.areOut(ruledOut),
    words: () =>
      `rule out ${cellsNamed(puzzle, ruledOut)}, by ${ruledOut.some(isTouched) ? "touching or by " : ""}completing ${listed(names, "or")}`,
    lines,
  };
}

export const OBSTACLES = "cross water, touch a ship or exceed a number";

/** What a list of all the ways gives. `subject` is what is placed, and `dropped` says why some places are not listed. */
export function fromWays(
  position: Position,
  ways: readonly Way[],
  subject: string,
  premises: () => Fact[],
  dropped?: string,
): Finding | [] {
  const fleet = fleetState(position);
  if (ways.length === 0) {
    const because = dropped ? `${dropped}, and no other place would be left` : `${subject} would fit nowhere`;
    return broken(() => ({ because, premises: premises() }));
  }
  const { marks, words, lines } = sharedBy(position, fleet, ways);
  if (marks.length === 0) return [];
  const argue = (): Argument => {
    const isNamed =
      ways.length === 1 ? ways[0].length <= MOST_NAMED + 1 : ways.length <= MOST_NAMED && ways[0].length === 1;
    const places = listed(
      ways.flat().map((hull) => hullName(position, hull)),
      ways.length === 1 ? "and" : "or",
    );
    const where = isNamed ? `at ${places}` : ways.length === 1 ? "as outlined" : `in the ${ways.length} ways shown`;
    const [it, fits] = ways[0].length > 1 ? ["they", "fit"] : ["it", "fits"];
    const opening = dropped
      ? `${dropped}. Apart from that, ${subject} ${fits} only ${where}`
      : `${subject} ${fits} only ${where}, as elsewhere ${it} would ${OBSTACLES}`;
    const state = marks[0].layer.describe(marks[0].token);
    return {
      because: ways.length === 1 ? opening : `${opening}. ${ways.length === 2 ? "Both" : "All these"} ways ${words()}`,
      so:
        ways.length > 1
          ? `${marks.length === 1 ? "that cell is" : "those cells are"} ${state}`
          : inShort(position, marks, "the open cells there"),
      premises: [
        ...premises(),
        ...fleet.view.areIn(lines.flatMap(({ cells }) => cells.filter((cell) => fleet.view.isIn(cell)))),
      ],
      clues: lines,
      cells: [...new Set(ways.flat(2))],
      picture: ways.length === 1 ? { groups: ways[0] } : { fillings: ways.map((way) => fleet.view.areIn(way.flat())) },
    };
  };
  return { marks, extraCost: COST_OF_WAY * (ways.length - 1) + (lines.length > 0 ? COST_OF_COMPLETING : 0), argue };
}

/** The same for all the missing ships of some lengths. `dropped` and the cells of `lines` say why places were dropped. */
export function placing(
  position: Position,
  lengths: readonly number[],
  ways: readonly Way[] | undefined,
  dropped?: string,
  lines: readonly number[] = [],
): Finding | [] {
  if (ways === undefined) return [];
  const fleet = fleetState(position);
  const premises = (): Fact[] => {
    const berths = lengths.map((length) => fleet.berths(length));
    const isSeveral = lengths.length > 1 || fleet.missing(lengths[0]) > 1;
    const crossed = isSeveral ? fleet.linesThrough(berths.flatMap(({ free }) => free.flat())) : [];
    const ships = crossed.flatMap(({ tally }) => tally.cells.filter((cell) => fleet.view.isIn(cell)));
    return fleet.premises(
      (length) => lengths.includes(length),
      [...berths.flatMap(({ obstacles }) => obstacles), ...ships, ...lines],
    );
  };
  const subject = listed(lengths.map((length) => fleet.missingName(length)));
  return fromWays(position, ways, subject, premises, dropped);
}
