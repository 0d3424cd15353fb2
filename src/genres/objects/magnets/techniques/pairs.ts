import type { MarkLayer } from "../../../../puzzle/board.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import type { Constraint } from "../../../../puzzle/rule.js";
import { holding, lacking } from "../../../../techniques/fact.js";
import { barredFrom, holdersOf, openCells } from "../../../../techniques/latin/groups.js";
import { bare } from "../../../../techniques/latin/token-names.js";
import { unlikeNeighbours } from "../../../../techniques/latin/unlike-neighbours.js";
import { cellsNamed } from "../../../../techniques/names.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../../techniques/technique.js";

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
    near: "beside",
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
      if (openCells(position, pole, cells).length < 2) return undefined;
      return cells.flatMap((cell, at) =>
        position.candidates(pole, cell).flatMap((token): Finding | [] => {
          const [other, opposite] = [cells[1 - at], oppositeOf(token)];
          if (position.can(pole, other, opposite)) return [];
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

export function otherHalf(pole: MarkLayer): Technique {
  return defineTechnique({
    id: "other-half",
    name: "Other half",
    text: "One half of a pair settles the other: a plus goes with a minus, and a blank with a blank.",
    cost: 1,
    find: (position, { cells }) =>
      cells.flatMap((cell, at): Finding | [] => {
        const token = position.token(pole, cell);
        if (token === "") return [];
        const [other, opposite] = [cells[1 - at], oppositeOf(token)];
        const name = position.grid.name(cell);
        if (!position.can(pole, other, opposite)) {
          return broken(() => ({
            because: `${name} would be ${pole.describe(token)}, though its other half could not be ${pole.describe(opposite)}`,
            premises: [holding(pole, cell, token), ...barredFrom(position, pole, [other], opposite)],
            picture: { breaks: cells },
          }));
        }
        return {
          marks: [holding(pole, other, opposite)],
          argue: () => ({
            because:
              token === NOTHING
                ? `${name} is half of a blank pair`
                : `the ${bare(pole, token)} at ${name} is half of a magnet`,
            premises: [holding(pole, cell, token)],
          }),
        };
      }),
  });
}

/** Settles both halves at once, and names the sign that does it. */
export function pairSettled(pole: MarkLayer, needs: readonly Constraint[]): Technique[] {
  const make = (isBlank: boolean, about: Pick<Technique, "id" | "name" | "text">): Technique =>
    defineTechnique({
      ...about,
      cost: 1,
      needs,
      find(position, { cells }) {
        const { grid, puzzle } = position;
        const left = position.candidates(pole, cells[0]);
        if (left.length !== 1 || (left[0] === NOTHING) !== isBlank) return undefined;
        if (openCells(position, pole, cells).length < 2) return undefined;
        return {
          marks: [holding(pole, cells[0], left[0]), holding(pole, cells[1], oppositeOf(left[0]))],
          argue() {
            const bars = POLES.filter((sign) => sign !== left[0]).map((sign) => {
              const halves = [sign, oppositeOf(sign)].map((own, at) => ({
                cell: cells[at],
                own,
                equal: holdersOf(position, pole, grid.neighbours[cells[at]], own).at(0),
              }));
              // Signs are counted line by line, so a note is likelier to be about a plus on each half.
              const { cell, own, equal } =
                halves.find((half) => half.equal !== undefined) ?? halves[sign === "+" ? 0 : 1];
              return equal === undefined
                ? { fact: lacking(pole, cell, own), words: `${grid.name(cell)} cannot be ${pole.describe(own)}` }
                : {
                    fact: holding(pole, equal, own),
                    words: `${grid.name(cell)} is beside the ${bare(pole, own)} at ${grid.name(equal)}`,
                  };
            });
            const words = bars.map((bar) => bar.words).join(" and ");
            return {
              because: isBlank
                ? `${words}. No magnet fits that pair either way round`
                : `the pair ${cellsNamed(puzzle, cells)} cannot be blank, and ${words}`,
              premises: [...bars.map((bar) => bar.fact), ...(isBlank ? [] : [lacking(pole, cells[0], NOTHING)])],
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
