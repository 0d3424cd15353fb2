// Tetrominoes that fit in their region, but not with what lies round it.

import type { Constraint } from "../../../puzzle/rule.js";
import { blockScopes } from "../../../rules/scopes.js";
import type { Technique } from "../../../techniques/technique.js";
import { mustBeReached } from "../must-be-reached.js";
import { firstThrough, scopesThrough } from "../scopes-through.js";
import { sifting } from "../ways/sifting.js";
import { aShape, someOf } from "../ways/strikes.js";
import { cutsShading, leavesNoWay } from "../ways/tests.js";
import type { Choice, Filling, Test, Trial } from "../ways/trial.js";
import { fitOf } from "./fitting.js";
import { tetrominoInEach, twinsApart } from "./rules.js";
import { type TetrominoRegion, tetrominoRegionAt, tetrominoRegions } from "./tetrominoes.js";

const MOST_WAYS = 60;

function choiceIn(trial: Trial, region: TetrominoRegion): Choice | undefined {
  return trial.once(region, () => {
    const { name, open, left } = fitOf(trial.view, region);
    if (left.length > MOST_WAYS) return undefined;
    const ways = left.map((piece) => ({
      piece,
      inside: open.filter((cell) => piece.cells.includes(cell)),
      outside: open.filter((cell) => !piece.cells.includes(cell)),
    }));
    const opening = (): string => `${name} has room for ${someOf("tetromino", ways.length)}`;
    return { name, noun: "tetromino", ways, cells: region.cells, read: region.cells, opening };
  });
}

const fillsBlock: Test = {
  harm: "fill a 2x2 block",
  against(trial, { inside }) {
    const { grid } = trial;
    const block = firstThrough(trial.puzzle.once(blockScopes, blockScopes), inside, ({ cells }) =>
      cells.every((cell) => trial.state(cell) > 0),
    );
    return (
      block && {
        cells: block.cells,
        words: (supposing) => `${supposing}, the 2x2 block at ${grid.name(block.cells[0])} would be full`,
      }
    );
  },
};

/** The shape of a region's tetromino, if it is supposed or only one is possible. */
function shapeIn(trial: Trial, region: TetrominoRegion): string | undefined {
  const supposed = trial.ways.find(({ piece }) => piece && region.cells.includes(piece.cells[0]));
  const [first, ...others] = supposed ? [supposed] : (choiceIn(trial, region)?.ways ?? []);
  return others.every(({ piece }) => piece?.shape === first.piece?.shape) ? first?.piece?.shape : undefined;
}

const touchesTwin: Test = {
  harm: "touch a tetromino of the same shape",
  against(trial, { piece }) {
    const { grid, puzzle, view } = trial;
    const regionAt = tetrominoRegionAt(puzzle);
    // A cell that is shaded already makes the objection hold for every tetromino of this shape.
    for (const cell of piece?.cells.toSorted((a, b) => view.state(b) - view.state(a)) ?? []) {
      for (const next of grid.neighbours[cell]) {
        const region = regionAt[next];
        if (trial.state(next) <= 0 || !region || region === regionAt[cell]) continue;
        const shape = shapeIn(trial, region);
        if (shape === undefined || shape !== piece?.shape) continue;
        const isFinished = region.cells.filter((each) => view.isIn(each)).length === 4;
        const twin = isFinished
          ? `the ${shape} at ${grid.name(next)}`
          : `${grid.name(next)}, whose region can only hold ${aShape(shape)}`;
        return {
          cells: [cell, next, ...region.cells.filter((each) => !view.isOpen(each))],
          byShape: true,
          words: (supposing) => `${supposing}, it would touch ${twin}`,
        };
      }
    }
    return undefined;
  },
};

function regionsBeside(trial: Trial, { piece }: Filling): Choice[] {
  const own = tetrominoRegionAt(trial.puzzle)[piece?.cells[0] ?? 0];
  const touched = own.cells.flatMap((cell) => trial.grid.neighbours[cell]);
  return scopesThrough(tetrominoRegions(trial.puzzle), touched)
    .flatMap((region) => (region === own ? [] : (choiceIn(trial, region) ?? [])))
    .filter(({ ways }) => ways.length > 1);
}

export function litsTechniques(noSquare: Constraint, oneWall: Constraint): Technique[] {
  const regions = {
    choice: (trial: Trial, region: TetrominoRegion) =>
      region.cells.some((cell) => trial.view.isOpen(cell)) ? choiceIn(trial, region) : undefined,
  };
  const needs = [tetrominoInEach, noSquare, twinsApart, oneWall];
  const tests = [fillsBlock, touchesTwin, cutsShading];
  const local = tests.slice(0, 2);
  return [
    sifting({
      ...regions,
      id: "tetromino-fills-block",
      name: "It would fill a 2x2 block",
      text: "Strike out the tetrominoes that would fill a 2x2 block together with the shaded cells next door. Mark what the others share.",
      cost: 2.1,
      needs: needs.slice(0, 2),
      tests: tests.slice(0, 1),
    }),
    sifting({
      ...regions,
      id: "tetromino-touches-twin",
      name: "It would touch its twin",
      text: "Strike out the tetrominoes that would touch one of the same shape. A neighbour's shape is often known before all its cells are.",
      cost: 2.1,
      needs: needs.slice(0, 3),
      tests: local,
    }),
    mustBeReached([tetrominoInEach, oneWall], tetrominoRegions),
    sifting({
      ...regions,
      id: "tetromino-must-join",
      name: "It must join up",
      text: "A tetromino leaves the rest of its region unshaded. Strike out those that would then be cut off, or would cut another part of the wall off.",
      cost: 3.2,
      needs,
      tests,
    }),
    sifting({
      ...regions,
      id: "two-tetrominoes",
      name: "Two regions together",
      text: "Strike out a tetromino if every one that is left to a neighbouring region would fill a 2x2 block with it, or be its twin.",
      cost: 5,
      needs: needs.slice(0, 3),
      tests: [...local, leavesNoWay(regionsBeside, local)],
    }),
    sifting({
      ...regions,
      id: "two-tetrominoes-join",
      name: "Two regions must join up",
      text: "Where the wall has to pass through two regions, try their tetrominoes in pairs. Strike out one that no tetromino of the other region can carry on.",
      cost: 7.5,
      needs,
      tests: [...tests, leavesNoWay(regionsBeside, tests)],
    }),
  ];
}
