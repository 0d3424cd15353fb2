import { shade } from "../../../puzzle/answers.js";
import { Board } from "../../../puzzle/board.js";
import { type Grid, range } from "../../../puzzle/grid.js";
import { grouped } from "../../../puzzle/grouped.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Draft, Level, Recipe, Workshop } from "../../../puzzle/recipe.js";
import { shadedWhereApart } from "../../../recipes/apart-shading.js";
import { withMarks } from "../../../recipes/drawn-marks.js";
import { sidesFrom } from "../../../recipes/fillings.js";
import { boardOf, type Shading } from "../../../recipes/growth.js";
import { shaded } from "../../../rules/shading.js";
import { numbers } from "./twins.js";

/** How often a shaded cell copies a number at most two cells off. Such twins are the openings. */
const CLOSE_TWINS: Readonly<Record<Level, number>> = { easy: 0.6, medium: 0.25, hard: 0, expert: 0 };
const STEPS_PER_CELL = 30;

/** A solution, and the numbers that a setter has put down. */
interface Plan {
  readonly shading: Shading;
  readonly fixed: readonly (number | undefined)[];
}

function inLineWith(grid: Grid, cell: number): number[] {
  return [...grid.rows[grid.y(cell)], ...grid.columns[grid.x(cell)]].filter((other) => other !== cell);
}

/** Numbers the unshaded cells. One that finds no free number takes the least used, and its holders start again. */
function withoutRepeats(workshop: Workshop, { shading, fixed }: Plan): (number | undefined)[] | undefined {
  const { grid, random } = workshop;
  const all = range(Math.max(grid.width, grid.height), 1);
  const values = [...fixed];
  const waiting = random.shuffled(grid.cells.filter((cell) => !shading[cell] && fixed[cell] === undefined));
  for (let steps = STEPS_PER_CELL * grid.size; waiting.length > 0; steps--) {
    const [cell] = waiting.splice(random.below(waiting.length), 1);
    const rivals = inLineWith(grid, cell).filter((other) => !shading[other]);
    const holders = grouped(rivals, (other) => values[other]);
    const uses = all.map((value) =>
      (holders.get(value) ?? []).reduce((sum, other) => sum + (fixed[other] === undefined ? 1 : Infinity), 0),
    );
    const least = Math.min(...uses);
    if (steps === 0 || least === Infinity) return undefined;
    values[cell] = random.pick(all.filter((value) => uses[value - 1] === least));
    for (const other of holders.get(values[cell]) ?? []) {
      values[other] = undefined;
      waiting.push(other);
    }
    workshop.spend(all.length / 4);
  }
  return values;
}

/** Gives a shaded cell the number of an unshaded one in line with it, if there is one among those that `suit`. */
function twinned(
  workshop: Workshop,
  plan: Plan,
  values: (number | undefined)[],
  cell: number,
  suits: (other: number) => boolean,
): boolean {
  const { grid, random, level = "medium" } = workshop;
  const { shading, fixed } = plan;
  const kept = inLineWith(grid, cell).filter((other) => !shading[other] && suits(other));
  if (fixed[cell] === undefined) {
    const close = kept.filter((other) => Math.abs(grid.x(other) - grid.x(cell) + grid.y(other) - grid.y(cell)) <= 2);
    if (kept.length > 0)
      values[cell] = values[random.pick(close.length > 0 && random.chance(CLOSE_TWINS[level]) ? close : kept)];
    return kept.length > 0;
  }
  // A setter's number stays, so the other cell takes it.
  const takers = kept.filter(
    (other) =>
      fixed[other] === undefined &&
      inLineWith(grid, other).every((third) => shading[third] || values[third] !== fixed[cell]),
  );
  if (takers.length > 0) values[random.pick(takers)] = fixed[cell];
  return takers.length > 0;
}

function draftOf(workshop: Workshop, plan: Plan, values: readonly (number | undefined)[]): Draft {
  const { grid, random } = workshop;
  return {
    puzzle: workshop.puzzle({ [numbers.field]: values.map(String) }),
    solution: boardOf(workshop, plan.shading).marks,
    repair(cells, rival) {
      const changed = [...values];
      const suits = (other: number): boolean => !rival || !shaded.on(rival)[other];
      const near = rival ? cells : cells.flatMap((cell) => [cell, ...grid.around(cell)]);
      const suspects = random.shuffled(near.filter((cell) => plan.shading[cell]));
      return suspects.some((cell) => twinned(workshop, plan, changed, cell, suits))
        ? draftOf(workshop, plan, changed)
        : undefined;
    },
  };
}

/**
 * Any cell may be shaded, so a solution is unique only if it leaves room for no other shaded cell. Those of `first`
 * are shaded first, and those that the setter has left unshaded must be shut out by the others.
 */
function numbered(workshop: Workshop, start: Board, first: readonly number[]): Draft | undefined {
  const { grid, random } = workshop;
  const fixed = start.puzzle.values(numbers);
  const left = grid.cells.filter((cell) => start.tokens(shade)[cell] === NOTHING);
  const others = random.shuffled(grid.cells.filter((cell) => !left.includes(cell)));
  const shading = shadedWhereApart(workshop, [...first, ...others, ...left]);
  if (left.some((cell) => shading[cell])) return undefined;
  const plan = { shading, fixed };
  const values = withoutRepeats(workshop, plan);
  if (values === undefined) return undefined;
  for (const cell of grid.cells) {
    if (shading[cell] && fixed[cell] === undefined) twinned(workshop, plan, values, cell, () => true);
  }
  return draftOf(workshop, plan, values);
}

function finish(workshop: Workshop, start: Board): Draft | undefined {
  const solved = workshop.complete(withMarks(start.puzzle, start.marks));
  if (solved === undefined) return undefined;
  const needed = workshop.grid.cells.filter((cell) => shaded.on(solved)[cell]);
  return numbered(workshop, start, needed);
}

export const hitoriRecipe: Recipe = {
  takesNoTheme: "every cell holds a number, from 1 to the length of the longer side",
  refuses: sidesFrom(3, 30),
  draft: (workshop) => numbered(workshop, Board.start(workshop.puzzle()), []),
  finish,
};
