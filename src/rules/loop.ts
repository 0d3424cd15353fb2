import { SingleLoop } from "../propagators/single-loop.js";
import { line } from "../puzzle/answers.js";
import { type Answer, MARKED, type MarkLayer } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { type Direction, type Grid, range } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Model } from "../puzzle/model.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { defineLemma, defineRule, type Rule, wholeGrid } from "../puzzle/rule.js";
import { groupsOf, strays } from "../puzzle/shapes.js";
import { FALSE, type Lit, not } from "../sat/literal.js";
import { type CellSet, pick } from "./cell-set.js";
import { givenMarks } from "./givens.js";

/** By sides as bits, in the order north, south, east, west. */
const SIDE_NAMES = range(16).map((bits) => [..."nsew"].filter((_, side) => (bits >> side) & 1).join(""));

/** A loop cell is written as the sides that it joins. With `objects`, a cell off the loop may be `#`. */
export function loopAnswer(objects?: MarkLayer): Answer {
  return {
    layers: objects === undefined ? [line] : [objects, line],
    mismatch: "it does not agree with the lines of the cells beside it",
    write(board) {
      const { grid } = board;
      const drawn = board.tokens(line);
      const sides = new Uint8Array(grid.size);
      for (let edge = 0; edge < drawn.length; edge++) {
        if (drawn[edge] !== MARKED) continue;
        sides[grid.edges[edge][0]] |= isAcross(grid, edge) ? 4 : 2;
        sides[grid.edges[edge][1]] |= isAcross(grid, edge) ? 8 : 1;
      }
      const others = objects && board.tokens(objects);
      return grid.cells.map((cell) => SIDE_NAMES[sides[cell]] || (others?.[cell] ?? NOTHING));
    },
    read(tokens, { grid }) {
      const joins = (cell: number, side: Direction): boolean => tokens[cell].toLowerCase().includes(side);
      const drawn = grid.edges.map(([first, second], edge) =>
        isAcross(grid, edge) ? joins(first, "e") || joins(second, "w") : joins(first, "s") || joins(second, "n"),
      );
      const marks = { [line.name]: drawn.map((yes) => (yes ? MARKED : NOTHING)) };
      if (objects !== undefined) marks[objects.name] = tokens.map((token) => (token === MARKED ? MARKED : NOTHING));
      return marks;
    },
  };
}

function isAcross(grid: Grid, edge: number): boolean {
  return edge < (grid.width - 1) * grid.height;
}

export function loopAvoids(layers: readonly ClueLayer[], text: string): Rule {
  return givenMarks("loop-avoids", text, (puzzle) =>
    puzzle
      .clues(layers)
      .flatMap(({ cells, layer, site }) =>
        puzzle.grid.edgesAt[site].map((at) => ({ cells, layer, site, mark: line, at, token: NOTHING })),
      ),
  );
}

/** Two of up to four `edges` are drawn if `on` holds, and otherwise none. */
export function postTwoOrNone(model: Model, on: Lit, edges: readonly Lit[]): void {
  const edgeAt = (i: number): Lit => (i % 4 < edges.length ? edges[i % 4] : FALSE);
  for (let i = 0; i < 4; i++) {
    const a = edgeAt(i + 1);
    const b = edgeAt(i + 2);
    const c = edgeAt(i + 3);
    model.clause(on, not(edgeAt(i)));
    model.clause(not(on), a, b, c);
    model.clause(not(a), not(b), not(c));
  }
}

/** The loop passes the cells of the set and no others. Cells with `avoided` clues are left to `loopAvoids`. */
export function loopPasses(set: CellSet, avoided: readonly ClueLayer[], text: string): Rule {
  return defineRule({
    id: "loop-passes",
    text,
    scopes: (puzzle: Puzzle) =>
      puzzle.grid.cells
        .filter((cell) => avoided.every((layer) => puzzle.values(layer)[cell] === undefined))
        .map((cell) => ({ cells: [cell] })),
    says: ({ cells }, { grid }) =>
      `the loop enters and leaves ${grid.name(cells[0])} once, or not at all if it is not among the ${set.noun}`,
    check(board, { cells: [cell] }) {
      const lines = pick(board.marked(line), board.grid.edgesAt[cell]).filter(Boolean).length;
      if (!set.on(board)[cell]) return lines === 0 ? undefined : "the loop may not enter this cell";
      return ["the loop misses this cell", "the line ends here", undefined, "the line branches here"][
        Math.min(lines, 3)
      ];
    },
    encode: (model, { cells }) =>
      postTwoOrNone(model, set.lits(model)[cells[0]], pick(model.marked(line), model.grid.edgesAt[cells[0]])),
  });
}

/** Goes with `loopPasses` on the same set. */
export function oneLoop(set: CellSet): Rule {
  return defineRule({
    id: "one-loop",
    text: "There is just one loop; it runs from cell centre to cell centre, across or down, and never crosses or branches.",
    scopes: wholeGrid,
    says: () => "there is only one loop, so it cannot close early",
    check(board) {
      const { grid } = board;
      const drawn = board.marked(line);
      const pieces = groupsOf(
        grid.neighbours,
        (cell) => grid.edgesAt[cell].some((edge) => drawn[edge]),
        (from, to) => drawn[grid.edgeBetween(from, to)],
      );
      if (pieces.length === 0) return "there is no loop";
      return strays(pieces).map((cells) => ({ message: "this line is apart from the rest", cells }));
    },
    encode(model) {
      model.atLeastOne(model.marked(line));
      model.add(new SingleLoop(model.grid, model.marked(line), set.lits(model)));
    },
  });
}

/** Each point between four cells is inside the loop or outside it, and the loop runs exactly between the two sorts. */
export const insideAndOutside = defineLemma({
  id: "inside-outside",
  forHardPuzzles: true,
  scopes: wholeGrid,
  says: () => "a closed loop crosses any cut through the grid an even number of times",
  encode(model) {
    const { grid } = model;
    const drawn = model.marked(line);
    const inside = grid.cells.map((cell) => (grid.x(cell) > 0 && grid.y(cell) > 0 ? model.fresh() : FALSE));
    const atTopLeftOf = (x: number, y: number): Lit =>
      x < grid.width && y < grid.height ? inside[grid.at(x, y)] : FALSE;
    grid.edges.forEach(([, second], edge) => {
      const x = grid.x(second);
      const y = grid.y(second);
      const a = inside[second];
      const b = isAcross(grid, edge) ? atTopLeftOf(x, y + 1) : atTopLeftOf(x + 1, y);
      model.clause(not(drawn[edge]), a, b);
      model.clause(not(drawn[edge]), not(a), not(b));
      model.clause(drawn[edge], not(a), b);
      model.clause(drawn[edge], a, not(b));
    });
  },
});
