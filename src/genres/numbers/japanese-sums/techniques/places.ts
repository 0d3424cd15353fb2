// Which cells of a line hold digits, and which are empty.
import { range } from "../../../../puzzle/grid.js";
import { HIDDEN, NOTHING } from "../../../../puzzle/kinds.js";
import { listed } from "../../../../puzzle/listed.js";
import { type Fact, holding, lacking } from "../../../../techniques/fact.js";
import { type Claim, onlyAt } from "../../../../techniques/sums/claims.js";
import { sizeOf, unionOf } from "../../../../techniques/sums/digits.js";
import { cellCount, inWords } from "../../../../techniques/sums/run.js";
import { type Fits, type Spot, setsOf } from "./fits.js";
import { groupName, inLine, type Line, type LineCraft, spanName } from "./line.js";

const MOST_SETS_SHOWN = 3;
const MOST_PLACES_DRAWN = 6;

/** One spot for each stretch of cells that some of the spots take. */
export function placesOf(spots: readonly Spot[]): Spot[] {
  return [...new Map(spots.map((spot) => [`${spot.start} ${spot.end}`, spot])).values()];
}

export function distinctSets(spots: readonly Spot[]): number[] {
  return [...new Set(spots.map(({ set }) => set))].sort((a, b) => sizeOf(a) - sizeOf(b) || (a & -a) - (b & -b));
}

function fewestCells(sets: readonly number[]): number {
  return Math.min(...sets.map(sizeOf));
}

/** What follows a group's name: "takes at least three cells (two make at most 4+5 = 9)", or "is 1+3 or 4". */
function lengthShown({ digits, sums }: Line, group: number, spots: readonly Spot[]): string {
  const sets = distinctSets(spots);
  const [fewest, most] = [fewestCells(sets), Math.max(...sets.map(sizeOf))];
  if (sets.length <= MOST_SETS_SHOWN && sums[group] !== HIDDEN)
    return most === 1 ? "takes one cell" : `can only be ${digits.eitherSum(sets)}`;
  const length = `takes ${fewest === most ? "" : "at least "}${cellCount(fewest)}`;
  if (fewest < 3 || fewest !== fewestCells(setsOf(digits, sums[group]))) return length;
  const highest = digits.all & ~(digits.all >> (fewest - 1));
  return `${length} (${inWords(fewest - 1)} make at most ${digits.totalled(highest)})`;
}

/** The cells that every spot covers hold digits, and a cell that always borders the group is empty. */
function sharedBy({ digits, cells }: Line, spots: readonly Spot[]): (number | undefined)[] {
  return cells.map((_, at) => {
    if (spots.every(({ start, end }) => start <= at && at < end)) return digits.all;
    return spots.every(({ start }) => start === at + 1) || spots.every(({ end }) => end === at)
      ? digits.empty
      : undefined;
  });
}

function drawn({ digits: { layer }, cells }: Line, { start, end }: Spot): Fact[] {
  return cells.flatMap((cell, at) => {
    if (at === start - 1 || at === end) return holding(layer, cell, NOTHING);
    return start <= at && at < end ? lacking(layer, cell, NOTHING) : [];
  });
}

export const completeGroup: LineCraft = {
  id: "complete-group",
  name: "A group is complete",
  text: "Once a group's digits reach its sum, the cells at both of its ends are empty.",
  cost: 1,
  looks: [{}],
  claims: (line, { spots }, care) =>
    spots.flatMap((own, group): Claim | [] => {
      const [{ start, end, set }] = own;
      if (own.length > 1 || line.written.slice(start, end).includes(0)) return [];
      const made = end - start === 1 ? "is by itself" : `make ${line.digits.totalled(set)}, which is all of`;
      const clause = `${spanName(line, start, end)} ${made} ${groupName(line, group).replace(/^the (\d)/, "the group of $1")}`;
      return { key: group, allowed: sharedBy(line, own), words: () => ({ because: inLine(line, care, "", clause) }) };
    }),
};

export const noRoomToSpare: LineCraft = {
  id: "no-room-to-spare",
  name: "No room to spare",
  text: "Work out the fewest cells that each sum needs, and add one for each gap between groups. If that fills the line, every group's place is known.",
  cost: 1.8,
  looks: [{}],
  claims(line, { spots }) {
    const { digits, sums, cells, name } = line;
    const lengths = sums.map((sum) => fewestCells(setsOf(digits, sum)));
    if (lengths.reduce((sum, length) => sum + length + 1, -1) !== cells.length) return [];
    const allowed = cells.map((_, at) =>
      spots.some(([{ start, end }]) => start <= at && at < end) ? digits.all : digits.empty,
    );
    const because = (): string =>
      sums.length === 1
        ? `${groupName(line, 0)} of ${name} takes at least ${cellCount(cells.length)}, which is the whole line`
        : `the sums ${listed(sums.map(String))} of ${name} take at least ${listed(lengths.map(String))} cells. ` +
          `With ${sums.length === 2 ? "the gap" : "the gaps"} between them that is ${lengths.join("+1+")} = ${cells.length}, the whole line`;
    return [{ key: 0, allowed, words: () => ({ because: because() }) }];
  },
};

/** Why a group cannot slide further: a cell that it must take in, or the room that the others need. */
function heldBy(line: Line, { spots }: Fits, group: number): string {
  const shared = sharedBy(line, spots[group]);
  const anchors = range(shared.length).filter(
    (at) => shared[at] === line.digits.all && (line.plain[at] & line.digits.empty) === 0,
  );
  if (anchors.length > 0) return `It must take in ${spanName(line, anchors[0], anchors[anchors.length - 1] + 1)}, and`;
  const others = range(spots.length).filter((other) => other !== group);
  if (others.length === 0) return "It";
  const room = others.map(
    (other) => `${groupName(line, other)} (${cellCount(fewestCells(distinctSets(spots[other])))})`,
  );
  return `Leaving room for ${others.length > 2 ? "the other groups" : listed(room)}, it`;
}

function placeClaims(isFixed: boolean): LineCraft["claims"] {
  return (line, fits, care) =>
    fits.spots.flatMap((spots, group): Claim | [] => {
      const places = placesOf(spots);
      if ((places.length === 1) !== isFixed) return [];
      const words: Claim["words"] = (notes) => {
        const [first, last] = [
          Math.min(...places.map(({ start }) => start)),
          Math.max(...places.map(({ end }) => end)),
        ];
        const isPinned = [places.every(({ start }) => start === first), places.every(({ end }) => end === last)];
        let where = `lies within ${spanName(line, first, last).replace(" and ", " to ")}`;
        if (isPinned[0]) where = `starts at ${spanName(line, first, first + 1)}`;
        if (isPinned[1]) where = `ends at ${spanName(line, last - 1, last)}`;
        if (isFixed) where = `fits only at ${spanName(line, first, last)}`;
        const length = `${groupName(line, group)} ${lengthShown(line, group, spots)}`;
        const fillings =
          isFixed || places.length > MOST_PLACES_DRAWN ? undefined : places.map((place) => drawn(line, place));
        return {
          because: `${inLine(line, care, notes, length)}. ${heldBy(line, fits, group)} ${where}`,
          picture: { groups: [line.cells.slice(first, last)], fillings },
        };
      };
      return { key: group, allowed: sharedBy(line, places), words };
    });
}

export const onlyPlace: LineCraft = {
  id: "only-place-for-group",
  name: "The only place for a group",
  text: "A sum needs a certain number of cells, and the groups come in order. When that leaves a group one place, fill it and close both ends.",
  cost: 2,
  claims: placeClaims(true),
};

export const overlap: LineCraft = {
  id: "group-overlap",
  name: "Where a group must lie",
  text: "Make a group as short as its sum allows, and slide it as far as it can go each way. The cells that it covers both times hold digits.",
  cost: 2.3,
  claims: placeClaims(false),
};

function whyUnreached(line: Line, { spots }: Fits, start: number, end: number): string {
  const before = spots.findLastIndex((own) => own.every((spot) => spot.end <= start));
  const after = spots.findIndex((own) => own.every((spot) => spot.start >= end));
  const between = range((after < 0 ? spots.length : after) - before - 1, before + 1);
  if (between.length > 0) {
    const groups = between.map(
      (group) =>
        `${groupName(line, group)} (${between.length === 1 ? "which " : ""}${lengthShown(line, group, spots[group]).replace(/ \(.*/, "")})`,
    );
    return `${between.length > 2 ? "no group can" : `${listed(groups)} cannot`} lie over ${spanName(line, start, end)}`;
  }
  const parts: string[] = [];
  if (before >= 0) {
    const last = Math.max(...spots[before].map((spot) => spot.end));
    parts.push(
      `${groupName(line, before)}${after < 0 ? " is the last group and" : ""} reaches no further than ${spanName(line, last - 1, last)}`,
    );
  }
  if (after >= 0) {
    const first = Math.min(...spots[after].map((spot) => spot.start));
    parts.push(
      `${groupName(line, after)}${before < 0 ? " is the first group and" : ""} starts no earlier than ${spanName(line, first, first + 1)}`,
    );
  }
  return parts.length === 0 ? "the clue 0 allows no group" : listed(parts);
}

export const outOfReach: LineCraft = {
  id: "no-group-reaches",
  name: "No group reaches",
  text: "A cell is empty if no group can cover it: it lies before the first, after the last, between two, or in a space that is too small.",
  cost: 2.1,
  claims(line, fits, care) {
    const { cells, digits } = line;
    const isReached = cells.map(() => false);
    for (const { start, end } of fits.spots.flat()) isReached.fill(true, start, end);
    const isDone = unionOf(fits.spots.flat().map(({ set }) => set)) === unionOf(line.written);
    return range(cells.length).flatMap((start): Claim | [] => {
      if (isReached[start] || isReached[start - 1] === false) return [];
      const end = [...isReached, true].indexOf(true, start);
      return {
        key: start,
        allowed: cells.map((_, at) => (start <= at && at < end ? digits.empty : undefined)),
        extraCost: isDone ? -1 : 0,
        words: (notes, targets) => ({
          because: inLine(line, care, notes, whyUnreached(line, fits, targets[0], targets[targets.length - 1] + 1)),
        }),
      };
    });
  },
};

export const noGapHere: LineCraft = {
  id: "no-gap-here",
  name: "No gap fits here",
  text: "An empty cell cuts a line in two. If the groups cannot be shared out between the two parts, the cell holds a digit, even if you cannot tell of which group.",
  cost: 3.8,
  claims: (line, { mayBeEmpty, spots }, care) =>
    mayBeEmpty.flatMap((may, at): Claim | [] => {
      if (may || (line.plain[at] & line.digits.empty) === 0) return [];
      const words: Claim["words"] = (notes) => {
        const owners = range(spots.length).filter((group) =>
          spots[group].some(({ start, end }) => start <= at && at < end),
        );
        const lengths = owners.map(
          (group) => `${groupName(line, group)} ${lengthShown(line, group, spots[group]).replace(/ \(.*/, "")}`,
        );
        return {
          because: `${inLine(line, care, notes, listed(lengths))}. However they lie, one of them covers ${spanName(line, at, at + 1)}`,
          picture: { supposed: [holding(line.digits.layer, line.cells[at], NOTHING)] },
        };
      };
      return { key: at, allowed: onlyAt(at, line.digits.all), words };
    }),
};
