import type { Position } from "../../../../techniques/position.js";
import { unionOf } from "../../../../techniques/sums/digits.js";
import { overRuns, type Run, runOf } from "../../../../techniques/sums/run.js";
import { impossibleRest, othersLeastAndMost, partners } from "../../../../techniques/sums/run-notes.js";
import { lastDigit } from "../../../../techniques/sums/run-totals.js";
import type { Technique } from "../../../../techniques/technique.js";
import { countTheGaps, digitsLeftOut, groupDigits, groupsDoNotFit, placeForDigit, restDoesNotFit } from "./contents.js";
import { fitsIn, groupInOrder, type LineSource, lineOf, overLines, type SumsClue, spanName } from "./line.js";
import { completeGroup, noGapHere, noRoomToSpare, onlyPlace, outOfReach, overlap } from "./places.js";

/** The open groups of a line whose cells are known. */
function placedGroups({ layer }: LineSource, position: Position, clue: SumsClue): Run[] {
  const line = lineOf(position, layer, clue);
  if (line === undefined) return [];
  const { digits, cells, written, premises, name } = line;
  return (fitsIn(line, line.plain, {})?.spots ?? []).flatMap((spots, group) => {
    const total = line.sums[group];
    if (spots.length === 0 || typeof total !== "number") return [];
    const [{ start, end }] = spots;
    if (spots.some((spot) => spot.start !== start || spot.end !== end)) return [];
    if (!written.slice(start, end).includes(0)) return [];
    // A group is first marked out, and only then filled in.
    if (line.plain.slice(start, end).some((set) => set & digits.empty)) return [];
    if ([start - 1, end].some((at) => (line.plain[at] ?? digits.empty) !== digits.empty)) return [];
    const subject = `${groupInOrder(line, group)} of ${name} (${spanName(line, start, end)})`;
    return runOf(position, digits, {
      subject,
      total,
      cells: cells.slice(start, end),
      barred: unionOf(written),
      premises,
    });
  });
}

/** The techniques that follow from where a line's groups can lie. */
export function layoutTechniques(source: LineSource): Technique[] {
  return overLines(source, [
    onlyPlace,
    outOfReach,
    overlap,
    placeForDigit,
    groupDigits,
    noGapHere,
    restDoesNotFit,
    groupsDoNotFit,
  ]);
}

export function groupSumTechniques(source: LineSource): Technique[] {
  const runs = {
    needs: source.needs,
    runsOf: (position: Position, clue: SumsClue) => placedGroups(source, position, clue),
  };
  return [
    ...overLines(source, [completeGroup, noRoomToSpare, digitsLeftOut, countTheGaps]),
    ...layoutTechniques(source),
    ...overRuns(runs, [lastDigit, partners, othersLeastAndMost, impossibleRest]),
  ];
}
