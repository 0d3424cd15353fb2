// Cells that no word can use.
import { NOTHING } from "../../../../puzzle/kinds.js";
import { listed } from "../../../../puzzle/listed.js";
import { type Constraint, type Scope, wholeGrid } from "../../../../puzzle/rule.js";
import { holding, lacking } from "../../../../techniques/fact.js";
import { cellRanges, cellsNamed } from "../../../../techniques/names.js";
import type { Position } from "../../../../techniques/position.js";
import { type Argument, defineTechnique, type Finding, type Technique } from "../../../../techniques/technique.js";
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

function anyWordLeft(survey: Survey): string {
  const left = wordsLeft(survey);
  return left.length > MOST_WORDS_NAMED
    ? "the words that are left"
    : `the ${left.length === 1 ? "word" : "words"} ${listed(left)}`;
}

/** The finding that some cells are empty. `argue` is given a name for them. */
function emptied({ puzzle }: Position, cells: readonly number[], argue: (names: string) => Argument): Finding {
  return {
    marks: cells.map((cell) => holding(letters, cell, NOTHING)),
    argue: () => ({
      ...argue(
        cellRanges(puzzle, cells).length > MOST_RANGES_NAMED
          ? `the ${cells.length} outlined cells`
          : cellsNamed(puzzle, cells),
      ),
      so: cells.length === 1 ? "that cell is empty" : "those cells are empty",
      cells,
      picture: { groups: [cells] },
    }),
  };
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
      if (survey === undefined || wordsLeft(survey).length === 0) return undefined;
      const { byCell } = survey.places;
      const cells = openCells(position).filter((cell) => byCell[cell].every((place) => survey.obstacle(place, true)));
      if (cells.length === 0) return undefined;
      return emptied(position, cells, (names) => ({
        because: `wherever ${anyWordLeft(survey)} can still go, ${wordsLeft(survey).length === 1 ? "it misses" : "they miss"} ${names}`,
        premises: survey.whyShut(
          cells.flatMap((cell) => byCell[cell]),
          true,
        ),
      }));
    },
  });

  const nothingJoins = defineTechnique({
    id: "nothing-joins",
    name: "No word goes on that way",
    text: "A letter next to another makes a word with it. If no word can run through both cells, the cell beside a letter is empty.",
    cost: 3.8,
    needs,
    scopes: wholeGrid,
    find(position) {
      const survey = Survey.of(position);
      if (survey === undefined || wordsLeft(survey).length === 0) return undefined;
      const isShut = (cell: number, letter: number): boolean =>
        survey.isFilled[letter] && survey.through(letter, cell).every((place) => survey.obstacle(place, false));
      const pairs = openCells(position).flatMap((cell) => {
        const letter = position.grid.neighbours[cell].find((other) => isShut(cell, other));
        return letter === undefined ? [] : { cell, letter };
      });
      const cells = pairs.map(({ cell }) => cell);
      if (cells.length === 0) return undefined;
      return emptied(position, cells, (names) => ({
        because: `a letter in ${cells.length === 1 ? "" : "one of "}${names} would join the letter beside it, and ${anyWordLeft(survey)} cannot go there`,
        premises: [
          ...pairs.map(({ letter }) => survey.without(letter, NOTHING)),
          ...survey.whyShut(
            pairs.flatMap(({ cell, letter }) => survey.through(letter, cell)),
            false,
          ),
        ],
      }));
    },
  });
  return [allWritten, nothingJoins, noWordReaches];
}
