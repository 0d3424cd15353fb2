import { border } from "../../puzzle/answers.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Draft, Recipe, Workshop } from "../../puzzle/recipe.js";
import { bordersBetween, drawnRegions } from "../../rules/regions.js";
import { needsSides } from "../judging.js";
import type { Numbering, Plan } from "./numbering.js";
import { Planner } from "./planner.js";
import { KnownRivals } from "./rivals.js";

const CHANGES_PER_CELL = 30;
const REDRAWING_CHANCE = 0.25;
const SETBACK_CHANCE = 0.02;

function drafted<T>(workshop: Workshop, numbering: Numbering<T>, planner: Planner<T>): Draft | undefined {
  const { grid, random } = workshop;
  const { layer } = numbering;
  const rivals = new KnownRivals(grid, numbering, (microseconds) => workshop.spend(microseconds));

  const changedAt = (plan: Plan<T>, cell: number): Plan<T> | undefined => {
    workshop.spend(10 + grid.size / 5);
    return random.chance(REDRAWING_CHANCE) ? planner.redrawn(plan, cell) : planner.renumbered(plan, cell);
  };

  /** Changes the plan until its numbers allow no rival that is known. */
  const settled = (rough: Plan<T>): Plan<T> | undefined => {
    let [plan, allowed] = [rough, rivals.allowedAt(rough, grid.cells)];
    for (let step = 0; allowed.length > 0 && step < CHANGES_PER_CELL * grid.size; step++) {
      const next = changedAt(plan, random.pick(random.pick(random.pick(allowed).replaced)));
      if (next === undefined) continue;
      const { regions, numbers } = plan;
      const cells = grid.cells.filter(
        (cell) => next.regions[cell] !== regions[cell] || next.numbers[cell] !== numbers[cell],
      );
      const touched = new Set(cells.map((cell) => regions[cell]));
      const left = [
        ...allowed.filter(({ replaced }) => !replaced.some((region) => touched.has(region))),
        ...rivals.allowedAt(next, cells),
      ];
      if (random.chance(SETBACK_CHANCE ** (left.length - allowed.length))) [plan, allowed] = [next, left];
    }
    return allowed.length === 0 ? plan : undefined;
  };

  const draftOf = (rough: Plan<T> | undefined): Draft | undefined => {
    const plan = rough && settled(rough);
    if (plan === undefined) return undefined;
    const tokens = plan.numbers.map((number) => (number === undefined ? NOTHING : layer.kind.write(number)));
    return {
      puzzle: workshop.puzzle({ [layer.field]: tokens }),
      solution: { [border.name]: bordersBetween(grid, plan.regions) },
      repair(cells, rival) {
        if (rival === undefined) return draftOf(changedAt(plan, random.pick(cells)));
        rivals.learn(plan, drawnRegions(rival).byCell);
        return draftOf(plan);
      },
    };
  };

  return draftOf(planner.first());
}

/** Divides the grid and numbers its regions. Numbers and borders are then moved until no rival solution is left. */
export function numberedDivision<T>(numbering: Numbering<T>): Recipe {
  return {
    symmetric: true,
    symmetricShare: numbering.symmetricShare,
    refuses: needsSides(3),
    draft: (workshop) => drafted(workshop, numbering, new Planner(workshop, numbering)),
    finishesAnyTheme: true,
    finish: (workshop, start, wishes) => drafted(workshop, numbering, new Planner(workshop, numbering, start, wishes)),
  };
}
