import { shade, written } from "../../puzzle/answers.js";
import { MARKED } from "../../puzzle/board.js";
import { emptyCells, inCells, outside } from "../../puzzle/clue-layer.js";
import { defineGenre } from "../../puzzle/genre.js";
import { shadingKeys, symbols } from "../../puzzle/key-styles.js";
import { figures, NOTHING, number } from "../../puzzle/kinds.js";
import type { Model } from "../../puzzle/model.js";
import { cellsOfSite } from "../../puzzle/place.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import type { Draft, Workshop } from "../../puzzle/recipe.js";
import { defineRule } from "../../puzzle/rule.js";
import { boardOf, isEvenlySpread } from "../../recipes/growth.js";
import { needsSides } from "../../recipes/judging.js";
import { type Revelation, reveal } from "../../recipes/reveal.js";
import { windingPath } from "../../recipes/winding-path.js";
import { cellsWith, countOn, pick } from "../../rules/cell-set.js";
import { connected } from "../../rules/connected.js";
import { counts } from "../../rules/counts.js";
import { cluesGive } from "../../rules/givens.js";
import { type Bounds, neighbourCounts, neighboursIn, postNeighbourCount } from "../../rules/neighbour-counts.js";
import { FALSE, type Lit, not, TRUE } from "../../sat/literal.js";

const END = "o";

const parts = inCells(figures({ [END]: "path-end", "+": "path-body" }));
const totals = outside(["top", "left"], number());
const body = cellsWith(shade, "snake cells");

function givenEnds(puzzle: Puzzle): number {
  return puzzle.once(givenEnds, () => puzzle.clues(parts).filter(({ value }) => value === END).length);
}

function bounds(cell: number, puzzle: Puzzle): Bounds {
  const part = puzzle.values(parts)[cell];
  if (part === END) return [1, 1];
  return part !== undefined || givenEnds(puzzle) >= 2 ? [2, 2] : [1, 2];
}

const oneWide = neighbourCounts(body, {
  id: "path",
  text: "Each end of the snake shares an edge with exactly one other snake cell, and every other cell of it with exactly two.",
  bounds,
  says(cell, puzzle) {
    const [least, most] = bounds(cell, puzzle);
    const name = puzzle.grid.name(cell);
    if (most === 1) return `the end at ${name} has exactly one snake cell beside it`;
    return `if the snake passes ${name}, ${least === 2 ? "exactly" : "one or"} two of its neighbours are snake cells`;
  },
});

const noTouch = defineRule({
  id: "no-touch",
  text: "The snake never touches itself, not even at a corner, except for the two cells on either side of a bend.",
  scopes: ({ grid }: Puzzle) => grid.blocks.map((cells) => ({ cells })),
  says: ({ cells }, { grid }) => `the snake cannot touch itself in the 2x2 block at ${grid.name(cells[0])}`,
  check(board, { cells }) {
    const [falling, rising] = [countOn(board, body, [cells[0], cells[3]]), countOn(board, body, [cells[1], cells[2]])];
    return falling !== 1 && rising !== 1 && falling + rising > 0 ? "the snake touches itself" : undefined;
  },
  encode(model, { cells }) {
    const [a, b, c, d] = pick(body.lits(model), cells);
    model.clause(not(a), not(d), b, c);
    model.clause(not(b), not(c), a, d);
    model.clause(not(a), not(b), not(c), not(d));
  },
});

/** That a cell of the snake is one of its ends. */
function isEnd(model: Model, cell: number): Lit {
  const [least, most] = bounds(cell, model.puzzle);
  if (least === most) return most === 1 ? TRUE : FALSE;
  const lits = body.lits(model);
  const end = model.fresh();
  model.clause(not(end), lits[cell]);
  postNeighbourCount(model, lits, cell, [0, 1], end);
  postNeighbourCount(model, lits, cell, [2, 4], model.and(lits[cell], not(end)));
  return end;
}

const inOnePiece = connected(body);

const oneSnake = defineRule({
  ...inOnePiece,
  id: "one-snake",
  text: "There is only one snake, and it has two ends.",
  says: () => "the snake is one piece with two ends",
  check(board, scope) {
    const ends = board.grid.cells.filter((cell) => body.on(board)[cell] && neighboursIn(board, body, cell) === 1);
    const apart = [inOnePiece.check(board, scope) ?? []].flat();
    return apart.length > 0 || ends.length === 2
      ? apart
      : { message: `the snake has ${ends.length} ends`, cells: ends };
  },
  encode(model, scope) {
    inOnePiece.encode(model, scope);
    model.count(
      model.grid.cells.map((cell) => isEnd(model, cell)),
      2,
    );
  },
});

function draft(workshop: Workshop): Draft | undefined {
  const { grid, random, level } = workshop;
  const path = windingPath(workshop, Math.round(grid.size * (0.38 + 0.06 * random.next()) + 1));
  if (path === undefined) return undefined;
  const solved = boardOf(
    workshop,
    grid.cells.map((cell) => path.includes(cell)),
  );
  const ends: Revelation = {
    layer: parts,
    token: (_, cell) => (cell === path[0] || cell === path.at(-1) ? END : undefined),
    always: true,
  };
  const numbers = totals.map(
    (layer): Revelation => ({
      layer,
      token: (_, site) => String(countOn(solved, body, cellsOfSite(grid, layer, site))),
    }),
  );
  const inner = new Set(path.slice(1, -1));
  const hints: Revelation[] = [
    { layer: parts, token: (_, cell) => (inner.has(cell) ? "+" : undefined), rank: () => 1 },
    {
      layer: emptyCells,
      token: (_, cell) => (body.on(solved)[cell] || random.chance(0.8) ? undefined : "x"),
      rank: () => 2,
    },
  ];
  // Numbers alone seldom make a gentle puzzle, or a large one unique.
  const isGentle = level === "easy" || level === "medium" || grid.size > 150;
  const lines = grid.width + grid.height;
  const least = isGentle ? lines : Math.floor(lines * (0.75 + 0.5 * random.next()));
  return reveal(solved, [ends, ...numbers, ...(isGentle ? hints : [])], [least, lines + grid.size / 8]);
}

export const snake = defineGenre({
  id: "snake",
  name: "Snake (Ends)",
  task: "Shade some cells to make a snake: a path, one cell wide, that steps from cell to cell through shared edges.",
  clues: [parts, emptyCells, ...totals],
  answer: written(shade),
  rules: [
    cluesGive(
      shade,
      [parts, emptyCells],
      "Some cells may be given: as an end of the snake, as a part of it that is no end, or, with a cross, as empty.",
      ({ layer }) => (layer === parts ? MARKED : NOTHING),
    ),
    counts({
      id: "line-count",
      text: "A number outside the grid counts the snake cells in its row or column.",
      clues: totals,
      counted: body,
    }),
    oneWide,
    noTouch,
    oneSnake,
  ],
  keys: shadingKeys(symbols("O for each cell of the snake and X for each other cell.", "O")),
  readings: ["A snake has at least two cells."],
  recipe: {
    draft,
    sparesAreIndependent: true,
    refuses: needsSides(3),
    accepts: (solved) => isEvenlySpread(solved.grid, body.on(solved), 5),
  },
  example: `
    top: 2 1 4 2 3 3
    left: 1 1 . . . 6
    grid:
    . . o . . .
    . . . . . .
    . . . . . .
    . . . . . .
    o . . . . .
    . . . . . .
    key-rows: 1 5
    answer: XXOXXX, OXXXXO
    solution:
    . . # . . .
    . . # . . .
    . . # # # .
    . . . . # #
    # . . . . #
    # # # # # #
  `,
});
