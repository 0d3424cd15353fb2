import { type Grid, OFF } from "../../../puzzle/grid.js";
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

/** For each cell, the tetrominoes that begin at it. */
export const tetrominoesFrom = oncePer((grid: Grid): readonly (readonly Tetromino[])[] =>
  grid.cells.map((first) => {
    const [x, y] = [grid.x(first), grid.y(first)];
    const found: Tetromino[] = [];
    for (const { shape, steps } of layings(PICTURES)) {
      const cells = [first];
      for (let at = 1; at < steps.length; at++) cells.push(grid.at(x + steps[at][0], y + steps[at][1]));
      if (!cells.includes(OFF)) found.push({ shape, cells });
    }
    return found;
  }),
);

/** Each region, with the tetrominoes that fit in it. */
export function tetrominoRegions(puzzle: Puzzle): readonly TetrominoRegion[] {
  return puzzle.once(tetrominoRegions, ({ grid }) => {
    const [labels, from] = [puzzle.values(regionLabels), tetrominoesFrom(grid)];
    return regionsOf(puzzle).map(({ name, cells: own }) => {
      const label = labels[own[0]];
      const fitting: Tetromino[] = [];
      for (const first of own) {
        for (const each of from[first]) {
          const { cells } = each;
          if (labels[cells[1]] === label && labels[cells[2]] === label && labels[cells[3]] === label)
            fitting.push(each);
        }
      }
      return { name, cells: own, fitting };
    });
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
