// Techniques that share the clues out among the grids.

import { MARKED } from "../../../puzzle/board.js";
import { cellName } from "../../../puzzle/cell-name.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { listed } from "../../../puzzle/listed.js";
import type { Clue, Puzzle } from "../../../puzzle/puzzle.js";
import type { Constraint } from "../../../puzzle/rule.js";
import { type Fact, holding } from "../../../techniques/fact.js";
import type { Position } from "../../../techniques/position.js";
import { broken, defineTechnique, type Finding, type Technique } from "../../../techniques/technique.js";
import { tapaClues } from "../tapa.js";
import { copy, gridNumber, offsets } from "./copies.js";

function gridsNamed(puzzle: Puzzle, cells: readonly number[], joint: string): string {
  return `grid ${listed(
    cells.map((cell) => String(gridNumber(puzzle, cell))),
    joint,
  )}`;
}

export const oneGridEach = defineTechnique<Clue<unknown>>({
  id: "one-grid-each",
  name: "One grid each",
  text: "Once a clue has its grid, its cell is an ordinary cell in all the others.",
  cost: 1,
  find(position, clue) {
    const { puzzle } = position;
    const homes = clue.cells.filter((cell) => position.token(copy, cell) === MARKED);
    if (homes.length === 0) return undefined;
    const premises = position.known(copy, homes);
    const where = (): string => gridsNamed(puzzle, homes, "and");
    if (homes.length > 1)
      return broken(() => ({
        because: `${puzzle.nameOf(clue)} would be in ${where()} at once`,
        premises,
        picture: { breaks: homes },
      }));
    return {
      marks: clue.cells.filter((cell) => cell !== homes[0]).map((cell) => holding(copy, cell, NOTHING)),
      argue: () => ({
        because: `${puzzle.nameOf(clue)} belongs to ${where()}`,
        so: "it is in no other grid",
        premises,
      }),
    };
  },
});

export const lastGridLeft = defineTechnique<Clue<unknown>>({
  id: "last-grid-left",
  name: "The last grid left",
  text: "A clue that is ruled out of all grids but one belongs to that one.",
  cost: 1,
  find(position, clue) {
    const { puzzle } = position;
    const left = clue.cells.filter((cell) => position.token(copy, cell) !== NOTHING);
    if (left.length > 1) return undefined;
    const others = clue.cells.filter((cell) => !left.includes(cell));
    const premises = position.known(copy, others);
    if (left.length === 0)
      return broken(() => ({
        because: `${puzzle.nameOf(clue)} would fit in no grid`,
        premises,
        picture: { breaks: others },
      }));
    return {
      marks: [holding(copy, left[0], MARKED)],
      argue: () => ({
        because:
          others.length === 0
            ? "there is only one grid"
            : `${puzzle.nameOf(clue)} is not in ${gridsNamed(puzzle, others, "or")}`,
        so: `${others.length === 0 ? puzzle.nameOf(clue) : "it"} belongs to ${gridsNamed(puzzle, left, "or")}`,
        premises,
      }),
    };
  },
});

const NUMBERING = "the grids are numbered in the reading order of their first clues";

/** What follows from the first clues that the grid at `offset` may have. */
function fromFirstClues(position: Position, offset: number): Finding[] {
  const { puzzle, grid } = position;
  const clues = puzzle.clues(tapaClues);
  const number = gridNumber(puzzle, offset);
  const later = offsets(puzzle).slice(number);
  const tokens = clues.map(({ site }) => position.token(copy, offset + site));
  const [first, second = clues.length] = tokens.flatMap((token, at) => (token === NOTHING ? [] : at));
  const ruledOut = (end: number): Fact[] =>
    clues
      .slice(0, end)
      .flatMap(({ site }, at) => (tokens[at] === NOTHING ? holding(copy, offset + site, NOTHING) : []));
  if (first === undefined) {
    const breaks = grid.cells.map((cell) => offset + cell);
    return [
      broken(() => ({
        because: `grid ${number} would have no clue`,
        premises: ruledOut(clues.length),
        picture: { breaks },
      })),
    ];
  }
  const name = puzzle.nameOf(clues[first]);
  const tooEarly = clues.slice(0, first + 1).flatMap((clue, at): Finding[] => {
    const cells = later.map((other) => other + clue.site);
    const opening = (): string =>
      `${NUMBERING}, and ${at === 0 ? `${puzzle.nameOf(clue)} comes first` : `no clue before ${puzzle.nameOf(clue)} is in grid ${number}`}`;
    const wrong = cells.find((cell) => position.token(copy, cell) === MARKED);
    if (wrong !== undefined) {
      const premises = [...ruledOut(at), holding(copy, wrong, MARKED)];
      return [
        broken(() => ({
          because: `${NUMBERING}, but grid ${gridNumber(puzzle, wrong)} would begin before grid ${number}`,
          premises,
          picture: { breaks: [wrong] },
        })),
      ];
    }
    const so = (): string => `it is not in ${gridsNamed(puzzle, cells, "or")}`;
    return [
      {
        marks: cells.map((cell) => holding(copy, cell, NOTHING)),
        argue: () => ({ because: opening(), so: so(), premises: ruledOut(at), cells, clues: [clue] }),
      },
    ];
  });
  const next = clues
    .slice(first + 1, second + 1)
    .flatMap(({ site }) => later.map((other) => other + site))
    .find((cell) => position.token(copy, cell) === MARKED);
  if (next === undefined && second < clues.length) return tooEarly;
  const cell = offset + clues[first].site;
  const opens: Finding = {
    marks: [holding(copy, cell, MARKED)],
    extraCost: 1,
    argue: () => ({
      because:
        next === undefined
          ? `grid ${number} needs a clue, and only ${name} can still be in it`
          : `${NUMBERING}. Grid ${number} needs a clue before ${cellName(puzzle, next)}, and only ${name} can be that`,
      so: `it belongs to grid ${number}`,
      premises: [...ruledOut(second), ...(next === undefined ? [] : [holding(copy, next, MARKED)])],
      cells: [cell],
    }),
  };
  return [...tooEarly, opens];
}

export function numberingTheGrids(goesToOne: Constraint): Technique {
  return defineTechnique({
    id: "numbering-the-grids",
    name: "Numbering the grids",
    text: "The blank grids are all alike, so put the first clue in grid 1. Going on in reading order, a clue that fits none of the grids in use opens the next one.",
    cost: 1.2,
    needs: [goesToOne],
    scopes: (puzzle) => offsets(puzzle).map((offset) => ({ cells: [], offset })),
    find: (position, { offset }) => fromFirstClues(position, offset),
  });
}
