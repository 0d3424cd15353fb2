import { inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Model } from "../../../puzzle/model.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";
import { defineLemma, defineRule, wholeGrid } from "../../../puzzle/rule.js";
import { pick } from "../../../rules/cell-set.js";
import {
  allRingRuns,
  listsRuns,
  plainClue,
  type RingClue,
  type RingTest,
  ringClues,
  ringList,
  ringLits,
  ringReader,
  ringTable,
  runsRound,
} from "../../../rules/ring-clues.js";
import { shaded } from "../../../rules/shading.js";
import { FALSE, type Lit, not } from "../../../sat/literal.js";
import { TAPA_CLUE_TEXT, tapa, wallAround } from "../tapa.js";
import { distinctCluesRecipe } from "./recipe.js";
import { uniqueTechniques } from "./techniques.js";

const clues = inCells(ringList("?*"));

const differsFrom: RingTest = (clue, runs) => !listsRuns(clue, runs);

/** For each true value, whether a clue could stand for it. */
const valuesListed = oncePer((clue: RingClue) => allRingRuns().map((runs) => listsRuns(clue, runs)));

/** Each true value, with the clues that could stand for it. */
const claims = oncePer((puzzle: Puzzle): { value: RingClue; claimants: Clue<RingClue>[] }[] =>
  allRingRuns().map((runs, index) => ({
    value: plainClue(runs),
    claimants: puzzle.clues(clues).filter(({ value }) => valuesListed(value)[index]),
  })),
);

/** For each true value, that each of its claimants has it. */
function holders(model: Model): Lit[][] {
  return claims(model.puzzle).map(({ value, claimants }) =>
    claimants.map(({ site }) => {
      const has = model.fresh();
      const ring = ringLits(model, shaded.lits(model), site);
      ringTable(listsRuns, value).post(model, ring, not(has));
      ringTable(differsFrom, value).post(model, ring, has);
      return has;
    }),
  );
}

function isOverfull(puzzle: Puzzle): boolean {
  return puzzle.clues(clues).length > allRingRuns().length;
}

const allDiffer = defineRule({
  id: "clues-differ",
  text: "A * stands for one or more ?s. With all these worked out, no two clues have the same numbers, in whatever order.",
  scopes: (puzzle) =>
    claims(puzzle)
      .map((claim, index) => ({ ...claim, index, cells: claim.claimants.map(({ site }) => site) }))
      .filter(({ cells }) => cells.length > 1),
  says: ({ value }) => `only one clue can be ${value.join()}`,
  check(board, { value, cells }) {
    const alike = cells.filter((site) =>
      listsRuns(
        value,
        runsRound(board.grid, site, (cell) => shaded.on(board)[cell]),
      ),
    );
    return alike.length > 1 ? { message: `${alike.length} clues are ${value.join()}`, cells: alike } : undefined;
  },
  encode(model, { index }) {
    if (isOverfull(model.puzzle)) model.clause(FALSE);
    else model.atMostOne(model.once(holders, holders)[index]);
  },
});

/** Clause learning is slow to see that pigeons outnumber holes. */
const enoughValues = defineLemma({
  id: "enough-values",
  scopes: (puzzle) => (isOverfull(puzzle) ? [] : wholeGrid()),
  says: () => "each clue needs a value that no other clue has",
  encode(model) {
    const all = claims(model.puzzle);
    const lits = model.once(holders, holders);
    const options = model.puzzle.clues(clues).map((clue) => {
      const indexes = all.flatMap(({ claimants }, index) => (claimants.includes(clue) ? [index] : []));
      model.exactlyOne(indexes.map((index) => lits[index][all[index].claimants.indexOf(clue)]));
      return indexes;
    });
    const used = lits.map((each) => model.some(each));
    for (const pool of new Map(options.map((indexes) => [indexes.join(), indexes])).values()) {
      const confined = options.filter((indexes) => indexes.every((index) => pool.includes(index)));
      model.count(pick(used, pool), confined.length, pool.length);
    }
  },
});

const ringRule = ringClues(shaded, clues, TAPA_CLUE_TEXT);

export const tapaUniqueClues = defineGenre({
  ...tapa,
  id: "tapa-unique-clues",
  name: "Unique Clues Tapa",
  clues: [clues],
  rules: [...wallAround(clues), ringRule, allDiffer],
  techniques: uniqueTechniques(ringReader(shaded, clues), ringRule, allDiffer),
  lemmas: [enoughValues],
  size: [8, 8],
  recipe: distinctCluesRecipe(clues, allDiffer),
  example: `
    grid:
    . * . .   .
    . . . 1,5 .
    . . ? .   .
    . . . .   .
    . 4 . .   3
    key-rows: 1 5
    answer: 13, 11
    solution:
    # . # # #
    # # # . #
    . # . # .
    # # # # #
    # . . # .
  `,
});
