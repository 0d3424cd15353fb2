// Cells that no word can use.
import { NOTHING } from "../../../../puzzle/kinds.js";
import { listed } from "../../../../puzzle/listed.js";
import { type Constraint, type Scope, wholeGrid } from "../../../../puzzle/rule.js";
import { cellScopes } from "../../../../rules/scopes.js";
import { holding, lacking } from "../../../../techniques/fact.js";
import { cellRanges, cellsNamed } from "../../../../techniques/names.js";
import type { Position } from "../../../../techniques/position.js";
import { defineTechnique, type Technique } from "../../../../techniques/technique.js";
import { letters } from "../rules.js";
import { Survey } from "./places.js";

const MOST_RANGES_NAMED = 5;
const MOST_WORDS_NAMED = 4;

export const givenElsewhere = defineTechnique<
  Scope & { readonly given: string; readonly elsewhere: readonly number[] }
>({
  id: "given-everywhere",
  name: "Given everywhere",
  text: "A letter that is given appears in no other cell.",
  cost: 1,
  silent: true,
  find: (_, { given, elsewhere }) => ({
    marks: elsewhere.map((cell) => lacking(letters, cell, given)),
    argue: () => ({ because: `every ${given} is given`, premises: [] }),
  }),
});

function openCells(position: Position): number[] {
  return position.grid.cells.filter(
    (cell) => position.token(letters, cell) === "" && position.can(letters, cell, NOTHING),
  );
}

function wordsLeft({ places, written }: Survey): string[] {
  return [...places.byWord.keys()].filter((word) => !written.has(word));
}

export function emptyCellTechniques(needs: readonly Constraint[]): Technique[] {
  const allWritten = defineTechnique({
    id: "all-words-written",
    name: "Every word is in",
    text: "When every word of the list is in the grid, the other cells are empty.",
    cost: 1,
    needs,
    scopes: wholeGrid,
    find(position) {
      const survey = Survey.of(position);
      if (survey === undefined || wordsLeft(survey).length > 0) return undefined;
      const premises = [...survey.written.values()].flat().flatMap(({ marks }) => marks);
      return {
        marks: openCells(position).map((cell) => holding(letters, cell, NOTHING)),
        argue: () => ({
          because: "every word of the list is in the grid",
          so: "all the other cells are empty",
          premises,
        }),
      };
    },
  });

  const noWordReaches = defineTechnique({
    id: "no-word-fits",
    name: "No word fits here",
    text: "A cell is empty if none of the words that are left can cover it, without a clash or a non-word beside it.",
    cost: 4.5,
    needs,
    scopes: wholeGrid,
    find(position) {
      const survey = Survey.of(position);
      if (survey === undefined) return undefined;
      const { byCell } = survey.places;
      const cells = openCells(position).filter((cell) => byCell[cell].every((place) => survey.obstacle(place, true)));
      if (cells.length === 0) return undefined;
      return {
        marks: cells.map((cell) => holding(letters, cell, NOTHING)),
        argue() {
          const [left, isFew] = [wordsLeft(survey), cellRanges(position.puzzle, cells).length <= MOST_RANGES_NAMED];
          const words = left.length > MOST_WORDS_NAMED ? "a word that is left" : listed(left, "or");
          return {
            because: `wherever ${words} can still go, it misses ${isFew ? cellsNamed(position.puzzle, cells) : `the ${cells.length} outlined cells`}`,
            so: cells.length === 1 ? "that cell is empty" : "those cells are empty",
            premises: survey.whyShut(
              cells.flatMap((cell) => byCell[cell]),
              true,
            ),
            cells,
            picture: { groups: [cells] },
          };
        },
      };
    },
  });

  const nothingJoins = defineTechnique({
    id: "nothing-joins",
    name: "No word goes on that way",
    text: "A letter next to another makes a word with it. If no word can run through both cells, the cell beside a letter is empty.",
    cost: 3,
    needs,
    scopes: cellScopes,
    find(position, { cells: [cell] }) {
      const survey = position.can(letters, cell, NOTHING) ? undefined : Survey.of(position);
      if (survey === undefined) return undefined;
      const { grid, puzzle } = position;
      const shut = grid.neighbours[cell].filter(
        (other) =>
          position.token(letters, other) === "" &&
          !survey.isFilled[other] &&
          survey.open(survey.through(cell, other), false).length === 0,
      );
      if (shut.length === 0) return undefined;
      return {
        marks: shut.map((other) => holding(letters, other, NOTHING)),
        argue: () => ({
          because: `no word that is left fits through both the ${position.token(letters, cell) || "letter"} at ${grid.name(cell)} and ${cellsNamed(puzzle, shut, "or")}`,
          premises: [
            survey.without(cell, NOTHING),
            ...survey.whyShut(
              shut.flatMap((other) => survey.through(cell, other)),
              false,
            ),
          ],
        }),
      };
    },
  });
  return [allWritten, nothingJoins, noWordReaches];
}
