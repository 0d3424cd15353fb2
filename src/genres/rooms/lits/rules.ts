import type { Board } from "../../../puzzle/board.js";
import type { Model } from "../../../puzzle/model.js";
import { defineRule } from "../../../puzzle/rule.js";
import { pick } from "../../../rules/cell-set.js";
import { edgesAcrossBorders } from "../../../rules/outlined-regions.js";
import { shaded } from "../../../rules/shading.js";
import { FALSE, type Lit, not } from "../../../sat/literal.js";
import { fittingTechniques } from "./fitting.js";
import { SHAPES, type Tetromino, type TetrominoRegion, tetrominoRegionAt, tetrominoRegions } from "./tetrominoes.js";

/** With more tetrominoes than this, a cell that they all cover is found soon enough by search. */
const MOST_LISTED = 40;

/** The tetromino that a region's shaded cells make, if they make one. */
function tetrominoIn(board: Board, region: TetrominoRegion): Tetromino | undefined {
  const [found] = board.once(region, () => {
    const isShaded = (cell: number): boolean => shaded.on(board)[cell];
    const count = region.cells.filter(isShaded).length;
    return count === 4 ? region.fitting.filter(({ cells }) => cells.every(isShaded)) : [];
  });
  return found;
}

interface Choice {
  /** For each tetromino that fits, that it is shaded. */
  readonly lits: readonly Lit[];
  /** For each cell, the places in that list of those that cover it. */
  readonly covering: ReadonlyMap<number, readonly number[]>;
}

function choiceIn(model: Model, region: TetrominoRegion): Choice {
  return model.once(region, () => {
    const isShaded = shaded.lits(model);
    const covering = new Map<number, number[]>();
    for (const cell of region.cells) covering.set(cell, []);
    const lits = region.fitting.map(({ cells }, at) => {
      for (let i = 0; i < cells.length; i++) covering.get(cells[i])?.push(at);
      return model.all(pick(isShaded, cells));
    });
    return { lits, covering };
  });
}

const shapesByCell = (): (readonly Lit[])[] => [];

/** For each shape, that a tetromino of it covers the cell. */
function shapesAt(model: Model, cell: number): readonly Lit[] {
  const known = model.once(shapesByCell, shapesByCell);
  if (known[cell] !== undefined) return known[cell];
  const region = tetrominoRegionAt(model.puzzle)[cell];
  const { lits, covering } = choiceIn(model, region);
  const own = covering.get(cell) ?? [];
  known[cell] = SHAPES.map((shape) => {
    const ofShape: Lit[] = [];
    for (let i = 0; i < own.length; i++) if (region.fitting[own[i]].shape === shape) ofShape.push(lits[own[i]]);
    return ofShape.length === 0 ? FALSE : model.some(ofShape);
  });
  return known[cell];
}

export const tetrominoInEach = defineRule({
  id: "tetromino-in-region",
  text: "The shaded cells of each outlined region are four, and form an L, I, T or S, turned or mirrored at will.",
  scopes: tetrominoRegions,
  techniques: fittingTechniques,
  says: ({ name }) => `${name} holds one tetromino`,
  check: (board, region) =>
    tetrominoIn(board, region) ? undefined : `the shaded cells of ${region.name} do not form one L, I, T or S`,
  encode(model, region) {
    const { lits, covering } = choiceIn(model, region);
    model.exactlyOne(lits);
    const isShaded = shaded.lits(model);
    covering.forEach((own, cell) => {
      const over = [not(isShaded[cell])];
      for (let i = 0; i < own.length; i++) over.push(lits[own[i]]);
      model.atLeastOne(over);
      if (lits.length > MOST_LISTED) return;
      const clear = [isShaded[cell]];
      for (let at = 0; at < lits.length; at++) if (!own.includes(at)) clear.push(lits[at]);
      model.atLeastOne(clear);
    });
  },
});

export const twinsApart = defineRule({
  id: "twins-apart",
  text: "Two tetrominoes that share an edge have different shapes; turning or mirroring does not change a shape.",
  scopes: edgesAcrossBorders,
  says: ({ cells: [a, b] }, { grid }) => `${grid.name(a)} and ${grid.name(b)} are not in tetrominoes of one shape`,
  check(board, { cells }) {
    if (!cells.every((cell) => shaded.on(board)[cell])) return undefined;
    const [one, other] = cells.map((cell) => tetrominoIn(board, tetrominoRegionAt(board.puzzle)[cell]));
    if (one === undefined || one.shape !== other?.shape) return undefined;
    return { message: `two ${one.shape} tetrominoes share an edge`, cells: [...one.cells, ...other.cells] };
  },
  encode(model, { cells }) {
    const one = shapesAt(model, cells[0]);
    const other = shapesAt(model, cells[1]);
    for (let at = 0; at < one.length; at++) model.clause(not(one[at]), not(other[at]));
  },
});
