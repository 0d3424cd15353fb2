import { shade } from "../../../puzzle/answers.js";
import type { Board } from "../../../puzzle/board.js";
import type { ClueLayer } from "../../../puzzle/clue-layer.js";
import { range } from "../../../puzzle/grid.js";
import { HIDDEN, NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Recipe, Spare, Workshop } from "../../../puzzle/recipe.js";
import type { Rule } from "../../../puzzle/rule.js";
import { orbit } from "../../../puzzle/symmetry.js";
import {
  boardOf,
  grown,
  isEvenlySpread,
  keepsWall,
  regrown,
  type Shading,
  scattered,
} from "../../../recipes/growth.js";
import { huddles, needsRule, needsSides } from "../../../recipes/judging.js";
import { allRingRuns, plainClue, type RingClue } from "../../../rules/ring-clues.js";
import { looseCells, shadedRuns } from "../wall-recipe.js";

/** There are only 23 different clues, and they seldom pin down more cells than this. */
const MOST_CELLS = 110;
const CHANGES_TRIED = 6;

/** The cells of `wanted` that can have clues, each with its counterparts, such that no two clues are alike. */
function distinctAmong(workshop: Workshop, wall: Shading, wanted: Iterable<number>): Map<number, RingClue> {
  const clues = new Map<number, RingClue>();
  const taken = new Set<string>();
  for (const first of wanted) {
    const cells = orbit(workshop.grid, workshop.symmetry, first);
    const values = cells.map((cell) => plainClue(shadedRuns(wall, cell, workshop)));
    if (cells.some((cell) => wall[cell]) || new Set([...taken, ...values.map(String)]).size < taken.size + cells.length)
      continue;
    for (const [index, cell] of cells.entries()) clues.set(cell, values[index]);
    for (const value of values) taken.add(String(value));
  }
  return clues;
}

/** A clue may go altogether, or else lose its numbers, and even their count. Of several that hold, the last shows. */
function sparesOf(layer: ClueLayer<RingClue>, site: number, clue: RingClue): Spare[] {
  const hidden = clue[0] === "0" ? [] : [clue.map(() => HIDDEN).join(), "*"];
  return [...hidden.map((leaves, index) => ({ layer, site, leaves, rank: 2 - index })), { layer, site, rank: 0 }];
}

function draftOf(layer: ClueLayer<RingClue>, workshop: Workshop, wall: Shading, wanted: Iterable<number>): Draft {
  const { grid, random } = workshop;
  const clues = distinctAmong(workshop, wall, wanted);
  return {
    puzzle: workshop.puzzle({ [layer.field]: grid.cells.map((cell) => clues.get(cell)?.join() ?? NOTHING) }),
    solution: boardOf(workshop, wall).marks,
    spares: [...clues].flatMap(([site, clue]) => sparesOf(layer, site, clue)),
    repair(cells) {
      const centre = random.pick(cells);
      const near = random
        .shuffled([centre, ...grid.around(centre)])
        .filter((cell) => !grid.neighbours[cell].some((other) => clues.has(other)));
      const extra = near.find((cell) => distinctAmong(workshop, wall, [...clues.keys(), cell]).size > clues.size);
      if (extra !== undefined) return draftOf(layer, workshop, wall, [...clues.keys(), extra]);
      const changes = range(CHANGES_TRIED).map(() => {
        const sites = random.shuffled(
          [...clues.keys()].filter((cell) => !grid.around(centre).includes(cell) || random.chance(0.8)),
        );
        const changed = regrown(workshop, wall, random.pick([centre, ...grid.around(centre)]), {
          admits: keepsWall,
          barred: new Set(sites),
        });
        const kept = [
          ...distinctAmong(workshop, changed, [...sites, ...random.shuffled(grid.around(centre)).slice(0, 1)]).keys(),
        ];
        workshop.spend(2 * grid.size);
        return { changed, kept, loose: looseCells(workshop, changed, kept) };
      });
      const [best] = changes.sort((a, b) => a.loose - b.loose);
      return draftOf(layer, workshop, best.changed, best.kept);
    },
  };
}

/** For a wall among ring clues whose true values all differ, by the rule `allDiffer`. */
export function distinctCluesRecipe(layer: ClueLayer<RingClue>, allDiffer: Rule): Recipe {
  return {
    symmetric: true,
    refuses: (order) =>
      order.grid.size > MOST_CELLS
        ? `with only ${allRingRuns().length} different clues, the grid can have at most ${MOST_CELLS} cells`
        : needsSides(4)(order),
    draft(workshop) {
      const planted = scattered(workshop, workshop.grid.size * 0.15);
      return draftOf(layer, workshop, grown(workshop, [], { admits: keepsWall, barred: planted }), planted);
    },
    accepts: (solved: Board, workshop) =>
      isEvenlySpread(solved.grid, solved.marked(shade)) &&
      huddles(solved.puzzle) <= solved.grid.size / 30 &&
      needsRule(allDiffer, solved, workshop),
  };
}
