import type { MarkLayer } from "../../../../puzzle/board.js";
import { OFF } from "../../../../puzzle/grid.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import { gathered } from "../../../../puzzle/lists.js";
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import type { Constraint } from "../../../../puzzle/rule.js";
import { lineBeside, linesOf } from "../../../../rules/line-contents.js";
import { outlinedRegions } from "../../../../rules/outlined-regions.js";
import { type Fact, holding, lacking } from "../../../../techniques/fact.js";
import { barredFrom, holdersOf, openCells } from "../../../../techniques/latin/groups.js";
import { bare } from "../../../../techniques/latin/token-names.js";
import { unlikeNeighbours } from "../../../../techniques/latin/unlike-neighbours.js";
import { cellsNamed } from "../../../../techniques/names.js";
import type { Position } from "../../../../techniques/position.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../../techniques/technique.js";
import { LineState, type Magnetism } from "./line.js";

export const POLES = ["+", "-"];

/** What the other half of a pair holds. */
export function oppositeOf(token: string): string {
  return token === NOTHING ? NOTHING : token === "+" ? "-" : "+";
}

export function likePolesRepel(pole: MarkLayer): Technique {
  return unlikeNeighbours(pole, {
    id: "like-poles",
    name: "Like poles",
    text: "A sign rules the same sign out of the four cells beside it.",
    repeatable: NOTHING,
    unlike: ({ grid }, cell) => grid.neighbours[cell],
    why: () => "it lies beside one",
    clash: "and share an edge",
  });
}

export function mirroredNotes(pole: MarkLayer): Technique {
  return defineTechnique({
    id: "mirrored-notes",
    name: "Mirrored notes",
    text: "If one half of a pair cannot be a plus, the other cannot be a minus. If one half cannot be blank, neither can.",
    cost: 1,
    silent: true,
    find(position, { cells }) {
      if (cells.some((cell) => position.token(pole, cell) !== "")) return undefined;
      return gathered(cells, (cell, at) =>
        gathered(position.candidates(pole, cell), (token): Finding | undefined => {
          const other = cells[1 - at];
          const opposite = oppositeOf(token);
          if (position.can(pole, other, opposite)) return undefined;
          return {
            marks: [lacking(pole, cell, token)],
            argue: () => ({
              because: `its other half cannot be ${pole.describe(opposite)}`,
              premises: [lacking(pole, other, opposite)],
            }),
          };
        }),
      );
    },
  });
}

function matesOf(puzzle: Puzzle): readonly number[] {
  const mates = puzzle.grid.cells.map(() => OFF);
  for (const [first, second] of outlinedRegions(puzzle)) [mates[first], mates[second]] = [second, first];
  return mates;
}

/** It takes a line at a time, since a count often settles several halves there at once. */
export function otherHalf(pole: MarkLayer): Technique {
  return defineTechnique({
    id: "other-half",
    name: "Other half",
    text: "One half of a pair settles the other: a plus goes with a minus, and a blank with a blank.",
    cost: 1,
    scopes: linesOf,
    find(position, { cells }) {
      const { puzzle, grid } = position;
      const mates = puzzle.once(matesOf, matesOf);
      const halves = gathered(cells, (cell) => {
        const token = position.token(pole, cell);
        const mate = mates[cell];
        if (token === "" || mate === OFF || position.token(pole, mate) === oppositeOf(token)) return undefined;
        return { cell, token, mate, opposite: oppositeOf(token) };
      });
      if (halves.length === 0) return undefined;
      const unmatched = halves.find(({ mate, opposite }) => !position.can(pole, mate, opposite));
      if (unmatched !== undefined) {
        const { cell, token, mate, opposite } = unmatched;
        return broken(() => ({
          because: `${grid.name(cell)} would be ${pole.describe(token)}, though its other half could not be ${pole.describe(opposite)}`,
          premises: [holding(pole, cell, token), ...barredFrom(position, pole, [mate], opposite)],
          cells: [cell, mate],
          picture: { breaks: [cell, mate] },
        }));
      }
      return gathered([true, false], (isBlank): Finding | undefined => {
        const alike = halves.filter(({ token }) => (token === NOTHING) === isBlank);
        if (alike.length === 0) return undefined;
        return {
          marks: alike.map(({ mate, opposite }) => holding(pole, mate, opposite)),
          argue() {
            const names = cellsNamed(
              puzzle,
              alike.map(({ cell }) => cell),
            );
            const several = isBlank
              ? `${names} are halves of blank pairs`
              : `the signs at ${names} are halves of magnets`;
            const one = isBlank
              ? `${names} is half of a blank pair`
              : `the ${bare(pole, alike[0].token)} at ${names} is half of a magnet`;
            return {
              because: alike.length > 1 ? several : one,
              premises: alike.map(({ cell, token }) => holding(pole, cell, token)),
              cells: alike.flatMap(({ cell, mate }) => [cell, mate]),
            };
          },
        };
      });
    },
  });
}

/** What keeps a sign out of a cell. */
interface Bar {
  readonly cell: number;
  readonly sign: string;
  readonly premise: Fact;
  /** To put in brackets. */
  readonly why: string;
}

/** The plainest reason why a pair's first cell cannot hold a sign, which may lie with its other half. */
function barTo(position: Position, { pole, lines }: Magnetism, cells: readonly number[], first: string): Bar {
  const { puzzle, grid } = position;
  const halves = [first, oppositeOf(first)].map((sign, at) => ({
    cell: cells[at],
    sign,
    premise: lacking(pole, cells[at], sign),
  }));
  for (const half of halves) {
    const [equal] = holdersOf(position, pole, grid.neighbours[half.cell], half.sign);
    if (equal !== undefined)
      return { ...half, premise: holding(pole, equal, half.sign), why: `beside the one at ${grid.name(equal)}` };
  }
  for (const half of halves) {
    const full = lines(puzzle).find(
      (line) => line.cells.includes(half.cell) && new LineState(position, pole, line).left(half.sign) === 0,
    );
    if (full !== undefined) return { ...half, why: `${lineBeside(full)} has none to spare` };
  }
  return { ...halves[0], why: "by the pair's pencil notes" };
}

/** "r2c3 cannot be a plus (beside the one at r2c2), nor can r2c4 (row 2 has none to spare)". */
function barsStated({ grid }: Position, pole: MarkLayer, [first, second]: readonly Bar[]): string {
  const opening = `${grid.name(first.cell)} cannot be ${pole.describe(first.sign)}`;
  if (second === undefined) return `${opening} (${first.why})`;
  const isOneCell = second.cell === first.cell;
  const other = isOneCell ? pole.describe(second.sign) : grid.name(second.cell);
  const firstWhy = first.why === second.why ? "" : ` (${first.why})`;
  return `${opening}${firstWhy}${isOneCell ? " or" : ", nor can"} ${other} (${second.why})`;
}

/** Settles both halves at once, and names the sign that does it. */
export function pairSettled(magnetism: Magnetism, needs: readonly Constraint[]): Technique[] {
  const { pole } = magnetism;
  const make = (isBlank: boolean, about: Pick<Technique, "id" | "name" | "text">): Technique =>
    defineTechnique({
      ...about,
      cost: 1,
      needs,
      find(position, { cells }) {
        const left = position.candidates(pole, cells[0]);
        if (left.length !== 1 || (left[0] === NOTHING) !== isBlank) return undefined;
        if (openCells(position, pole, cells).length < 2) return undefined;
        return {
          marks: [holding(pole, cells[0], left[0]), holding(pole, cells[1], oppositeOf(left[0]))],
          argue() {
            const bars = POLES.filter((sign) => sign !== left[0]).map((sign) =>
              barTo(position, magnetism, cells, sign),
            );
            const words = barsStated(position, pole, bars);
            return {
              because: isBlank
                ? `${words}. No magnet fits that pair either way round`
                : `the pair ${cellsNamed(position.puzzle, cells)} is a magnet, and ${words}`,
              premises: [...bars.map(({ premise }) => premise), ...(isBlank ? [] : [lacking(pole, cells[0], NOTHING)])],
            };
          },
        };
      },
    });
  return [
    make(true, {
      id: "no-magnet-fits",
      name: "No magnet fits",
      text: "A pair is blank if neither half can be a plus, if neither can be a minus, or if one half can be neither.",
    }),
    make(false, {
      id: "one-way-round",
      name: "One way round",
      text: "When a pair must be a magnet, a single sign that is ruled out of one half tells which way round it lies.",
    }),
  ];
}
