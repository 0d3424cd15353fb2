import { border } from "../puzzle/answers.js";
import type { MarkLayer } from "../puzzle/board.js";
import { blockedCells } from "../puzzle/clue-layer.js";
import { type Grid, OFF, range } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Model } from "../puzzle/model.js";
import { defineRule } from "../puzzle/rule.js";
import { type Lit, not } from "../sat/literal.js";
import { choicesByCell, knownChoices, regionsOf } from "./regions.js";

type Shape = readonly (readonly [number, number])[];

const PICTURES: Readonly<Record<string, string>> = {
  F: ".##/##./.#.",
  I: "#####",
  L: "####/#...",
  N: "###./..##",
  P: "###/##.",
  T: "###/.#./.#.",
  U: "#.#/###",
  V: "#../#../###",
  W: "#../##./.##",
  X: ".#./###/.#.",
  Y: "####/.#..",
  Z: "##./.#./.##",
};

export const PENTOMINO_LETTERS = Object.keys(PICTURES);

/** In reading order, as steps from the first cell. */
function normalised(shape: Shape): Shape {
  const sorted = [...shape].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  return sorted.map(([x, y]) => [x - sorted[0][0], y - sorted[0][1]]);
}

function orientations(picture: string): Shape[] {
  let shape: Shape = picture
    .split("/")
    .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [[x, y] as const] : [])));
  const distinct = new Map<string, Shape>();
  for (let turn = 0; turn < 8; turn++) {
    shape = normalised(shape.map(([x, y]) => (turn === 4 ? [-x, y] : [-y, x])));
    distinct.set(shape.join(" "), shape);
  }
  return [...distinct.values()];
}

const SHAPES = PENTOMINO_LETTERS.flatMap((letter, index) =>
  orientations(PICTURES[letter]).map((steps) => ({ index, steps })),
);

export interface Placement {
  /** The index of its letter. */
  readonly index: number;
  readonly cells: readonly number[];
}

/** Every pentomino in the grid whose first cell in reading order is `first`. */
export function placementsFrom(grid: Grid, first: number): Placement[] {
  return SHAPES.map(({ index, steps }) => ({
    index,
    cells: steps.map((step) => grid.at(grid.x(first) + step[0], grid.y(first) + step[1])),
  })).filter(({ cells }) => !cells.includes(OFF));
}

export const pieceLetter: MarkLayer = {
  name: "letter",
  place: "cell",
  look: { kind: "letter" },
  tokens: (puzzle) => (puzzle.clues(blockedCells).length > 0 ? [NOTHING, ...PENTOMINO_LETTERS] : PENTOMINO_LETTERS),
  describe: (token) => (token === NOTHING ? "in no pentomino" : `in the pentomino ${token}`),
};

export const pieceBorder: MarkLayer = { ...border, derived: true };

/** One variable for each placement that the clues allow. They are made a row at a time, so that building can pause. */
class Placements {
  private readonly covering: Lit[][];
  private readonly rowKeys: readonly object[];
  /** Where the letters start among the layer's tokens. */
  readonly offset: number;

  constructor(private readonly model: Model) {
    this.covering = range(model.grid.size * PENTOMINO_LETTERS.length).map(() => []);
    this.rowKeys = model.grid.rows.map(() => ({}));
    this.offset = pieceLetter.tokens(model.puzzle).length - PENTOMINO_LETTERS.length;
  }

  /** For each letter, the placements that cover a cell. */
  over(cell: number): Lit[][] {
    const row = this.model.grid.y(cell);
    for (let y = Math.max(0, row - 4); y <= row; y++) this.model.once(this.rowKeys[y], () => this.define(y));
    return this.covering.slice(cell * PENTOMINO_LETTERS.length, (cell + 1) * PENTOMINO_LETTERS.length);
  }

  private define(row: number): true {
    const { model, offset } = this;
    const { grid } = model;
    const letters = choicesByCell(model, pieceLetter);
    const known = knownChoices(model, pieceLetter);
    const borders = model.marked(pieceBorder);
    for (const { index, cells } of grid.rows[row].flatMap((first) => placementsFrom(grid, first))) {
      if (cells.some((cell) => known[cell] >= 0 && known[cell] !== offset + index)) continue;
      const placed = model.fresh();
      for (const cell of cells) {
        this.covering[cell * PENTOMINO_LETTERS.length + index].push(placed);
        model.clause(not(placed), letters[cell][offset + index]);
        grid.neighbours[cell].forEach((other, side) => {
          const parted = borders[grid.edgesAt[cell][side]];
          if (!cells.includes(other)) model.clause(not(placed), parted);
          else if (other > cell) model.clause(not(placed), not(parted));
        });
      }
    }
    return true;
  }
}

export const inPentominoes = defineRule({
  id: "pentominoes",
  text:
    "A pentomino is five cells joined through shared edges. There are twelve shapes, each named by a letter; " +
    "they may be turned, mirrored, used many times or not at all.",
  scopes: (puzzle) =>
    puzzle.grid.cells.filter((cell) => !puzzle.values(blockedCells)[cell]).map((cell) => ({ cells: [cell] })),
  says: ({ cells }, { grid }) => `a whole pentomino must fit over ${grid.name(cells[0])}`,
  check(board, { cells: [cell] }) {
    const cells = regionsOf(board, pieceBorder).byCell[cell];
    const letter = board.tokens(pieceLetter)[cell];
    if (letter === NOTHING) return "this cell is in no pentomino";
    if (cells[0] !== cell) return undefined;
    if (cells.length !== 5) return { message: `this group of ${letter}s has an area of ${cells.length}, not 5`, cells };
    const shape = placementsFrom(board.grid, cell).find((each) => each.cells.every((own) => cells.includes(own)));
    const name = PENTOMINO_LETTERS[shape?.index ?? OFF];
    const isNamed = cells.every((own) => board.tokens(pieceLetter)[own] === name);
    return isNamed ? undefined : { message: `this pentomino has the shape ${name}, but another letter`, cells };
  },
  encode(model, { cells: [cell] }) {
    const placements = model.once(Placements, () => new Placements(model));
    const letters = choicesByCell(model, pieceLetter)[cell];
    model.clause(not(model.is(pieceLetter, cell, NOTHING)));
    placements.over(cell).forEach((lits, index) => {
      model.atLeastOne([not(letters[placements.offset + index]), ...lits]);
    });
  },
});
