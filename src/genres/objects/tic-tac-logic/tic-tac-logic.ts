import { DistinctLines } from "../../../propagators/distinct-lines.js";
import { written } from "../../../puzzle/answers.js";
import type { MarkLayer } from "../../../puzzle/board.js";
import { inCells } from "../../../puzzle/clue-layer.js";
import { defineGenre } from "../../../puzzle/genre.js";
import type { Grid } from "../../../puzzle/grid.js";
import { contents } from "../../../puzzle/key-styles.js";
import { figures } from "../../../puzzle/kinds.js";
import type { Recipe } from "../../../puzzle/recipe.js";
import { defineRule, gridScopes } from "../../../puzzle/rule.js";
import { givensOf, keptShare, sidesFrom } from "../../../recipes/fillings.js";
import { reveal, shareOfCells } from "../../../recipes/reveal.js";
import { pick } from "../../../rules/cell-set.js";
import { allChoices, holding, keepsGivens } from "../../../rules/fillings.js";
import { columnsOf, evenLines, rowsOf } from "../../../rules/line-contents.js";
import { ruledOutBy } from "../../../rules/miscounts.js";
import { shareComplete } from "../../../techniques/latin/shares.js";
import { ex, nought } from "./looks.js";
import { sandwich, twoInLine } from "./triples.js";
import { fewCompletions, noTwins, spokenFor } from "./whole-lines.js";

const SYMBOLS = { O: nought, X: ex } as const;
const TOKENS = Object.keys(SYMBOLS);

const givens = inCells(figures(SYMBOLS));
const symbol: MarkLayer = {
  name: "symbol",
  place: "cell",
  look: { kind: "figure", figures: SYMBOLS },
  tokens: () => TOKENS,
  describe: (token) => `an ${token}`,
};

const triples = gridScopes(({ rows, columns }) =>
  [...rows, ...columns].flatMap((cells) =>
    cells.slice(2).map((_, first) => ({ cells: cells.slice(first, first + 3) })),
  ),
);

const noTriples = defineRule({
  id: "no-three",
  text: "Three equal symbols never follow one another in a row or column.",
  techniques: [twoInLine(symbol), sandwich(symbol)],
  scopes: triples,
  says: ({ cells }, { grid }) =>
    `the three cells from ${grid.name(cells[0])} to ${grid.name(cells[2])} cannot be alike`,
  check: (board, { cells }) =>
    cells.some((cell) => board.tokens(symbol)[cell] !== board.tokens(symbol)[cells[0]])
      ? undefined
      : "three equal symbols are in line",
  encode(model, { cells }) {
    const choices = allChoices(model, symbol);
    for (const index of [1, 0])
      model.clause(choices[cells[0]][index], choices[cells[1]][index], choices[cells[2]][index]);
  },
});

const balanced = evenLines(symbol, "Every row and every column holds as many Os as Xs.", () => "as many Os as Xs", [
  shareComplete(symbol),
]);

const linesDiffer = defineRule({
  id: "lines-differ",
  text: "All rows must differ from one another, and so must all columns.",
  scopes: (puzzle) => [
    { cells: [], noun: "rows", lines: rowsOf(puzzle) },
    { cells: [], noun: "columns", lines: columnsOf(puzzle) },
  ],
  says: ({ noun }) => `no two ${noun} may be the same`,
  check(board, { lines }) {
    const texts = lines.map(({ cells }) => pick(board.tokens(symbol), cells).join(""));
    return lines.flatMap((line, index) => {
      const twin = lines[texts.indexOf(texts[index])];
      return twin === line
        ? []
        : { message: `${twin.name} and ${line.name} are the same`, cells: [...twin.cells, ...line.cells] };
    });
  },
  encode: (model, { lines }) =>
    model.add(new DistinctLines(lines.map(({ cells }) => holding(model, symbol, cells, 1)))),
});

/** How many lines of a short length keep the rules. */
const DIFFERENT_LINES: Readonly<Record<number, number>> = { 4: 6, 6: 14, 8: 34, 10: 84 };

function tooFewLines({ grid: { width, height } }: { readonly grid: Grid }): string | undefined {
  const short = Math.min(width, height);
  const isTooLong = Math.max(width, height) > (DIFFERENT_LINES[short] ?? Infinity);
  return isTooLong ? `there are only ${DIFFERENT_LINES[short]} different lines of ${short} cells` : undefined;
}

const recipe: Recipe = {
  symmetric: true,
  sparesAreIndependent: true,
  refuses: (order) => tooFewLines(order) ?? sidesFrom(4, 30, { step: 2 })(order),
  draft(workshop) {
    const solved = workshop.complete(workshop.puzzle());
    const keeps = shareOfCells(workshop, keptShare(workshop, 0.28), 0.45);
    return solved && reveal(solved, [givensOf(givens, symbol)], keeps);
  },
};

export const ticTacLogic = defineGenre({
  id: "tic-tac-logic",
  name: "Tic-Tac-Logic",
  aliases: ["binairo", "takuzu"],
  task: "Write an O or an X in every cell.",
  clues: [givens],
  answer: written(symbol),
  rules: [keepsGivens(symbol, [givens], "Some are given."), noTriples, balanced, linesDiffer],
  lemmas: [ruledOutBy("enough-lines", tooFewLines)],
  techniques: [
    noTwins(symbol, [linesDiffer, balanced]),
    spokenFor(symbol, [noTriples, balanced]),
    fewCompletions(symbol, [noTriples, balanced, linesDiffer]),
  ],
  keys: [contents("its symbols, O or X, in order.", /^[OX]+$/)],
  recipe,
  example: `
    grid:
    . . . O . .
    X O . . . .
    X . X . . .
    O . . . O .
    . . X X . .
    . . . . . X
    key-rows: 1 4
    answer: OXXOXO, OXOXOX
    solution:
    O X X O X O
    X O O X O X
    X O X O X O
    O X O X O X
    X O X X O O
    O X O O X X
  `,
});
