import type { Grid } from "../../../puzzle/grid.js";
import { oncePer } from "../../../puzzle/memo.js";
import { orientations } from "../../../puzzle/polyominoes.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Group } from "../../../rules/line-contents.js";
import { regionLabels, regionsOf } from "../../../rules/outlined-regions.js";

const PICTURES = { L: "#./#./##", I: "####", T: "###/.#.", S: ".##/##." };
export const SHAPES: readonly string[] = Object.keys(PICTURES);

export interface Tetromino {
  /** One of `SHAPES`. */
  readonly shape: string;
  /** In reading order. */
  readonly cells: readonly number[];
}

export interface TetrominoRegion extends Group {
  readonly fitting: readonly Tetromino[];
}

const layings = oncePer((pictures: typeof PICTURES) =>
  Object.entries(pictures).flatMap(([shape, picture]) => orientations(picture).map((steps) => ({ shape, steps }))),
);

/** Each laying with the steps from its first cell to the others, and how far it reaches left and right of that cell. */
const layingsIn = oncePer(({ width }: Grid) =>
  layings(PICTURES).map(({ shape, steps }) => {
    const [, second, third, fourth] = steps.map(([x, y]) => y * width + x);
    const across = steps.map(([x]) => x);
    return { shape, second, third, fourth, left: -Math.min(...across), right: Math.max(...across) };
  }),
);

/** The tetrominoes that begin at one of some cells, and have the same label in all their cells. */
function tetrominoesAt(grid: Grid, firsts: readonly number[], labels: ArrayLike<unknown>): Tetromino[] {
  const { width, size } = grid;
  const all = layingsIn(grid);
  const found: Tetromino[] = [];
  for (const first of firsts) {
    const x = grid.x(first);
    const label = labels[first];
    for (let at = 0; at < all.length; at++) {
      const last = first + all[at].fourth;
      if (last >= size || labels[last] !== label) continue;
      const { shape, second, third, left, right } = all[at];
      if (x >= left && x + right < width && labels[first + second] === label && labels[first + third] === label)
        found.push({ shape, cells: [first, first + second, first + third, last] });
    }
  }
  return found;
}

/** For each cell, the tetrominoes that begin at it. */
export const tetrominoesFrom = oncePer((grid: Grid): readonly (readonly Tetromino[])[] => {
  const alike = new Uint8Array(grid.size);
  return grid.cells.map((first) => tetrominoesAt(grid, [first], alike));
});

/** Each region, with the tetrominoes that fit in it. */
export function tetrominoRegions(puzzle: Puzzle): readonly TetrominoRegion[] {
  return puzzle.once(tetrominoRegions, ({ grid }) => {
    const labels = puzzle.values(regionLabels);
    return regionsOf(puzzle).map(({ name, cells }) => ({ name, cells, fitting: tetrominoesAt(grid, cells, labels) }));
  });
}

/** For each cell that is not blocked, its region. */
export function tetrominoRegionAt(puzzle: Puzzle): readonly TetrominoRegion[] {
  return puzzle.once(tetrominoRegionAt, () => {
    const byCell = new Array<TetrominoRegion>(puzzle.grid.size);
    for (const region of tetrominoRegions(puzzle)) for (const cell of region.cells) byCell[cell] = region;
    return byCell;
  });
}
