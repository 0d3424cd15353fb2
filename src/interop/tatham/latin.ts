import { cellsIn, gap, joinSides, siteTotal, splitSides, tokensIn } from "../../codecs/fields.js";
import { BACKWARD, BOTH_WAYS, FORWARD } from "../../puzzle/directed-edges.js";
import { type Grid, OFF, ORTHOGONAL, SIDES } from "../../puzzle/grid.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { PuzzleError } from "../../puzzle/puzzle-error.js";
import { regionsIn } from "../../puzzle/shapes.js";
import { readBlocks, writeBlocks } from "./blocks.js";
import { cagesOf, flawedCage } from "./cages.js";
import { type Game, squares } from "./game.js";
import { exactly, letterValue, readNumbers, upTo, writeNumbers } from "./runs.js";

export const towers: Game = {
  name: "Towers",
  genre: "skyscrapers",
  form: /^\d*\/[\d/]*(?:,[\da-z_]*)?$/,
  ...squares(3, 9),
  read(description, grid) {
    const [outside, givens] = description.split(",");
    const clues = exactly(outside.split("/"), siteTotal(grid, SIDES), "outside clues");
    return {
      ...splitSides(
        grid,
        SIDES,
        clues.map((clue) => (Number(clue) === 0 ? NOTHING : clue)),
      ),
      grid: givens ? readNumbers(givens, grid.size) : gap(grid.size),
    };
  },
  write(puzzle) {
    const outside = upTo(puzzle.grid.width, joinSides(puzzle, SIDES)).join("/");
    const givens = writeNumbers(upTo(puzzle.grid.width, cellsIn(puzzle)));
    return /\d/.test(givens) ? `${outside},${givens}` : outside;
  },
};

/** Keen's letters for the operations, and our signs in the same order. */
const [OPERATIONS, OPERATORS] = ["asmd", "+-*/"];

export const keen: Game = {
  name: "Keen",
  genre: "tomtom",
  form: /^([a-z_]\d*)+,([asmd]\d+)+$/,
  // With multiplication only, every clue of the description says so itself.
  flags: /^(d[a-z])?m?$/,
  ...squares(3, 9),
  refuses: (puzzle) =>
    flawedCage(puzzle, ({ cells, total }) => {
      if (cells.length > 1 && /\d$/.test(total)) return "no operation";
      return cells.length > 2 && /[-/]$/.test(total) ? "more than two cells to subtract or divide" : undefined;
    }),
  plain(puzzle) {
    const lone = cagesOf(puzzle).flatMap(({ cells }) => (cells.length === 1 ? cells : []));
    const totals = cellsIn(puzzle, "totals");
    return puzzle.withFields({
      totals: totals.map((total, cell) => (lone.includes(cell) ? total.replace(/(?<=\d)\D$/, "") : total)),
    });
  },
  read(description, grid) {
    const [blocks, clues] = description.split(",");
    const cages = readBlocks(blocks, grid, "y");
    const groups = regionsIn(grid, cages);
    const totals = gap(grid.size);
    for (const [at, clue] of exactly(clues.match(/\D\d+/g) ?? [], groups.length, "totals").entries())
      totals[groups[at][0]] = clue.slice(1) + (groups[at].length > 1 ? OPERATORS[OPERATIONS.indexOf(clue[0])] : "");
    return { cages, totals };
  },
  write(puzzle) {
    const blocks = writeBlocks(puzzle.grid, cellsIn(puzzle, "cages"), "y").replace(
      /(.)\1{2,}/g,
      (run) => run[0] + run.length,
    );
    const clues = cagesOf(puzzle).map(
      ({ total }) => (OPERATIONS[OPERATORS.indexOf(total.slice(-1))] ?? "a") + Number.parseInt(total, 10),
    );
    return `${blocks},${clues.join("")}`;
  },
};

/** The letters for the neighbours that a cell is greater than, in the order of `ORTHOGONAL`. */
const SIDE_LETTERS = "URDL";

/** The edge on a side of a cell, and its token if that cell is the greater one. */
function signTowards(grid: Grid, cell: number, letter: string): { edge: number; token: string } {
  const other = grid.step(cell, ORTHOGONAL[SIDE_LETTERS.indexOf(letter)]);
  return { edge: grid.edgeBetween(cell, other), token: cell < other ? FORWARD : BACKWARD };
}

export const unequal: Game = {
  name: "Unequal",
  genre: "futoshiki",
  form: /^([a-z]*\d+[URDL]*,)+([a-z]*\d+[URDL]*)?$/,
  flags: /^a?(d[a-z])?$/,
  otherRules: (flags) => (flags.startsWith("a") ? 'in its Adjacent mode (the "a")' : undefined),
  ...squares(3, 32),
  refuses: (puzzle) => (tokensIn(puzzle, "greater").includes(BOTH_WAYS) ? "two opposite signs on one edge" : undefined),
  read(description, grid) {
    const cells = readNumbers(description.replace(/[URDL]/g, ""), grid.size);
    const greater = gap(grid.edges.length);
    let cell = 0;
    for (const [part] of description.matchAll(/[a-z]|\d+[URDL]*/g)) {
      for (const letter of part.match(/[URDL]/g) ?? []) {
        const { edge, token } = signTowards(grid, cell, letter);
        if (edge === OFF) throw new PuzzleError(`in the game ID, a sign at ${grid.name(cell)} points off the grid`);
        greater[edge] = [NOTHING, token].includes(greater[edge]) ? token : BOTH_WAYS;
      }
      cell += /\d/.test(part) ? 1 : letterValue(part);
    }
    return { grid: cells, greater };
  },
  write(puzzle) {
    const { grid } = puzzle;
    const signs = tokensIn(puzzle, "greater");
    const lettersAt = (cell: number): string[] =>
      [...SIDE_LETTERS].filter((letter) => {
        const { edge, token } = signTowards(grid, cell, letter);
        return signs[edge] === token;
      });
    return upTo(grid.width, cellsIn(puzzle))
      .map((number = "0", cell) => `${number}${lettersAt(cell).join("")},`)
      .join("");
  },
};
