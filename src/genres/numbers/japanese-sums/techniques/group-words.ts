// Words for how long a group is, and for what keeps it in place.
import { range } from "../../../../puzzle/grid.js";
import { HIDDEN } from "../../../../puzzle/kinds.js";
import { listed } from "../../../../puzzle/listed.js";
import { cellsNamed } from "../../../../techniques/names.js";
import { subtracted } from "../../../../techniques/sums/arithmetic.js";
import { sizeOf, unionOf } from "../../../../techniques/sums/digits.js";
import { cellCount, inWords, spoilersOf } from "../../../../techniques/sums/run.js";
import { type Fits, type Spot, setsOf } from "./fits.js";
import { type Care, groupInOrder, groupName, type Line, spanName } from "./line.js";

const MOST_SETS_SHOWN = 3;
const MOST_NEIGHBOURS_NAMED = 3;
const ANY_LENGTH = "takes a cell or more";

/** A line, where its groups can lie, and what that takes into account. */
export interface Look {
  readonly line: Line;
  readonly fits: Fits;
  readonly care: Care;
}

export function distinctSets(spots: readonly Spot[]): number[] {
  return [...new Set(spots.map(({ set }) => set))].sort((a, b) => sizeOf(a) - sizeOf(b) || (a & -a) - (b & -b));
}

export function fewestCells(sets: readonly number[]): number {
  return Math.min(...sets.map(sizeOf));
}

/** From the first cell that a group can take, up to the one after its last. */
export function windowOf(spots: readonly Spot[]): [number, number] {
  return [Math.min(...spots.map(({ start }) => start)), Math.max(...spots.map(({ end }) => end))];
}

/** The cells that a group must cover, of those that are known to hold digits. */
function anchorsOf({ line, fits }: Look, group: number): number[] {
  const isCovered = (at: number): boolean => fits.spots[group].every(({ start, end }) => start <= at && at < end);
  return range(line.cells.length).filter((at) => (line.plain[at] & line.digits.empty) === 0 && isCovered(at));
}

/** The digits that are written in a group, and those that are written out of its reach. */
function writtenFor(look: Look, group: number): { own: number; barred: number } {
  const { written } = look.line;
  const [first, last] = windowOf(look.fits.spots[group]);
  const own = unionOf(anchorsOf(look, group).map((at) => written[at]));
  return { own, barred: unionOf([...written.slice(0, first), ...written.slice(last)]) };
}

/** The sets that a group may have before its room is counted. Notes and other groups' needs cannot be told from that. */
function setsOffered(look: Look, group: number): readonly number[] {
  const { line, fits, care } = look;
  if (care.notes || care.apart) return distinctSets(fits.spots[group]);
  const { own, barred } = writtenFor(look, group);
  return setsOf(line.digits, line.sums[group]).filter((set) => (set & own) === own && (set & barred) === 0);
}

/** "takes at least three cells". */
export function lengthOf(look: Look, group: number): string {
  const sets = setsOffered(look, group);
  const fewest = fewestCells(sets);
  if (fewest === 1) return sets.length === 1 ? "takes one cell" : ANY_LENGTH;
  return `takes ${sets.every((set) => sizeOf(set) === fewest) ? "" : "at least "}${cellCount(fewest)}`;
}

/** A group's length with the arithmetic behind it, or its sets if they are few. It follows the group's name. */
function lengthShown(look: Look, group: number): string {
  const { digits, sums } = look.line;
  const sum = sums[group];
  const sets = setsOffered(look, group);
  const { own, barred } = writtenFor(look, group);
  const all = setsOf(digits, sum).filter((set) => (set & own) === own);
  const fewest = fewestCells(sets);
  const isListed = sets.length <= MOST_SETS_SHOWN && sum !== HIDDEN;
  const spoilers = spoilersOf(isListed ? all : all.filter((set) => sizeOf(set) < fewest), barred);
  const without = spoilers === 0 ? "" : ` without another ${digits.either(spoilers)}`;
  if (isListed) return `can only be ${digits.eitherSum(sets)}${without}`;
  if (own !== 0 && sum !== HIDDEN) {
    return `needs another ${subtracted(sum, digits.valuesOf(own))} and ${lengthOf(look, group)} in all${without}`;
  }
  if (fewest < 2 || fewest !== fewestCells(all)) return lengthOf(look, group) + without;
  const highest = digits.all & ~(digits.all >> (fewest - 1));
  return (
    lengthOf(look, group) + (fewest === 2 ? "" : ` (${inWords(fewest - 1)} make at most ${digits.totalled(highest)})`)
  );
}

/** Whether all of a group's cells are known to hold digits. */
export function isSettled(look: Look, group: number): boolean {
  const [first, last] = windowOf(look.fits.spots[group]);
  return anchorsOf(look, group).length === last - first;
}

/** Whether a group is settled, and plainly goes no further forwards or backwards: it is written, or an empty cell ends it. */
export function isClosed(look: Look, group: number, isForwards: boolean): boolean {
  const { written, plain, digits } = look.line;
  const [first, last] = windowOf(look.fits.spots[group]);
  const beyond = plain[isForwards ? last : first - 1] ?? digits.empty;
  return isSettled(look, group) && (beyond === digits.empty || !written.slice(first, last).includes(0));
}

/** The other groups that take room from a group: on each side, as far as one that is settled. */
export function neighboursOf(look: Look, group: number): number[] {
  const others = range(look.line.sums.length);
  const before = others.findLastIndex((other) => other < group && isSettled(look, other));
  const after = others.findIndex((other) => other > group && isSettled(look, other));
  return others.filter((other) => other !== group && other >= before && (after < 0 || other <= after));
}

function roomTaken(look: Look, group: number, others: readonly number[]): string {
  const { line, fits } = look;
  if (others.length > MOST_NEIGHBOURS_NAMED) {
    const lengths = others.map((other) => fewestCells(setsOffered(look, other)));
    return `the groups round ${groupName(line, group)} take at least ${listed(lengths.map(String))} cells`;
  }
  const clauses = others.map((other) => {
    const [first, last] = windowOf(fits.spots[other]);
    const edge =
      other < group ? `ends at ${spanName(line, last - 1, last)}` : `starts at ${spanName(line, first, first + 1)}`;
    return `${groupName(line, other)} ${isSettled(look, other) ? edge : lengthOf(look, other)}`;
  });
  return listed(clauses);
}

/** Why a group lies where it does: from a cell that it must take in, or else from the room that the others leave. */
export function whyPlaced(look: Look, group: number, targets: readonly number[]): string {
  const { line, fits } = look;
  const spots = fits.spots[group];
  const [first, last] = windowOf(spots);
  const [startsThere, endsThere] = [
    spots.every(({ start }) => start === first),
    spots.every(({ end }) => end === last),
  ];
  const [anchors, others, name] = [anchorsOf(look, group), neighboursOf(look, group), groupName(line, group)];
  const window = spanName(line, first, last);
  if (anchors.length === 0) {
    const length = last - first === 1 ? "" : `, which ${lengthShown(look, group)}`;
    if (others.length === 0) return `only ${window} ${last - first === 1 ? "is" : "are"} left for ${name}${length}`;
    return `${roomTaken(look, group, others)}. That leaves only ${window} for ${name}${length}`;
  }
  const held = cellsNamed(
    line.position.puzzle,
    anchors.map((at) => line.cells[at]),
  );
  const owner = `${held} must be in ${groupInOrder(line, group)}, ${name}`;
  if (targets.every((at) => anchors[0] < at && at < anchors[anchors.length - 1]))
    return `${owner}. A group has no gap in it`;
  const longest = Math.max(...setsOffered(look, group).map(sizeOf));
  if (longest === 1) return `${owner}, which takes just one cell`;
  const opening = `${owner}${lengthOf(look, group) === ANY_LENGTH && longest > 2 ? "" : `, which ${lengthShown(look, group)}`}`;
  const stopsShort = (at: number): boolean => (line.plain[at] ?? line.digits.empty) !== line.digits.empty;
  const isCramped = longest > last - first || (startsThere && stopsShort(first - 1)) || (endsThere && stopsShort(last));
  const isSqueezed = isCramped && others.some((other) => !isSettled(look, other));
  const it = isSqueezed ? `Leaving room for the other ${line.sums.length === 2 ? "group" : "groups"}, it` : "It";
  if (startsThere && endsThere) return `${opening}. ${it} fits only in ${window}`;
  if (startsThere) return `${opening}. ${first === 0 ? "It" : it} must start at ${spanName(line, first, first + 1)}`;
  if (endsThere)
    return `${opening}. ${last === line.cells.length ? "It" : it} must end at ${spanName(line, last - 1, last)}`;
  return `${opening}. ${it} lies within ${window}`;
}

/** How far a group reaches towards the end of its line, or towards the start. */
export function reachShown(look: Look, group: number, isForwards: boolean): string {
  const { line, fits } = look;
  const [first, last] = windowOf(fits.spots[group]);
  const cell = isForwards ? spanName(line, last - 1, last) : spanName(line, first, first + 1);
  const isOutermost = group === (isForwards ? line.sums.length - 1 : 0);
  const name = isOutermost ? `${groupInOrder(line, group)}, ${groupName(line, group)},` : groupName(line, group);
  if (isSettled(look, group)) {
    const length = isClosed(look, group, isForwards) ? "" : `${lengthShown(look, group)} and `;
    return `${name} ${length}${isForwards ? "ends" : "starts"} at ${cell}`;
  }
  const limit = isForwards ? `end by ${cell}` : `start at ${cell} or later`;
  const anchor = anchorsOf(look, group).at(isForwards ? 0 : -1);
  const longest = Math.max(...setsOffered(look, group).map(sizeOf));
  if (anchor !== undefined && longest === (isForwards ? last - anchor : anchor + 1 - first))
    return `${name} covers ${spanName(line, anchor, anchor + 1)} and at most ${cellCount(longest)}, and must ${limit}`;
  return `${name} must ${limit} ${isOutermost ? "to make its sum" : `to leave room for ${groupName(line, group + (isForwards ? 1 : -1))}`}`;
}
