import { border } from "../../puzzle/answers.js";
import { NOTHING } from "../../puzzle/kinds.js";
import type { Draft, Recipe, Workshop } from "../../puzzle/recipe.js";
import { bordersBetween, drawnRegions } from "../../rules/regions.js";
import { needsSides } from "../judging.js";
import type { Numbering, Plan } from "./numbering.js";
import { Planner } from "./planner.js";
import { KnownRivals } from "./rivals.js";

const CHANGES_PER_CELL = 5;
const CALMINGS_PER_CELL = 12;
const REDRAWING_CHANCE = 0.25;
/** How often a change is kept that adds 1 to the confusion, and how much a known rival counts beside that. */
const SETBACK_CHANCE = 0.02;
const RIVAL_WEIGHT = 3;

function drafted<T>(workshop: Workshop, numbering: Numbering<T>, planner: Planner<T>): Draft | undefined {
  const { grid, random } = workshop;
  const { layer } = numbering;
  const rivals = new KnownRivals(grid, numbering, (microseconds) => workshop.spend(microseconds));

  const changedAt = (plan: Plan<T>, cell: number): Plan<T> | undefined => {
    workshop.spend(10 + grid.size / 5);
    return random.chance(REDRAWING_CHANCE) ? planner.redrawn(plan, cell) : planner.renumbered(plan, cell);
  };

  const confusionOf = ({ numbers }: Plan<T>): number => {
    if (numbering.confusion === undefined) return 0;
    workshop.spend(grid.size);
    return numbering.confusion(numbers, workshop);
  };

  /** Changes the plan until its numbers allow no rival that is known, and at least so many times. */
  const settled = (rough: Plan<T>, least: number): Plan<T> | undefined => {
    let [plan, allowed] = [rough, rivals.allowedAt(rough, grid.cells)];
    let confusion = confusionOf(plan);
    for (let step = 0; (allowed.length > 0 || step < least) && step < least + CHANGES_PER_CELL * grid.size; step++) {
      const next = changedAt(
        plan,
        random.pick(allowed.length > 0 ? random.pick(random.pick(allowed).replaced) : grid.cells),
      );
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
      const then = confusionOf(next);
      if (random.chance(SETBACK_CHANCE ** (RIVAL_WEIGHT * (left.length - allowed.length) + then - confusion)))
        [plan, allowed, confusion] = [next, left, then];
    }
    return allowed.length === 0 ? plan : undefined;
  };

  const draftOf = (rough: Plan<T> | undefined, changes = 0): Draft | undefined => {
    const plan = rough && settled(rough, changes);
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

  return draftOf(planner.first(), numbering.confusion ? CALMINGS_PER_CELL * grid.size : 0);
}

/** Divides the grid and numbers its regions. Numbers and borders are then moved until no rival solution is left. */
export function numberedDivision<T>(numbering: Numbering<T>): Recipe {
  return {
    symmetric: true,
    symmetricShare: numbering.symmetricShare,
    shunsWhatIfs: numbering.shunsWhatIfs,
    refuses: needsSides(3),
    draft: (workshop) => drafted(workshop, numbering, new Planner(workshop, numbering)),
  };
}

/** The same, for a genre whose drafts and themes the general search cannot finish, as it has no `?` to hold a place. */
export function themedDivision<T>(numbering: Numbering<T>): Recipe {
  return {
    ...numberedDivision(numbering),
    finishesAnyTheme: true,
    finish: (workshop, start, wishes) => drafted(workshop, numbering, new Planner(workshop, numbering, start, wishes)),
  };
}
