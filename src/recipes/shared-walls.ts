import { shade } from "../puzzle/answers.js";
import { MARKED, type MarkLayer, sheetCount } from "../puzzle/board.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import { range } from "../puzzle/grid.js";
import { NOTHING } from "../puzzle/kinds.js";
import type { Puzzle } from "../puzzle/puzzle.js";
import type { Draft, Workshop } from "../puzzle/recipe.js";
import { plainClue, type RingClue } from "../rules/ring-clues.js";
import { grown, keepsWall, regrown, type Shading } from "./growth.js";
import { shadedRuns } from "./wall.js";

interface Plan {
  /** The puzzle with its number of sheets and no clues. */
  readonly blank: Puzzle;
  readonly layer: ClueLayer<RingClue>;
  readonly copy: MarkLayer;
}

interface Sheet {
  readonly wall: Shading;
  readonly clues: readonly number[];
}

function draftOf(plan: Plan, workshop: Workshop, unordered: readonly Sheet[]): Draft {
  const { grid, random } = workshop;
  const sheets = [...unordered].sort((a, b) => Math.min(...a.clues) - Math.min(...b.clues));
  const tokens = grid.cells.map(() => NOTHING);
  for (const { wall, clues } of sheets) {
    for (const cell of clues) tokens[cell] = plainClue(shadedRuns(wall, cell, workshop)).join();
  }
  const marks = (holds: (sheet: Sheet, cell: number) => boolean): string[] =>
    sheets.flatMap((sheet) => grid.cells.map((cell) => (holds(sheet, cell) ? MARKED : NOTHING)));
  return {
    puzzle: plan.blank.withFields({ [plan.layer.field]: tokens }),
    solution: {
      [plan.copy.name]: marks(({ clues }, cell) => clues.includes(cell)),
      [shade.name]: marks(({ wall }, cell) => wall[cell]),
    },
    repair(cells) {
      const site = random.pick(cells);
      const [index, centre] = [Math.floor(site / grid.size), site % grid.size];
      const { wall, clues } = sheets[index];
      const near = random.shuffled([centre, ...grid.around(centre)]);
      const extra = near.find(
        (cell) => tokens[cell] === NOTHING && !wall[cell] && shadedRuns(wall, cell, workshop).length > 0,
      );
      const changed =
        extra !== undefined && random.chance(0.5)
          ? { wall, clues: [...clues, extra] }
          : { wall: regrown(workshop, wall, centre, { admits: keepsWall, barred: new Set(clues) }), clues };
      return draftOf(
        plan,
        workshop,
        sheets.map((sheet, other) => (other === index ? changed : sheet)),
      );
    },
  };
}

/** Several walls whose ring clues are printed on one grid. */
export function draftSharedWalls(plan: Plan, workshop: Workshop): Draft {
  const { grid, random } = workshop;
  const count = sheetCount(plan.blank);
  const cells = random.shuffled(grid.cells).slice(0, Math.ceil(grid.size * 0.12) * count);
  const sheets = range(count).map((sheet) => {
    const clues = cells.filter((_, index) => index % count === sheet);
    return { clues, wall: grown(workshop, [], { admits: keepsWall, barred: new Set(clues) }) };
  });
  return draftOf(plan, workshop, sheets);
}
