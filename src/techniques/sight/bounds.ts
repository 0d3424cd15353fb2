import { counted } from "../../puzzle/counted.js";
import { capitalised } from "../../puzzle/listed.js";
import type { CellSet } from "../../rules/cell-set.js";
import { addition } from "../numerals.js";
import { viewOf } from "../set-view.js";
import { supposing } from "../shading/ways.js";
import { broken, defineTechnique, type Finding, type Technique } from "../technique.js";
import { type Arm, Sight, type SightScope, totalOf } from "./sight.js";

interface Lesson extends Pick<Technique, "id" | "name" | "cost"> {
  /** It may go by the set's noun. */
  readonly text: string | ((noun: string) => string);
}

export function sightTechnique(
  { text, ...lesson }: Lesson,
  find: (sight: Sight) => Finding | readonly Finding[] | undefined,
): (set: CellSet) => Technique {
  return (set) =>
    defineTechnique<SightScope>({
      ...lesson,
      text: typeof text === "string" ? text : text(set.noun),
      find: (position, scope) => find(new Sight(position.puzzle, viewOf(position, set), scope)),
    });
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
        because: `${sight.name} would see too many: ${sight.tally("seen")}`,
        premises: sight.seenFacts(),
        picture: { breaks: sight.cellsIn("seen") },
      }));
    }
    if (seen < wanted) return undefined;
    return {
      marks: view.areOut(arms.filter((arm) => arm.seen < arm.reach).map((arm) => arm.cells[arm.seen])),
      argue: () => ({
        because:
          wanted === 0
            ? `${sight.name} may see no cell at all`
            : `${sight.name} already sees ${sight.tally("seen")} and may see no further`,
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
        because: `${sight.name} could see only ${sight.tally("reach")}`,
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
        because: `${sight.name} can see only ${sight.tally("reach")} and needs them all`,
        premises: sight.blockFacts(),
        cells: sight.cellsIn("reach"),
      }),
    };
  },
);

/** The words for what an arm must make up when the others see all that they can. */
export function shortfall({ wanted, scope }: Sight, arm: Arm, others: readonly Arm[], bound = "at least"): string {
  const most = scope.own + totalOf(others, "reach");
  if (most === 0) return `needs ${counted(wanted, "cell")} ${arm.side}`;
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
          ? `${sight.name} is blocked in three directions${totalOf(others, "reach") > 0 ? `, where it sees ${sight.tally("reach", others)}` : sight.scope.own ? " and counts itself" : ""}. It ` +
            shortfall(sight, arm, others, "exactly")
          : `${sight.name} can see at most ${sight.tally("reach", others)} in three of its directions. It ` +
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
    text: (noun) =>
      `A number that sees one more cell also sees the ${noun} just behind it. If that is too many, the cell blocks the view.`,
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
            `${sight.name} sees ${seen > sight.scope.own ? counted(seen, "cell") : seen ? "only itself" : "nothing"} so far. ${capitalised(supposing(puzzle, view.areIn([gap])))}, it would ` +
            `see that cell and the ${behind.length === 1 ? "one" : behind.length} behind it too: ${seen > 0 ? addition([seen, gained.length]) : `${gained.length} in all`}`,
          premises: [...sight.seenFacts(), ...view.areIn(behind)],
          cells: sight.cellsIn("seen"),
          picture: { groups: [sight.cellsIn("seen"), gained] },
        }),
      };
    });
  },
);
