import { border } from "../../../puzzle/answers.js";
import { type Board, MARKED, type MarkLayer, UNDECIDED } from "../../../puzzle/board.js";
import { blockedCells, boldEdges } from "../../../puzzle/clue-layer.js";
import { type Grid, OFF, range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Model } from "../../../puzzle/model.js";
import { orientations, PENTOMINOES } from "../../../puzzle/polyominoes.js";
import { defineRule, type Rule } from "../../../puzzle/rule.js";
import { groupByNode, groupsOf } from "../../../puzzle/shapes.js";
import { allChoices } from "../../../rules/fillings.js";
import { ruledOutBy } from "../../../rules/miscounts.js";
import { drawnRegions, knownChoices, postPartedIfDifferent } from "../../../rules/regions.js";
import { edgeScopes } from "../../../rules/scopes.js";
import { type Lit, not } from "../../../sat/literal.js";

export const PENTOMINO_LETTERS = Object.keys(PENTOMINOES);

const SHAPES = PENTOMINO_LETTERS.flatMap((letter, index) =>
  orientations(PENTOMINOES[letter]).map((steps) => ({ index, steps })),
);

interface Placement {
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
  fromOthers(board) {
    const { all } = drawnRegions(board);
    const letters = board.grid.cells.map(() => UNDECIDED);
    for (const cells of all.filter(({ length }) => length === 5)) {
      const fits = placementsFrom(board.grid, cells[0]).find((piece) =>
        piece.cells.every((cell) => cells.includes(cell)),
      );
      for (const cell of cells) letters[cell] = fits === undefined ? UNDECIDED : PENTOMINO_LETTERS[fits.index];
    }
    return letters;
  },
  describe: (token) => (token === NOTHING ? "in no pentomino" : `in the pentomino ${token}`),
};

export const pieceBorder: MarkLayer = { ...border, derived: true };

interface Placed {
  readonly lit: Lit;
  readonly cells: readonly number[];
}

/** One variable for each placement that the clues allow. They are made a cell at a time, so that building can pause. */
class Placements {
  private readonly covering: Placed[][];
  /** The cells before this one have the placements that start in them. */
  private undefinedFrom = 0;
  /** Where the letters start among the layer's tokens. */
  readonly offset: number;

  constructor(private readonly model: Model) {
    this.covering = range(model.grid.size * PENTOMINO_LETTERS.length).map(() => []);
    this.offset = pieceLetter.tokens(model.puzzle).length - PENTOMINO_LETTERS.length;
  }

  /** For each letter, the placements that cover a cell. */
  over(cell: number): Placed[][] {
    // Inside `once`, they belong to no scope.
    while (this.undefinedFrom <= cell) this.model.once({}, () => this.define(this.undefinedFrom++));
    return this.covering.slice(cell * PENTOMINO_LETTERS.length, (cell + 1) * PENTOMINO_LETTERS.length);
  }

  private define(first: number): true {
    const { model, offset } = this;
    const { grid } = model;
    const letters = allChoices(model, pieceLetter);
    const known = knownChoices(model, pieceLetter);
    const borders = model.marked(pieceBorder);
    for (const { index, cells } of placementsFrom(grid, first)) {
      if (cells.some((cell) => known[cell] >= 0 && known[cell] !== offset + index)) continue;
      const beside = new Set<number>();
      const joints: number[] = [];
      for (const cell of cells) {
        grid.neighbours[cell].forEach((other, side) => {
          if (!cells.includes(other)) beside.add(other);
          else if (other > cell) joints.push(grid.edgesAt[cell][side]);
        });
      }
      const placed = model.fresh();
      for (const cell of cells) {
        this.covering[cell * PENTOMINO_LETTERS.length + index].push({ lit: placed, cells });
        model.clause(not(placed), letters[cell][offset + index]);
      }
      for (const cell of beside) model.clause(not(placed), not(letters[cell][offset + index]));
      for (const edge of joints) model.clause(not(placed), not(borders[edge]));
    }
    return true;
  }
}

function equalLetters(board: Board): (readonly number[] | undefined)[] {
  const letters = board.tokens(pieceLetter);
  return groupByNode(
    groupsOf(
      board.grid.neighbours,
      () => true,
      (from, to) => letters[from] === letters[to],
    ),
  );
}

const inPentominoes = defineRule({
  id: "pentominoes",
  text: "Two pentominoes of the same shape, however they are turned or mirrored, may not share an edge.",
  scopes: (puzzle) =>
    puzzle.grid.cells.filter((cell) => !puzzle.values(blockedCells)[cell]).map((cell) => ({ cells: [cell] })),
  says: ({ cells }, { grid }) => `a pentomino must fit over ${grid.name(cells[0])} without touching its own shape`,
  check(board, { cells: [cell] }) {
    const letter = board.tokens(pieceLetter)[cell];
    const cells = board.once(equalLetters, equalLetters)[cell] ?? [];
    if (letter === NOTHING) return "this cell is in no pentomino";
    if (cells[0] !== cell) return undefined;
    if (cells.length !== 5) return { message: `this group of ${letter}s has an area of ${cells.length}, not 5`, cells };
    const shape = placementsFrom(board.grid, cell).find((each) => each.cells.every((own) => cells.includes(own)));
    const name = PENTOMINO_LETTERS[shape?.index ?? OFF];
    return name === letter ? undefined : { message: `this pentomino has the shape ${name}, not ${letter}`, cells };
  },
  encode(model, { cells: [cell] }) {
    const placements = model.once(Placements, () => new Placements(model));
    const letters = allChoices(model, pieceLetter);
    model.clause(not(model.is(pieceLetter, cell, NOTHING)));
    placements.over(cell).forEach((over, index) => {
      const choice = placements.offset + index;
      model.atLeastOne([not(letters[cell][choice]), ...over.map(({ lit }) => lit)]);
      if (model.puzzle.fields.grid?.[cell] !== PENTOMINO_LETTERS[index]) return;
      // A cell that all the placements left over a printed letter cover has that letter too.
      for (const other of new Set(over.flatMap(({ cells }) => cells))) {
        const missing = over.filter(({ cells }) => !cells.includes(other)).map(({ lit }) => lit);
        model.atLeastOne([not(letters[cell][choice]), letters[other][choice], ...missing]);
      }
    });
  },
});

const bordersFollowLetters = defineRule({
  id: "piece-borders",
  text: "So equal letters side by side always belong to the same pentomino.",
  scopes: edgeScopes,
  says: ({ cells }, { grid }) =>
    `${grid.name(cells[0])} and ${grid.name(cells[1])} share a pentomino exactly if their letters are equal`,
  check(board, { cells, edge }) {
    const isSame = board.tokens(pieceLetter)[cells[0]] === board.tokens(pieceLetter)[cells[1]];
    if (board.tokens(pieceBorder)[edge] !== (isSame ? MARKED : NOTHING)) return undefined;
    return isSame ? "a border parts two equal letters" : "no border parts two different letters";
  },
  encode: (model, { cells, edge }) => postPartedIfDifferent(model, pieceLetter, cells, model.marked(pieceBorder)[edge]),
});

export const pentominoRules: readonly Rule[] = [inPentominoes, bordersFollowLetters];

export const dividesByFive = ruledOutBy("divides-by-five", (puzzle) => {
  const { grid } = puzzle;
  const [blocked, bold] = [puzzle.values(blockedCells), puzzle.values(boldEdges)];
  const parts = groupsOf(
    grid.neighbours,
    (cell) => !blocked[cell],
    (from, to) => !bold[grid.edgeBetween(from, to)],
  );
  const misfit = parts.find(({ length }) => length % 5 !== 0);
  return (
    misfit &&
    `the part of the grid at ${grid.name(misfit[0])} has an area of ${misfit.length}, which is no multiple of 5`
  );
});
