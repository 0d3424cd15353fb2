import { border } from "../puzzle/answers.js";
import { type Board, MARKED, type MarkLayer } from "../puzzle/board.js";
import { boldEdges } from "../puzzle/clue-layer.js";
import type { Grid } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Model } from "../puzzle/model.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import { type Constraint, defineLemma, type Rule } from "../puzzle/rule.js";
import { groupByNode, groupsOf } from "../puzzle/shapes.js";
import { type Lit, not } from "../sat/literal.js";
import { allChoices } from "./fillings.js";
import { givenMarks } from "./givens.js";
import { blockScopes } from "./scopes.js";

export interface Regions {
  /** Each starts with its first cell in reading order. */
  readonly all: readonly (readonly number[])[];
  readonly byCell: readonly (readonly number[])[];
}

/** The regions into which a board's borders divide it. */
export function drawnRegions(board: Board): Regions {
  return board.once(drawnRegions, ({ grid }) => {
    const borders = board.tokens(border);
    const all = groupsOf(
      grid.neighbours,
      () => true,
      (from, to) => borders[grid.edgeBetween(from, to)] !== MARKED,
    );
    return { all, byCell: groupByNode(all) as number[][] };
  });
}

/** The marks of a border layer that parts the cells with different labels. */
export function bordersBetween(grid: Grid, labels: readonly unknown[]): string[] {
  return grid.edges.map((ends) => (labels[ends[0]] === labels[ends[1]] ? NOTHING : MARKED));
}

/** The edges that meet in the middle of a 2x2 block: above, below, left and right of that point. */
export function edgesInBlock({ width, height }: Grid, block: readonly number[]): number[] {
  const above = block[0] - Math.floor(block[0] / width);
  const left = (width - 1) * height + block[0];
  return [above, above + width - 1, left, left + 1];
}

/** For each cell, the index of the token that it is already known to hold, or -1. */
export function knownChoices(model: Model, layer: MarkLayer): readonly number[] {
  const choices = allChoices(model, layer);
  return model.once(choices, () => choices.map((lits) => lits.findIndex((lit) => model.known(lit) > 0)));
}

/** Two cells hold the same token of a layer if they are not `parted`, and never if they are. */
export function postPartedIfDifferent(model: Model, layer: MarkLayer, cells: readonly number[], parted: Lit): void {
  const choices = allChoices(model, layer);
  const known = knownChoices(model, layer);
  const first = choices[cells[0]];
  const second = choices[cells[1]];
  const only = Math.max(known[cells[0]], known[cells[1]]);
  for (let i = Math.max(only, 0), end = only < 0 ? first.length : only + 1; i < end; i++) {
    // A clause is watched by its first two literals, so those that seldom become false go first.
    model.clause(not(first[i]), parted, second[i]);
    model.clause(not(second[i]), parted, first[i]);
    model.clause(not(first[i]), not(second[i]), not(parted));
  }
}

/** `counts` leaves out the bold edges that say nothing. */
export function boldBorders(
  mark: MarkLayer,
  counts: (cells: readonly number[], puzzle: Puzzle) => boolean = () => true,
): Rule {
  return givenMarks("given-borders", "A bold line inside the grid is a border that is given.", (puzzle) =>
    puzzle
      .clues(boldEdges)
      .filter(({ cells }) => counts(cells, puzzle))
      .map(({ cells, layer, site }) => ({ cells, layer, site, mark, at: site, token: MARKED })),
  );
}

export function noLooseBorder(layer: MarkLayer): Constraint {
  return defineLemma({
    id: "no-loose-border",
    scopes: blockScopes,
    says: ({ cells }, { grid }) => `a border cannot end in the middle of the 2x2 block at ${grid.name(cells[0])}`,
    encode(model, { cells }) {
      const borders = model.marked(layer);
      const edges = edgesInBlock(model.grid, cells);
      for (let i = 0; i < 4; i++) {
        model.clause(not(borders[edges[i]]), borders[edges[i ^ 1]], borders[edges[i ^ 2]], borders[edges[i ^ 3]]);
      }
    },
  });
}
