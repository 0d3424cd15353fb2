// What follows from how far each missing number can get.
import { listed } from "../../../../puzzle/listed.js";
import { wholeGrid } from "../../../../puzzle/rule.js";
import { holding } from "../../../../techniques/fact.js";
import { struck } from "../../../../techniques/latin/groups.js";
import { some } from "../../../../techniques/latin/token-names.js";
import { cellsNamed } from "../../../../techniques/names.js";
import type { Position } from "../../../../techniques/position.js";
import { type Argument, broken, defineTechnique, type Finding } from "../../../../techniques/technique.js";
import { numbers } from "../cells.js";
import { type Gap, gapName, hasPlainMove, reachersOf, reachOf, type Survey, surveyOf, writtenAt } from "./survey.js";

const COST_PER_STEP = 0.15;
const MOST_STEPS_WEIGHED = 10;

function cellsOf({ anchors }: Gap): number[] {
  return anchors.map(({ cell }) => cell);
}

/** ", and that pencil notes allow", where they take some of a number's places. */
function notesOn({ notes }: Gap, number: number): string {
  return notes.some(({ token }) => token === String(number)) ? " that the pencil notes leave" : "";
}

/** The findings for the numbers with one place left, of those for which `words` has an argument. */
function lonePlaces(
  position: Position,
  words: (gap: Gap, number: number, survey: Survey) => Omit<Finding, "marks"> | undefined,
): Finding[] {
  const survey = surveyOf(position);
  return survey.gaps.flatMap((gap) =>
    gap.numbers.flatMap((number) => {
      const finding = survey.places[number].length === 1 ? words(gap, number, survey) : undefined;
      return finding ? { ...finding, marks: [holding(numbers, survey.places[number][0], String(number))] } : [];
    }),
  );
}

function byReach(survey: Survey, gap: Gap, because: string): Argument {
  return { because, premises: reachOf(survey, gap), cells: cellsOf(gap) };
}

/** Nobody pencils sixty numbers into a cell while there is still one to write, and it would take long. */
export const outOfReach = defineTechnique({
  id: "out-of-reach",
  name: "Out of reach",
  text: "A missing number lies no more steps from a written one than the two differ by.",
  cost: 1,
  silent: true,
  scopes: wholeGrid,
  find(position) {
    if (hasPlainMove(position)) return undefined;
    const survey = surveyOf(position);
    const lost = new Map<number, number[]>();
    for (const cell of survey.open) {
      const left = position.candidates(numbers, cell);
      if (left.length === survey.reachers[cell].length) continue;
      for (const number of left.map(Number)) {
        if (!survey.reachers[cell].includes(number) && !lost.get(number)?.push(cell)) lost.set(number, [cell]);
      }
    }
    return [...lost].map(([number, cells]): Finding => {
      const [gap, places] = [survey.gapOf[number], survey.places[number]];
      return {
        marks: struck(position, numbers, cells, [String(number)]),
        argue: () =>
          gap === undefined
            ? { because: `already at ${position.grid.name(places[0])}`, premises: writtenAt(survey, places) }
            : { because: `off every route ${gapName(gap)}`, premises: reachOf(survey, { ...gap, notes: [] }) },
      };
    });
  },
});

function brokenPath(position: Position): Finding[] {
  const survey = surveyOf(position);
  const { clash, written, gaps, places } = survey;
  if (clash !== undefined) {
    const [first, second] = clash.map((cell) => written[cell]);
    const fault =
      first === second
        ? `both be ${first}`
        : `be ${Math.min(first, second)} and ${Math.max(first, second)}, and not touch`;
    const cells = clash.toSorted((a, b) => written[a] - written[b]).map((cell) => position.grid.name(cell));
    return [
      broken(() => ({
        because: `${listed(cells)} would ${fault}`,
        premises: writtenAt(survey, clash),
        picture: { breaks: clash },
      })),
    ];
  }
  return gaps.flatMap((gap) => {
    const homeless = gap.numbers.find((number) => places[number].length === 0);
    if (homeless === undefined) return [];
    const because = `no cell would be left for ${homeless} on the way ${gapName(gap)}`;
    return broken(() => ({ ...byReach(survey, gap, because), picture: { breaks: cellsOf(gap) } }));
  });
}

export const oneBetween = defineTechnique({
  id: "one-between",
  name: "One between",
  text: "A number whose two neighbours are written goes in a cell that touches both. Often just one such cell is open.",
  cost: 1,
  scopes: wholeGrid,
  find: (position) => [
    ...brokenPath(position),
    ...lonePlaces(position, (gap, number, survey) => {
      if (gap.numbers.length > 1 || gap.anchors.length < 2) return undefined;
      const because = `${number} touches both the ${number - 1} and the ${number + 1}, and there is one such cell${notesOn(gap, number) || " open"}`;
      return { argue: () => byReach(survey, gap, because) };
    }),
  ],
});

export const onlyWayOn = defineTechnique({
  id: "only-way-on",
  name: "Only way on",
  text: "When a written number still lacks a neighbour on the path and touches just one open cell, the path goes on there.",
  cost: 1,
  scopes: wholeGrid,
  find(position) {
    const survey = surveyOf(position);
    return survey.gaps.flatMap((gap) =>
      gap.anchors.flatMap(({ number, cell }, at): Finding | [] => {
        const exits = survey.around[cell].filter((other) => position.token(numbers, other) === "");
        const next = gap.numbers[at === 0 ? 0 : gap.numbers.length - 1];
        if (exits.length !== 1 || survey.around[cell].some((other) => survey.written[other] === next)) return [];
        return {
          marks: [holding(numbers, exits[0], String(next))],
          argue: () => ({
            because: `the ${number} must touch ${next}, and has one open cell round it`,
            premises: writtenAt(survey, [cell, ...survey.around[cell]]),
            cells: [cell],
          }),
        };
      }),
    );
  },
});

export const withinReach = defineTechnique({
  id: "within-reach-of-both",
  name: "Within reach",
  text:
    "Count steps over open cells from the written numbers at both ends of a gap. If just one cell is near enough to " +
    "both for a missing number, it goes there. A gap with no step to spare often runs straight.",
  cost: 1.2,
  scopes: wholeGrid,
  find: (position) =>
    lonePlaces(position, (gap, number, survey) => {
      const near = gap.anchors.map(
        (anchor) => `${some(Math.abs(anchor.number - number), "step")} of the ${anchor.number}`,
      );
      if (near.length === 0) return undefined;
      const because = `${number} lies within ${listed(near)} over open cells, and there is one such cell${notesOn(gap, number)}`;
      const extraCost = COST_PER_STEP * Math.min(MOST_STEPS_WEIGHED, gap.numbers.length);
      return { extraCost, argue: () => byReach(survey, gap, because) };
    }),
});

export const tightCorner = defineTechnique({
  id: "way-in-and-out",
  name: "A way in and out",
  text:
    "The path enters and leaves every cell but its first and last. A cell that touches at most one other open cell " +
    "must therefore continue a written number beside it, or be an end of the path.",
  cost: 2,
  scopes: wholeGrid,
  find(position) {
    const survey = surveyOf(position);
    const { open, around, written, reachers, gapOf, last } = survey;
    return open.flatMap((cell): Finding | [] => {
      const exits = around[cell].filter((other) => position.token(numbers, other) === "");
      if (exits.length > 1) return [];
      const beside = around[cell].map((other) => written[other]).filter(Boolean);
      const isMet = (number: number): boolean => number < 1 || number > last || beside.includes(number);
      const fitting = [...new Set([1, ...beside.flatMap((number) => [number - 1, number + 1]), last])].filter(
        (number) =>
          number >= 1 && number <= last && Number(isMet(number - 1)) + Number(isMet(number + 1)) + exits.length >= 2,
      );
      const [number, ...others] = fitting.filter((each) => reachers[cell].includes(each));
      if (number === undefined || others.length > 0) return [];
      const why = (other: number) =>
        gapOf[other] ? reachOf(survey, gapOf[other]) : writtenAt(survey, survey.places[other]);
      const touches =
        exits.length > 0
          ? `touches no open cell but ${cellsNamed(position.puzzle, exits)}`
          : "touches no other open cell";
      return {
        marks: [holding(numbers, cell, String(number))],
        argue: () => ({
          because: `${position.grid.name(cell)} ${touches}, and only ${number} could both enter and leave it, or end the path there`,
          premises: [...writtenAt(survey, around[cell]), ...fitting.filter((each) => each !== number).flatMap(why)],
          cells: [cell, ...exits],
        }),
      };
    });
  },
});

export const onlyNumberInReach = defineTechnique({
  id: "only-number-in-reach",
  name: "Only number in reach",
  text: "Every open cell gets a number. If all the missing numbers but one are too far from a cell, it takes that one.",
  cost: 3,
  scopes: wholeGrid,
  find(position) {
    const survey = surveyOf(position);
    return survey.open.flatMap((cell): Finding | [] => {
      const [number, ...others] = survey.reachers[cell];
      if (others.length > 0 || survey.clash) return [];
      const argument = (because: string): Argument => ({
        because,
        premises: reachersOf(survey, [cell]),
        cells: [cell],
      });
      const name = position.grid.name(cell);
      if (number === undefined)
        return broken(() => ({ ...argument(`no missing number could reach ${name}`), picture: { breaks: [cell] } }));
      const isNoted = survey.gaps.some(({ notes }) => notes.some(({ site }) => site === cell));
      return {
        marks: [holding(numbers, cell, String(number))],
        argue: () =>
          argument(
            `every missing number but ${number} is too far from ${name}${isNoted ? " or struck from its pencil notes" : ""}`,
          ),
      };
    });
  },
});
