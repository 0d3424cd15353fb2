import { OFF } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { wholeGrid } from "../../../puzzle/rule.js";
import { holding, lacking } from "../../../techniques/fact.js";
import { cellsNamed } from "../../../techniques/names.js";
import type { Position } from "../../../techniques/position.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { beamGoesOn, cornerBeyond, cornerColour, crossesWhereMarked, diagonal, entry, exit, oneBeam } from "./beam.js";
import {
  type Corner,
  cellsOfWay,
  cornersOf,
  isColoured,
  knownRound,
  sharedBy,
  stateOf,
  unusableDiagonal,
  usableDiagonal,
} from "./corner.js";

export const BEAM_RULES = [beamGoesOn, crossesWhereMarked, oneBeam];

const chessboard = defineTechnique({
  id: "beam-chessboard",
  name: "The chessboard",
  text:
    "Colour the corners like a chessboard. A diagonal joins two corners of one colour, so the beam keeps to the " +
    "colour of its entry, and each cell has only one diagonal that it can use.",
  cost: 1,
  needs: [oneBeam],
  scopes: wholeGrid,
  find: ({ puzzle, grid }) => ({
    marks: grid.cells.map((cell) => lacking(diagonal, cell, unusableDiagonal(puzzle, cell))),
    argue() {
      const colour = cornerColour(grid, puzzle.clues(entry)[0].site) === 0 ? "dark" : "light";
      return {
        because: `colour the corners like a chessboard. The beam enters at a ${colour} corner, and a diagonal never changes colour`,
        so: `each cell is either empty or holds the diagonal between its two ${colour} corners`,
        premises: [],
        picture: { chessboard: "corners" },
      };
    },
  }),
});

type Lesson = Pick<Technique, "id" | "name" | "text" | "cost">;
type Words = (corner: Corner, used: readonly number[], position: Position) => string | undefined;

/** What the ways through one corner share, where `words` has something to say of it. */
function atCorners(lesson: Lesson, kind: Corner["kind"], words: Words): Technique {
  return defineTechnique<Corner>({
    ...lesson,
    needs: BEAM_RULES,
    scopes: (puzzle) => cornersOf(puzzle).filter((corner) => corner.kind === kind),
    find(position, corner) {
      if (!isColoured(position, corner.cells)) return undefined;
      const { used, fitting } = stateOf(position, corner);
      const because = words(corner, cellsOfWay(corner, used), position);
      if (because === undefined) return undefined;
      const premises = knownRound(position, [corner]);
      if (fitting.length > 0) return { marks: sharedBy(corner, fitting), argue: () => ({ because, premises }) };
      const fault = {
        arrow: "would not follow the arrow at",
        crossing: "would not cross itself at",
        plain: cellsOfWay(corner, used).length === 1 ? "would end at" : "would come twice to",
      }[kind];
      return broken(() => ({ because: `the beam ${fault} ${corner.name}`, premises }));
    },
  });
}

const followTheArrow = atCorners(
  {
    id: "follow-the-arrow",
    name: "Follow the arrow",
    text: "The beam starts and ends along its arrows, and does not come to those corners again.",
    cost: 1,
  },
  "arrow",
  ({ corner, name }, _, { puzzle }) =>
    `the beam ${puzzle.values(entry)[corner] ? "enters" : "leaves"} along the arrow at ${name}`,
);

const markedCrossing = atCorners(
  {
    id: "marked-crossing",
    name: "Marked crossing",
    text: "At a marked corner the beam crosses itself, so it passes through all four cells there.",
    cost: 1,
  },
  "crossing",
  ({ name }) => `the beam crosses itself at ${name}`,
);

const oneWayOn = atCorners(
  {
    id: "beam-goes-on",
    name: "The beam goes on",
    text: "The beam cannot stop at a corner. If only one other cell there is open, it takes that one.",
    cost: 1.5,
  },
  "plain",
  ({ name }, used, { grid }) =>
    used.length === 1 ? `the beam in ${grid.name(used[0])} comes to ${name}, and has only one way on` : undefined,
);

const usedCorner = atCorners(
  {
    id: "used-corner",
    name: "A corner is used once",
    text: "Once the beam has passed a corner that is not marked as a crossing, the other cells there are empty.",
    cost: 1.5,
  },
  "plain",
  ({ name }, used, { puzzle }) =>
    used.length > 1
      ? `the beam passes ${name} by ${cellsNamed(puzzle, used)}, and may not come there again`
      : undefined,
);

const deadEnd = atCorners(
  {
    id: "beam-dead-end",
    name: "Dead end",
    text: "A cell is empty if its diagonal leads to a corner from which the beam could not go on.",
    cost: 2,
  },
  "plain",
  ({ name }, used) => (used.length === 0 ? `a beam that came to ${name} could not go on` : undefined),
);

/** The cells of the drawn beam from one corner on, and the corner at which it stops. */
function followed(position: Position, start: number, firstArm: number): { cells: number[]; end: number } {
  const { puzzle, grid } = position;
  const cells: number[] = [];
  let [corner, arm] = [start, firstArm];
  while (arm >= 0 && cells.length < grid.size) {
    const cell = grid.cellsAtCorner(corner)[arm];
    cells.push(cell);
    corner = cornerBeyond(grid, corner, arm);
    const isOn = grid
      .cellsAtCorner(corner)
      .map((next) => next !== OFF && next !== cell && position.token(diagonal, next) === usableDiagonal(puzzle, next));
    if (!isOn[arm]) arm = isOn.filter(Boolean).length === 1 ? isOn.indexOf(true) : -1;
    if (corner === start) break;
  }
  return { cells, end: corner };
}

/** The pieces of beam that an open cell would join. */
function piecesAt(position: Position, from: Corner, arm: number): ReturnType<typeof followed>[] {
  const far = cornerBeyond(position.grid, from.corner, arm);
  return cornersOf(position.puzzle)
    .filter(({ corner, kind }) => kind === "plain" && (corner === from.corner || corner === far))
    .flatMap((corner) => {
      const used = Math.log2(stateOf(position, corner).used);
      return Number.isInteger(used) ? followed(position, corner.corner, used) : [];
    });
}

const noEarlyEnd = defineTechnique<Corner>({
  id: "one-beam-only",
  name: "One beam only",
  text: "The beam may not close into a loop, nor join its entry to its exit while another piece of it is left over.",
  cost: 3,
  needs: BEAM_RULES,
  scopes: (puzzle) => cornersOf(puzzle).filter(({ kind }) => kind === "plain"),
  find(position, corner) {
    const { puzzle, grid } = position;
    const { used, open } = stateOf(position, corner);
    if (cellsOfWay(corner, used).length !== 1) return undefined;
    // The two lower arms, so that each cell is looked at once.
    return [2, 3].flatMap((arm): Finding | [] => {
      const cell = corner.arms[arm];
      const pieces = open & (1 << arm) && isColoured(position, [cell]) ? piecesAt(position, corner, arm) : [];
      if (pieces.length < 2) return [];
      const cells = [...new Set(pieces.flatMap((piece) => piece.cells))];
      const isLoop = pieces.some(({ end }) => end === corner.corner);
      const isWhole = [entry, exit].every((gate) => pieces.some(({ end }) => puzzle.values(gate)[end] !== undefined));
      const isDrawn = (other: number): boolean => position.token(diagonal, other) === usableDiagonal(puzzle, other);
      const stray = isWhole ? grid.cells.filter((other) => isDrawn(other) && !cells.includes(other)).slice(0, 1) : [];
      if (!isLoop && stray.length === 0) return [];
      const fault = isLoop ? "close a loop" : `join the entry to the exit and leave out ${grid.name(stray[0])}`;
      return {
        marks: [holding(diagonal, cell, NOTHING)],
        argue: () => ({
          because: `a beam through ${grid.name(cell)} would ${fault}`,
          premises: position.known(diagonal, [...cells, ...stray, cell]),
          cells: [cell],
          picture: { supposed: [holding(diagonal, cell, usableDiagonal(puzzle, cell))], breaks: stray },
        }),
      };
    });
  },
});

export const beamTechniques = [chessboard, followTheArrow, markedCrossing, oneWayOn, usedCorner, deadEnd, noEarlyEnd];
