import { counted } from "../../../../puzzle/counted.js";
import type { Clue } from "../../../../puzzle/puzzle.js";
import { shaded } from "../../../../rules/shading.js";
import { viewOf } from "../../../../techniques/set-view.js";
import {
  AGAINST_A_NUMBER,
  type Hindrance,
  strikingWays,
  type WayList,
} from "../../../../techniques/shading/striking.js";
import { factsOfWay, sharedMarks, type Way } from "../../../../techniques/shading/ways.js";
import { broken, MOST_DRAWN } from "../../../../techniques/technique.js";
import { reachedBeside } from "../reach.js";
import { Circle, circleTechnique } from "./circle.js";

/** With more undecided cells than this in one way, the ways are seldom few, and slow to count. */
const MOST_ADDED = 6;

/** Each way to give a number the cells that it lacks, if there are few enough to draw. */
function waysOf(circle: Circle): WayList | undefined {
  const { grid, view, site, wanted, missing } = circle;
  if (missing <= 0) return undefined;
  const ways: Way[] = [];
  const read = new Set<number>();
  const listsAll = (added: readonly number[], barred: readonly number[]): boolean => {
    const inside = reachedBeside(grid, site, (cell) => view.isIn(cell) || added.includes(cell));
    const rim = circle.rimOf(inside);
    for (const cell of [...inside, ...rim]) read.add(cell);
    if (inside.length > wanted) return true;
    if (inside.length === wanted)
      return ways.push({ inside, outside: rim.filter((cell) => view.isOpen(cell)) }) <= MOST_DRAWN;
    const exits = rim.filter((cell) => view.isOpen(cell) && !barred.includes(cell));
    if (exits.length > 0 && added.length === MOST_ADDED) return false;
    return exits.every((exit, at) => listsAll([...added, exit], [...barred, ...exits.slice(0, at)]));
  };
  return listsAll([], []) ? { ways, cells: [...read] } : undefined;
}

export const fewWays = circleTechnique(
  {
    id: "ways-to-add-cells",
    name: "The few ways to add enough",
    text:
      "List the ways in which a number can get exactly the cells that it lacks, each with the unshaded cells round it. " +
      "Mark what all the ways share.",
    cost: 3,
  },
  (circle) => {
    const { view } = circle;
    const list = waysOf(circle);
    if (list === undefined) return undefined;
    const { ways, cells } = list;
    const missing = `exactly ${counted(circle.missing, circle.counted.length > 0 ? "more cell" : "cell")}`;
    if (ways.length === 0) {
      return broken(() => ({
        because: `${circle.name} would need ${missing}, and every way to add some gives too few or too many`,
        premises: view.known(cells),
        picture: { breaks: [circle.site, ...circle.counted] },
      }));
    }
    return {
      marks: sharedMarks(view, ways),
      extraCost: 0.25 * ways.length,
      argue: () => ({
        because: `${circle.name} needs ${missing}. There ${ways.length === 1 ? "is only the way shown" : `are only the ${ways.length} ways shown, which agree here`}`,
        premises: view.known(cells),
        picture: { fillings: ways.map((way) => factsOfWay(view, way)) },
      }),
    };
  },
);

const spoilsAnotherCircle: Hindrance<Clue<number>> = {
  ...AGAINST_A_NUMBER,
  objection({ puzzle, grid }, taken, clue) {
    const { inside, outside } = taken.added;
    const changed = [...inside, ...outside];
    const near = changed.flatMap((cell) => grid.neighbours[cell]).filter((cell) => !taken.isOut(cell));
    for (const other of new Circle(puzzle, taken, clue).othersAt([...changed, ...near])) {
      if (other.missing < 0) return { outcome: `give ${other.name} too many`, cells: other.counted, clue: other.clue };
      const room = other.room();
      if (room.length < other.wanted)
        return { outcome: `leave ${other.name} too few`, cells: other.rimOf(room), clue: other.clue };
    }
    return undefined;
  },
};

export const waysAgainstNumbers = strikingWays<Clue<number>>(
  {
    set: shaded,
    needs: [],
    list: (position, clue) => waysOf(new Circle(position.puzzle, viewOf(position, shaded), clue)),
  },
  [spoilsAnotherCircle],
);
