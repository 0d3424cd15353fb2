import { written } from "../../../puzzle/answers.js";
import { asideOn } from "../../../puzzle/asides.js";
import type { MarkLayer } from "../../../puzzle/board.js";
import { emptyCells, inCells, outside } from "../../../puzzle/clue-layer.js";
import { defineGenre, type Malformation } from "../../../puzzle/genre.js";
import type { KeyStyle } from "../../../puzzle/key.js";
import { figures, NOTHING, number } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { defineRule, type Rule } from "../../../puzzle/rule.js";
import type { CellSet } from "../../../rules/cell-set.js";
import { allChoices, holding, keepsGivens } from "../../../rules/fillings.js";
import { cluesGive } from "../../../rules/givens.js";
import { sidesAgree } from "../../../rules/miscounts.js";
import { outlinedRegions, regionHoles, regionLabels } from "../../../rules/outlined-regions.js";
import { edgeScopes } from "../../../rules/scopes.js";
import { lineTallies } from "../../../rules/tallies.js";
import { not } from "../../../sat/literal.js";
import { withMarks } from "../../../techniques/set-view.js";
import { minus, plus } from "./looks.js";
import { countedLines, signsFitLine } from "./pole-lines.js";
import { puzzlink } from "./puzzlink.js";
import { magnetBoard } from "./recipe.js";
import { blanksInTwos, countBlanks, oddRun } from "./techniques/blanks.js";
import type { Magnetism } from "./techniques/line.js";
import { likePolesRepel, mirroredNotes, otherHalf, pairSettled } from "./techniques/pairs.js";
import { everyOtherCell, everyPairNeeded, fewLayouts, signsSpokenFor, surplusCrosses } from "./techniques/signs.js";

const SIGNS = { "+": plus, "-": minus } as const;
const TOKENS = [NOTHING, "+", "-"];
const OPPOSITE = [0, 2, 1];

const givenPoles = inCells(figures(SIGNS));
const plusTotals = outside(["top", "left"], number(), { suffix: "-plus", heading: plus });
const minusTotals = outside(["top", "left"], number(), { suffix: "-minus", heading: minus });
const pole: MarkLayer = {
  name: "pole",
  place: "cell",
  look: { kind: "figure", figures: SIGNS },
  tokens: () => TOKENS,
  describe: (token) => (token === NOTHING ? "blank" : token === "+" ? "a plus" : "a minus"),
};

const magnetOrBlank = defineRule({
  id: "magnet",
  text: "Each outlined pair of cells is either a magnet, with a + in one half and a - in the other, or wholly blank.",
  techniques: [mirroredNotes(pole), otherHalf(pole)],
  scopes: (puzzle) => outlinedRegions(puzzle).map((cells) => ({ cells })),
  says: ({ cells }, { grid }) => `${grid.name(cells[0])} and ${grid.name(cells[1])} are opposite poles or both blank`,
  check: (board, { cells }) =>
    ["..", "+-", "-+"].includes(cells.map((cell) => board.tokens(pole)[cell]).join(""))
      ? undefined
      : "this pair is neither a magnet nor blank",
  encode(model, { cells }) {
    const choices = allChoices(model, pole);
    OPPOSITE.forEach((other, own) => {
      model.clause(not(choices[cells[0]][own]), choices[cells[1]][other]);
      model.clause(choices[cells[0]][own], not(choices[cells[1]][other]));
    });
  },
});

const polesRepel = defineRule({
  id: "equal-poles",
  text: "Two equal signs never share an edge.",
  techniques: [likePolesRepel(pole)],
  scopes: edgeScopes,
  says: ({ cells }, { grid }) => `${grid.name(cells[0])} and ${grid.name(cells[1])} cannot hold the same sign`,
  check: (board, { cells: [a, b] }) =>
    board.marked(pole)[a] && board.tokens(pole)[a] === board.tokens(pole)[b] ? "equal signs share an edge" : undefined,
  encode(model, { cells }) {
    const choices = allChoices(model, pole);
    for (let sign = 1; sign <= 2; sign++) model.clause(not(choices[cells[0]][sign]), not(choices[cells[1]][sign]));
  },
});

function signCount(sign: keyof typeof SIGNS, clues: typeof plusTotals, text: string): Rule {
  const counted: CellSet = {
    noun: `${SIGNS[sign]} signs`,
    on: (board) => board.once(counted, () => board.tokens(pole).map((token) => token === sign)),
    lits: (model) => model.once(counted, () => holding(model, pole, model.grid.cells, TOKENS.indexOf(sign))),
  };
  withMarks(counted, { layer: pole, has: (token) => token === sign });
  return lineTallies(`${SIGNS[sign]} sign`, { id: `${SIGNS[sign]}-count`, text, clues, counted });
}

const signCounts = [
  signCount("+", plusTotals, "An outside number in line with the + counts the plus signs in its row or column."),
  signCount("-", minusTotals, "A number in line with the - counts the minus signs in the same way."),
];

const magnetism: Magnetism = {
  pole,
  needs: [magnetOrBlank, polesRepel, ...signCounts],
  lines: (puzzle) => countedLines(puzzle, plusTotals, minusTotals),
};
const LINE_TECHNIQUES = [
  countBlanks,
  oddRun,
  everyPairNeeded,
  signsSpokenFor,
  blanksInTwos,
  surplusCrosses,
  everyOtherCell,
  fewLayouts,
];

const polesAtDots: KeyStyle = {
  id: "dots",
  instruction:
    "For each dot from left to right, whatever its row, enter P for a plus, N for a minus and X for a blank cell.",
  marks: "dots",
  form: /^([PNX]+|[-+−–X]+)$/,
  read: (board, { dots }) => dots.map((cell) => "XPN"[TOKENS.indexOf(board.tokens(pole)[cell])]).join(""),
  accepts: (typed, key) => !/[PN]/.test(typed) && typed.replaceAll("+", "P").replace(/[-−–]/g, "N") === key,
  takesDot: ({ puzzle }, cell) =>
    puzzle.values(regionHoles)[cell] === undefined && (puzzle.fields.grid?.[cell] ?? NOTHING) === NOTHING,
};

function misshapenRegion(puzzle: Puzzle): Malformation | undefined {
  const region = outlinedRegions(puzzle).find((cells) => cells.length !== 2);
  if (region === undefined) return undefined;
  const message = `the region at ${puzzle.grid.name(region[0])} must be two cells that share an edge`;
  return { field: regionLabels.field, message: `${message}. Write # for a cell that takes no part.` };
}

export const magnets = defineGenre({
  id: "magnets",
  name: "Magnets",
  task: "Write + and - signs in some cells.",
  clues: [regionLabels, regionHoles, givenPoles, emptyCells, ...minusTotals, ...plusTotals],
  answer: written(pole),
  rules: [
    keepsGivens(pole, [givenPoles, emptyCells], "Some signs may be given, and a cell with a cross stays blank."),
    cluesGive(pole, [regionHoles], "Blocked cells take no part."),
    magnetOrBlank,
    polesRepel,
    ...signCounts,
  ],
  lemmas: [signsFitLine(pole, plusTotals, minusTotals), sidesAgree([...plusTotals, ...minusTotals])],
  techniques: [
    ...pairSettled(magnetism, [magnetOrBlank, polesRepel]),
    ...LINE_TECHNIQUES.map((make) => make(magnetism)),
  ],
  asides: [asideOn(emptyCells, ", and a cell with a cross stays blank")],
  keys: [polesAtDots],
  size: [8, 8],
  validate: misshapenRegion,
  recipe: magnetBoard(pole, { "+": plusTotals, "-": minusTotals }),
  puzzlink,
  example: `
    top-minus: 2 1 2 0
    left-minus: 2 1 1 1
    top-plus: 1 2 0 2
    left-plus: 2 1 1 1
    regions:
    1 2 3 3
    1 2 4 5
    6 6 4 5
    7 7 8 8
    key-dots: r2c1 r4c2 r4c3 r4c4
    answer: PXNP
    solution:
    - + - +
    + - . .
    - + . .
    . . - +
  `,
});
