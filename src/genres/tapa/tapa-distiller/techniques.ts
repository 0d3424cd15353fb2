import { MARKED } from "../../../puzzle/board.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import type { Constraint } from "../../../puzzle/rule.js";
import { listsRuns, type RingScope, ringScopes } from "../../../rules/ring-clues.js";
import { shaded } from "../../../rules/shading.js";
import { type Fact, holding } from "../../../techniques/fact.js";
import { misfit } from "../../../techniques/ring/misfit.js";
import { Ring } from "../../../techniques/ring/ring.js";
import {
  argueSifting,
  fewestTests,
  isWorthTrying,
  sift,
  siftingCost,
  type WayTest,
} from "../../../techniques/ring/striking.js";
import { ringTechniques } from "../../../techniques/ring/techniques.js";
import { type RingReader, ringTechnique } from "../../../techniques/ring/ways.js";
import { type Argument, broken, type Finding, type Technique } from "../../../techniques/technique.js";
import { tapaClues, wall } from "../tapa.js";
import { wallObjectors, wallTechniques } from "../techniques/wall.js";
import { copy, gridNumber, offsets } from "./copies.js";

const style = { set: shaded, fits: listsRuns };

function everyCopy(puzzle: Puzzle): RingScope[] {
  return offsets(puzzle).flatMap((offset) =>
    ringScopes(puzzle, tapaClues).map((scope) => ({
      ...scope,
      offset,
      cells: [scope.clue.site, ...scope.cells].map((cell) => offset + cell),
    })),
  );
}

function centreOf({ cells }: RingScope): number {
  return cells[0];
}

/** Reads the copies of the clues that have this mark, or with "" none yet. */
function copiesMarked(token: string): RingReader<Ring> {
  return {
    scopes: everyCopy,
    read(position, scope) {
      if (position.token(copy, centreOf(scope)) !== token) return undefined;
      const applies: Fact[] = token === MARKED ? [holding(copy, centreOf(scope), MARKED)] : [];
      return new Ring(position, scope, style, applies);
    },
  };
}

const placed = copiesMarked(MARKED);
const unplaced = copiesMarked("");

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

const doesNotFit = ringTechnique(
  unplaced,
  {
    id: "clue-does-not-fit",
    name: "It does not fit here",
    text: "A clue cannot go to a grid where its cell is shaded, or where the cells round it already disagree with it.",
    cost: 1.2,
  },
  (ring) => {
    const cell = centreOf(ring.scope);
    const name = (): string => ring.puzzle.nameOf(ring.scope.clue);
    const where = (): string => `in grid ${gridNumber(ring.puzzle, cell)}`;
    if (ring.view.isIn(cell))
      return notHere(ring, () => ({
        because: `the cell of ${name()} is shaded ${where()}`,
        premises: ring.view.areIn([cell]),
      }));
    return ring.ways.length > 0 ? undefined : notHere(ring, () => misfit(ring, `${where()}, ${name()}`), 0.5);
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

export function clueTechniques(ringClue: Constraint): Technique[] {
  return [
    ...[clueCell, doesNotFit, everyWayFails, ...ringTechniques(placed, shaded.noun)].map((technique) => ({
      ...technique,
      needs: [ringClue, ...(technique.needs ?? [])],
    })),
    ...wallTechniques(placed, [ringClue], wall),
  ];
}
