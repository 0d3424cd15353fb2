import { NOTHING } from "../../../puzzle/kinds.js";
import type { Constraint } from "../../../puzzle/rule.js";
import type { RingScope } from "../../../rules/ring-clues.js";
import { shaded } from "../../../rules/shading.js";
import { holding } from "../../../techniques/fact.js";
import { misfit } from "../../../techniques/ring/misfit.js";
import type { Ring } from "../../../techniques/ring/ring.js";
import {
  argueSifting,
  fewestTests,
  isWorthTrying,
  sift,
  siftingCost,
  type WayTest,
} from "../../../techniques/ring/striking.js";
import { ringTechniques } from "../../../techniques/ring/techniques.js";
import { ringTechnique } from "../../../techniques/ring/ways.js";
import { viewOf } from "../../../techniques/set-view.js";
import { type Argument, broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { wall } from "../tapa.js";
import { wallObjectors, wallTechniques } from "../techniques/wall.js";
import { centreOf, placed, unplaced } from "./clue-copies.js";
import { copy, gridNumber } from "./copies.js";
import { rivalClues } from "./rivals.js";
import { lastGridLeft } from "./sharing-techniques.js";

function notHere({ scope }: Ring, argue: () => Argument, extraCost = 0): Finding {
  const marks = [holding(copy, centreOf(scope), NOTHING)];
  return { marks, extraCost, argue: () => ({ ...argue(), so: "the clue is not in that grid" }) };
}

const clueCell = ringTechnique(
  placed,
  { id: "clue-cell", name: "A clue's own cell", text: "In its own grid, a clue's cell stays unshaded.", cost: 1 },
  (ring) => {
    const cell = centreOf(ring.scope);
    const where = (): string => `grid ${gridNumber(ring.puzzle, cell)}`;
    const name = (): string => ring.puzzle.nameOf(ring.scope.clue);
    if (ring.view.isIn(cell)) {
      const premises = [...ring.known(0), ...ring.view.areIn([cell])];
      return broken(() => ({ because: `${ring.name()} would be shaded`, premises, picture: { breaks: [cell] } }));
    }
    return {
      marks: ring.view.areOut([cell]),
      argue: () => ({
        because: `${name()} belongs to ${where()}`,
        so: "its cell stays unshaded there",
        premises: ring.known(0),
      }),
    };
  },
);

const shadedCell = defineTechnique<RingScope>({
  id: "clue-cell-shaded",
  name: "Its cell is shaded",
  text: "A clue cannot go to a grid where its cell is shaded.",
  cost: 1,
  silent: true,
  scopes: unplaced.scopes,
  find(position, scope) {
    const view = viewOf(position, shaded);
    const cell = centreOf(scope);
    if (!view.isIn(cell)) return undefined;
    return {
      marks: [holding(copy, cell, NOTHING)],
      argue: () => ({ because: "it is shaded", premises: view.areIn([cell]) }),
    };
  },
});

const doesNotFit = ringTechnique(
  unplaced,
  {
    id: "clue-does-not-fit",
    name: "It does not fit here",
    text: "A clue cannot go to a grid where the cells round it already disagree with it.",
    cost: 2.3,
  },
  (ring) => {
    const { puzzle, scope } = ring;
    const subject = (): string => `in grid ${gridNumber(puzzle, centreOf(scope))}, ${puzzle.nameOf(scope.clue)}`;
    return ring.ways.length > 0 ? undefined : notHere(ring, () => misfit(ring, subject()));
  },
);

const everyWayFails = ringTechnique(
  unplaced,
  {
    id: "clue-clashes",
    name: "It clashes here",
    text: "A clue cannot go to a grid where each way to fit it would clash with a clue that is there, make a 2x2 block or cut off the wall.",
    cost: 3,
    needs: wall,
  },
  (ring, position) => {
    const failsAll = (tests: readonly WayTest[]): boolean => ring.ways.every((way) => tests.some((test) => test(way)));
    const tests = isWorthTrying(ring) ? fewestTests(position, ring, wallObjectors(placed), failsAll) : undefined;
    return (
      tests &&
      notHere(ring, () => argueSifting(ring, sift(ring.ways, tests)), siftingCost(ring) + 1.5 * (tests.length - 1))
    );
  },
);

export function clueTechniques(ringClue: Constraint, goesToOne: Constraint): Technique[] {
  return [
    lastGridLeft([goesToOne, ringClue]),
    rivalClues([goesToOne, ringClue]),
    ...[clueCell, shadedCell, doesNotFit, everyWayFails, ...ringTechniques(placed, shaded.noun)].map((technique) => ({
      ...technique,
      needs: [ringClue, ...(technique.needs ?? [])],
    })),
    ...wallTechniques(placed, [ringClue], wall),
  ];
}
