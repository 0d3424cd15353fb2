import { blockedCells, boldEdges, inCells } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { contents } from "../../puzzle/key-styles.js";
import { capitals, letter, NOTHING } from "../../puzzle/kinds.js";
import { defineRule } from "../../puzzle/rule.js";
import { letteredPentominoes } from "../../recipes/pentomino-tiling.js";
import { cluesGive } from "../../rules/givens.js";
import { inPentominoes, PENTOMINO_LETTERS, pieceBorder, pieceLetter } from "../../rules/pentominoes.js";
import { boldBorders, bordersBetween, edgeScopes, postPartedIfDifferent } from "../../rules/regions.js";

const letters = inCells(letter({ alphabet: PENTOMINO_LETTERS.join("") }));

const equalShapesApart = defineRule({
  id: "equal-shapes-apart",
  text: "Two pentominoes of the same shape may not share an edge, however they are turned or mirrored.",
  scopes: edgeScopes,
  says: ({ cells }, { grid }) =>
    `${grid.name(cells[0])} and ${grid.name(cells[1])} share a pentomino exactly if their letters are equal`,
  check(board, { cells, edge }) {
    const [first, second] = cells.map((cell) => board.tokens(pieceLetter)[cell]);
    const touch = board.marked(pieceBorder)[edge] && first === second && first !== NOTHING;
    return touch ? `two pentominoes of the shape ${first} share an edge` : undefined;
  },
  encode: (model, { cells, edge }) => postPartedIfDifferent(model, pieceLetter, cells, model.marked(pieceBorder)[edge]),
});

export const pentominous = defineGenre({
  id: "pentominous",
  name: "Pentominous",
  task: "Divide the grid along its lines into pentominoes.",
  clues: [letters, blockedCells, boldEdges],
  answer: {
    layers: [pieceLetter, pieceBorder],
    write: (board) => board.tokens(pieceLetter),
    read(tokens, { grid }) {
      const clean = tokens.map(capitals);
      return { [pieceLetter.name]: clean, [pieceBorder.name]: bordersBetween(grid, clean) };
    },
  },
  rules: [
    cluesGive(
      pieceLetter,
      [letters, blockedCells],
      "A letter in the grid names the shape of its pentomino, which may hold any number of letters. Blocked cells belong to none.",
      ({ layer, value }) => (layer === letters ? value : NOTHING),
    ),
    inPentominoes,
    equalShapesApart,
    boldBorders(pieceBorder, (cells, puzzle) => cells.some((cell) => !puzzle.values(blockedCells)[cell])),
  ],
  keys: [contents("the letter of each cell's pentomino, or X for a blocked cell.", /^[FILNPTUVWXYZ]+$/)],
  look: { lines: "dashed", aids: ["pentomino-chart"] },
  recipe: letteredPentominoes(letters),
  example: `
    grid:
    . . . N .
    . . . . .
    . . P . .
    P . . . .
    . . . . .
    key-rows: 1 3
    key-columns: 3
    answer: VVVNN, VPPYY, VNPPL
    solution:
    V V V N N
    V N N N Y
    V P P Y Y
    P P P L Y
    L L L L Y
    
  `,
});
