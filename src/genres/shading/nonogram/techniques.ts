// What one line's runs tell by their order.
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { counted } from "../../../puzzle/counted.js";
import { type Count, HIDDEN } from "../../../puzzle/kinds.js";
import { capitalised, listed } from "../../../puzzle/listed.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { CellSet } from "../../../rules/cell-set.js";
import {
  allCellsNeeded,
  allShadedFound,
  joinedTooLong,
  longestRun,
  spaceTooSmall,
} from "../../../techniques/runs/run-lengths.js";
import { overlapOf, type Stretch, stretch, stretchesWhere } from "../../../techniques/runs/shaded-line.js";
import { overSet } from "../../../techniques/set-view.js";
import { defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { edgeLogic } from "./edge-logic.js";
import { covers, type Layouts, leastLength, packedLength, reachOf } from "./layouts.js";
import { OrderedLine, type RunsClue } from "./ordered-line.js";

type Lesson = Pick<Technique, "id" | "name" | "text" | "cost"> & { readonly costOfRun?: number };
type Found = Finding | readonly Finding[];

/** What each further run that is still to be placed adds to the cost of a look at the whole line. */
const COST_OF_RUN = 0.45;
const MOST_RUNS_COSTED = 4;

/** `find` sees only lines that have an open cell, and whose runs still fit. */
function inOrder(
  { costOfRun = COST_OF_RUN, ...lesson }: Lesson,
  find: (line: OrderedLine, layouts: Layouts) => Found,
): (set: CellSet) => Technique {
  return (set) =>
    defineTechnique<RunsClue>({
      ...lesson,
      find(position, clue) {
        const line = new OrderedLine(position, set, clue);
        const { layouts } = line;
        if (layouts === undefined) return line.breach(() => `${line.reads}, which would no longer fit in that order`);
        if (line.spaces.length === 0) return undefined;
        const findings = [find(line, layouts)].flat().filter(({ marks }) => marks.length > 0);
        return findings.map((finding) => ({
          ...finding,
          extraCost: costOfRun * Math.min(MOST_RUNS_COSTED, Math.max(0, line.rest.runs.length - 1)),
        }));
      },
    });
}

const countedOff = inOrder(
  {
    id: "runs-fit-tightly",
    name: "Count the slack",
    text: "Add up a line's runs and one cell between each two. What is left of the line is how far any run can shift, so a longer run is shaded in its middle.",
    cost: 1.4,
    costOfRun: 0.15,
  },
  (line) => {
    const { space, runs } = line.rest;
    const packed = packedLength(runs);
    const slack = space.length - packed;
    const sure = runs.map((run, index) => {
      const end = space.from + packedLength(runs.slice(0, index + 1));
      return stretch(end - leastLength(run) + slack, end);
    });
    const gaps = slack > 0 ? [] : sure.slice(1).map(({ from }) => stretch(from - 1, from));
    return line.finding(sure, gaps, () => {
      const least = runs.includes(HIDDEN) ? "at least " : "";
      const isWhole = space.length === line.states.length;
      const needs = `${line.name} ${runs.length < line.runs.length ? "still needs" : "needs"} ${runs.length > 1 ? "the runs" : "a run of"} ${runs.join(" ")}`;
      const room = isWhole
        ? `its ${space.length} cells`
        : `the ${counted(space.length, "cell")} of ${line.nameOf(space)}`;
      const sum = `${packed - runs.length + 1} + ${runs.length - 1} = ${packed}`;
      const takes =
        runs.length > 1
          ? `${needs}. With a gap between each two they take ${least}${sum} of ${room}`
          : `${needs} in ${room}`;
      const shift = slack === 0 ? "nothing can shift" : `${runs.length > 1 ? "each" : "it"} can shift by only ${slack}`;
      return line.argument(`${takes}, and ${shift}`, [space]);
    });
  },
);

const fromTheEdge = inOrder(
  {
    id: "run-from-edge",
    name: "Push off the edge",
    text: "A shaded cell that is too near the end of its line for another run to come before it belongs to the outermost run. Count that run off from the end.",
    cost: 1.7,
    costOfRun: 0,
  },
  (line) => {
    const { space, first, runs } = line.rest;
    return [true, false].flatMap((isStart) => {
      const [begun, index] = isStart ? [line.growing[0], first] : [line.growing.at(-1), first + runs.length - 1];
      const run = line.runs[index];
      if (begun === undefined || run === HIDDEN) return [];
      const fromEnd = (near: number, far: number): Stretch =>
        isStart ? stretch(space.from + near, space.from + far) : stretch(space.to - far, space.to - near);
      const before = isStart ? begun.from - space.from : space.to - begun.to;
      if (before > run || line.cellsOf(fromEnd(0, before)).some((cell) => !line.view.isOpen(cell))) return [];
      const unshaded = before === 0 ? fromEnd(run, run + 1) : fromEnd(0, before + begun.length - run);
      return line.finding([fromEnd(before, run)], [unshaded], () => {
        const end = `${isStart ? "start" : "end"} of the ${space.length === line.states.length ? "line" : "undecided part"}`;
        const reach =
          before === 0
            ? `takes exactly ${line.nameOf(fromEnd(0, run))}`
            : `lies within ${line.nameOf(fromEnd(Math.max(0, before + begun.length - run), Math.min(space.length, before + run)))}`;
        return line.argument(
          `${line.reads}. The run at ${line.nameOf(begun)} is so near the ${end} that it is ${line.runName(index)}, which ${reach}`,
          [begun],
        );
      });
    });
  },
);

const beyondReach = inOrder(
  {
    id: "no-run-reaches",
    name: "Between the runs",
    text: "Work out how far each run can reach. Cells before the first run's reach, after the last one's, or between those of two neighbours are unshaded.",
    cost: 2.2,
  },
  (line, { places }) => {
    const reaches = places.map(reachOf);
    return [...reaches, undefined].flatMap((next, index) => {
      const before = reaches[index - 1];
      const gap = stretch(before?.to ?? 0, next?.from ?? line.states.length);
      if (gap.length <= 0) return [];
      return line.finding([], [gap], () => {
        const limits = [
          before && `${line.runName(index - 1)} reaches no further than ${line.cellName(before.to - 1)}`,
          next && `${line.runName(index)} cannot start before ${line.cellName(next.from)}`,
        ].filter((limit) => limit !== undefined);
        const because =
          limits.length === 0 ? line.reads : `${line.reads}. With the marks that it has, ${listed(limits)}`;
        return line.argument(
          because,
          [before, next].filter((reach) => reach !== undefined),
        );
      });
    });
  },
);

const overlap = inOrder(
  {
    id: "run-overlap",
    name: "Overlap",
    text: "Push all the runs of a line as far as its marks let them go towards one end, and then towards the other. Cells that the same run covers both times are shaded.",
    cost: 2.5,
  },
  (line, { places }) =>
    places.flatMap((own, index) => {
      const [first, last] = [own[0], own[own.length - 1]];
      if (last.from >= first.to || line.runs[index] === HIDDEN) return [];
      return overlapOf(line, own.length > 1 ? [first, last] : own, () =>
        own.length === 1
          ? `${line.reads}, and in that order the only place for ${line.runName(index)} is ${line.nameOf(first)}`
          : `${line.reads}. Pushed one way ${line.runName(index)} lies at ${line.nameOf(first)}, and pushed the other at ${line.nameOf(last)}`,
      );
    }),
);

function runsOver({ places }: Layouts, at: number): number[] {
  return places.flatMap((own, index) => (own.some((place) => covers(place, at)) ? index : []));
}

const whichRun = inOrder(
  {
    id: "which-number",
    name: "Which run it is",
    text: "A run that has begun must become one of its line's numbers, with room for the earlier ones before it and the later ones after it. What all its choices share is certain.",
    cost: 2.8,
    costOfRun: 0.25,
  },
  (line, layouts) =>
    line.growing.map((begun) => {
      const all = layouts.places.flat().filter((place) => covers(place, begun.from));
      const ways = [...new Map(all.map((place) => [`${place.from} ${place.to}`, place])).values()];
      return overlapOf(line, ways, () => {
        const names = listed(
          runsOver(layouts, begun.from).map((index) => line.runName(index)),
          "or",
        );
        const where =
          ways.length === 1
            ? `at ${line.nameOf(ways[0])}`
            : `in one of ${ways.length} places within ${line.nameOf(reachOf(ways))}`;
        return `${line.reads}. The run at ${line.nameOf(begun)} can only be ${names}, ${where}`;
      });
    }),
);

const nothingFits = inOrder(
  {
    id: "no-run-fits",
    name: "No run fits",
    text: "The order leaves only some of the runs for each part of a line. If none of those fits over a cell, it is unshaded.",
    cost: 3.2,
  },
  (line, layouts) => {
    const bare = line.states.map((state, at) => Number(state === 0 && runsOver(layouts, at).length === 0));
    return stretchesWhere(bare, Boolean).flatMap((gap) => {
      const near = layouts.places.flatMap((own, index) => (covers(reachOf(own), gap.from) ? index : []));
      if (near.length === 0) return [];
      return line.finding([], [gap], () => {
        const names = listed(
          near.map((index) => line.runName(index)),
          "or",
        );
        return line.argument(
          `${line.reads}. Only ${names} could come to ${line.nameOf(gap)}, but there ${near.length > 1 ? "each" : "it"} would clash with the line's marks or leave the other runs no room`,
        );
      });
    });
  },
);

const noRoomForGap = inOrder(
  {
    id: "runs-cannot-part",
    name: "No room for a gap",
    text: "An unshaded cell would share the runs out between its two sides. If no way of sharing them fits, the cell is shaded, though it may not be clear by which run.",
    cost: 4.5,
  },
  (line, layouts) =>
    line.states.flatMap((state, at) => {
      if (state !== 0 || layouts.mayBeUnshaded[at]) return [];
      return line.finding([stretch(at, at + 1)], [], () => {
        const names = listed(
          runsOver(layouts, at).map((index) => line.runName(index)),
          "or",
        );
        return line.argument(
          `${line.reads}, and however those runs are shared out before and after ${line.cellName(at)}, one side does not fit. ${capitalised(names)} must cover it`,
        );
      });
    }),
);

/** The techniques that go by lengths alone serve only lines with no hidden one. */
export function lineTechniques(set: CellSet, layers: readonly ClueLayer<readonly Count[]>[]): Technique[] {
  const scopes = (puzzle: Puzzle): RunsClue[] => puzzle.clues(layers).filter(({ value }) => !value.includes(HIDDEN));
  const byLengths = overSet(set, [allShadedFound, allCellsNeeded, longestRun, spaceTooSmall, joinedTooLong]);
  return [
    ...byLengths.map((technique) => ({ ...technique, scopes })),
    ...overSet(set, [
      countedOff,
      fromTheEdge,
      beyondReach,
      overlap,
      whichRun,
      nothingFits,
      noRoomForGap,
      edgeLogic(layers),
    ]),
  ];
}
