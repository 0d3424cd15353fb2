// What follows from the path's having to visit every cell.
import { wholeGrid } from "../../../../puzzle/rule.js";
import { type Fact, holding } from "../../../../techniques/fact.js";
import { cellsNamed } from "../../../../techniques/names.js";
import { type Argument, broken, defineTechnique, type Finding } from "../../../../techniques/technique.js";
import { numbers } from "../cells.js";
import { reachersOf, reachOf, surveyOf, writtenAt } from "./survey.js";

export const wayInAndOut = defineTechnique({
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
      const why = (other: number): Fact[] =>
        gapOf[other] ? reachOf(survey, gapOf[other]) : writtenAt(survey, survey.places[other]);
      const touches =
        exits.length > 0
          ? `touches no open cell but ${cellsNamed(position.puzzle, exits)}`
          : "touches no other open cell";
      return {
        marks: [holding(numbers, cell, String(number))],
        argue: () => ({
          because: `${position.grid.name(cell)} ${touches}, so it has to continue a written number beside it or end the path. Only ${number} can do that there`,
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
