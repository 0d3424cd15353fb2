import { counted } from "../../puzzle/counted.js";
import { capitalised } from "../../puzzle/listed.js";
import type { CellSet } from "../../rules/cell-set.js";
import { supposing } from "../shading/ways.js";
import { broken, defineTechnique, type Finding, type Technique } from "../technique.js";
import { type Arm, breakdown, Sight, type SightScope, totalOf } from "./sight.js";

type Lesson = Pick<Technique, "id" | "name" | "text" | "cost">;

export function sightTechnique(
  lesson: Lesson,
  find: (sight: Sight) => Finding | readonly Finding[] | undefined,
): (set: CellSet) => Technique {
  return (set) =>
    defineTechnique<SightScope>({ ...lesson, find: (position, scope) => find(new Sight(position, set, scope)) });
}

/** Such as "4 cells (itself, 2 above and 1 below)". */
export function tally(arms: readonly Arm[], measure: "seen" | "reach"): string {
  const count = 1 + totalOf(arms, measure);
  return count === 1 ? "its own cell" : `${count} cells (${breakdown(arms, measure)})`;
}

export const viewComplete = sightTechnique(
  {
    id: "view-complete",
    name: "View complete",
    text: "Once a number sees as many cells as it asks for, its view is blocked at the next cell in every direction.",
    cost: 1,
  },
  (sight) => {
    const { view, arms, seen, wanted } = sight;
    if (seen > wanted) {
      return broken(() => ({
        because: `${sight.name} would see too many: ${tally(arms, "seen")}`,
        premises: sight.seenFacts(),
        picture: { breaks: sight.cellsIn("seen") },
      }));
    }
    if (seen < wanted) return undefined;
    return {
      marks: view.areOut(arms.filter((arm) => arm.seen < arm.reach).map((arm) => arm.cells[arm.seen])),
      argue: () => ({
        because: `${sight.name} already sees ${tally(arms, "seen")} and may see no further`,
        premises: sight.seenFacts(),
        cells: sight.cellsIn("seen"),
      }),
    };
  },
);

export const allWithinReach = sightTechnique(
  {
    id: "all-within-reach",
    name: "All within reach",
    text: "When the cells that a number could still see are only just enough, it sees them all.",
    cost: 1.3,
  },
  (sight) => {
    const { view, arms, reach, wanted } = sight;
    if (reach < wanted) {
      return broken(() => ({
        because: `${sight.name} could see only ${tally(arms, "reach")}`,
        premises: sight.blockFacts(),
        picture: { breaks: sight.cellsIn("reach") },
      }));
    }
    if (reach > wanted) return undefined;
    return {
      marks: view.areIn(
        arms.flatMap((arm) => arm.cells.slice(arm.seen, arm.reach)).filter((cell) => view.isOpen(cell)),
      ),
      argue: () => ({
        because: `${sight.name} can see only ${tally(arms, "reach")} and needs them all`,
        premises: sight.blockFacts(),
        cells: sight.cellsIn("reach"),
      }),
    };
  },
);

/** The words for what an arm must make up when the others see all that they can. */
export function shortfall({ wanted }: Sight, arm: Arm, others: readonly Arm[], bound = "at least"): string {
  const most = 1 + totalOf(others, "reach");
  return `needs ${bound} ${wanted} − ${most} = ${wanted - most} ${arm.side}`;
}

function extensions(sight: Sight, areOthersSettled: boolean): Finding[] {
  const { view, arms, wanted } = sight;
  if (!sight.isUnsettled) return [];
  return arms.flatMap((arm) => {
    const needed = wanted - (sight.reach - arm.reach);
    if (needed <= arm.seen) return [];
    const others = arms.filter((other) => other !== arm);
    if (others.every(({ seen, reach }) => seen === reach) !== areOthersSettled) return [];
    const blocker = areOthersSettled ? arm.cells.slice(needed, needed + 1).filter((cell) => view.isOpen(cell)) : [];
    return {
      marks: [...view.areIn(arm.cells.slice(0, needed).filter((cell) => view.isOpen(cell))), ...view.areOut(blocker)],
      argue: () => ({
        because: areOthersSettled
          ? `${sight.name} is blocked in three directions${totalOf(others, "reach") > 0 ? `, where it sees ${tally(others, "reach")}` : " and counts itself"}. It ` +
            shortfall(sight, arm, others, "exactly")
          : `${sight.name} can see at most ${tally(others, "reach")} in three of its directions. It ` +
            shortfall(sight, arm, others),
        premises: [...sight.blockFacts(others), ...(blocker.length > 0 ? sight.seenFacts(others) : [])],
        cells: sight.cellsIn("reach", others),
        picture: { groups: [sight.cellsIn("reach", others)] },
      }),
    };
  });
}

export const oneDirectionLeft = sightTechnique(
  {
    id: "one-direction-left",
    name: "One direction left",
    text: "A number that is blocked in three directions sees all that it still lacks in the fourth, and no further.",
    cost: 1.5,
  },
  (sight) => extensions(sight, true),
);

export const mustExtend = sightTechnique(
  {
    id: "must-extend",
    name: "Must extend this far",
    text: "Add up the most that a number could see in three directions. What it still lacks, it must see in the fourth.",
    cost: 2.2,
  },
  (sight) => extensions(sight, false),
);

export const oneMoreIsTooMany = sightTechnique(
  {
    id: "one-more-too-many",
    name: "One more is too many",
    text: "Opening one more cell to a number also shows it the open cells just behind. If that is too many, the cell blocks the view.",
    cost: 1.8,
  },
  (sight) => {
    const { view, seen, wanted, puzzle } = sight;
    if (seen >= wanted) return undefined;
    return sight.arms.flatMap((arm, direction) => {
      if (arm.seen === arm.reach) return [];
      const gained = sight.scope.rays[direction].slice(
        arm.seen,
        sight.runEnd(sight.scope.rays[direction], arm.seen + 1),
      );
      if (seen + gained.length <= wanted) return [];
      const [gap, ...behind] = gained;
      return {
        marks: view.areOut([gap]),
        argue: () => ({
          because:
            `${sight.name} sees ${seen === 1 ? "only itself" : counted(seen, "cell")} so far. ${capitalised(supposing(puzzle, view.areIn([gap])))}, it would ` +
            `see that cell and the ${behind.length === 1 ? "one" : behind.length} behind it too: ${seen} + ${gained.length} = ${seen + gained.length}`,
          premises: [...sight.seenFacts(), ...view.areIn(behind)],
          cells: sight.cellsIn("seen"),
          picture: { groups: [sight.cellsIn("seen"), gained] },
        }),
      };
    });
  },
);
