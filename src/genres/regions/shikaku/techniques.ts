import { border } from "../../../puzzle/answers.js";
import { MARKED } from "../../../puzzle/board.js";
import { type Count, HIDDEN, NOTHING } from "../../../puzzle/kinds.js";
import { listed } from "../../../puzzle/listed.js";
import type { Clue } from "../../../puzzle/puzzle.js";
import { edgesOf, sharedBy } from "../../../techniques/areas/flood.js";
import { bordersStated } from "../../../techniques/areas/plot-techniques.js";
import { type Fact, holding } from "../../../techniques/fact.js";
import { spelt } from "../../../techniques/numerals.js";
import { TileView } from "../../../techniques/pieces/tile-view.js";
import { figureOfTile, strandNoCell } from "../../../techniques/pieces/tiling.js";
import type { Position } from "../../../techniques/position.js";
import { broken, defineTechnique, MOST_DRAWN, type Technique } from "../../../techniques/technique.js";
import { areas, boxRound, cellsOfBox } from "./boxes.js";
import { eachCell, eachNumber, needs, type Rectangle, tiling } from "./tiles.js";

/** "r1c2 to r3c4", of cells that form a rectangle in reading order. */
function spanOf({ grid }: Position, cells: readonly number[]): string {
  const [first, last] = [grid.name(cells[0]), grid.name(cells[cells.length - 1])];
  return cells.length === 1 ? first : `${first} ${cells.length === 2 ? "and" : "to"} ${last}`;
}

function undecided(position: Position, edges: readonly number[], token: string): Fact[] {
  return edges.filter((edge) => position.token(border, edge) === "").map((edge) => holding(border, edge, token));
}

const onlyRectangle = defineTechnique<Clue<Count>>({
  id: "only-shape",
  name: "Only one fits",
  text: "Try each way to write a number as width times height. When only one such rectangle fits round it, draw that.",
  cost: 1.2,
  needs,
  scopes: eachNumber,
  find(position, clue) {
    const { puzzle, grid } = position;
    const view = new TileView(position, tiling);
    const ways = view.over(clue.site, 1);
    if (ways.length > 1) return undefined;
    if (ways.length === 0) {
      return broken(() => ({
        because: `no rectangle would be left for ${puzzle.nameOf(clue)}`,
        premises: view.obstacles(clue.cells),
        picture: { breaks: clue.cells },
      }));
    }
    const [{ cells }] = ways;
    const { left, top, right, bottom } = boxRound(grid, cells);
    return {
      marks: view.drawn(ways[0]),
      extraCost: clue.value === HIDDEN ? 0.5 : Math.min(0.8, cells.length / 25),
      argue: () => ({
        because: `only one rectangle fits round ${puzzle.nameOf(clue)}, ${right - left + 1} wide and ${bottom - top + 1} high`,
        so: `it covers ${spanOf(position, cells)}`,
        premises: view.obstacles(clue.cells),
        picture: { groups: [cells] },
      }),
    };
  },
});

const onlyOneReaches = defineTechnique({
  id: "only-one-number-reaches",
  name: "Only one number reaches",
  text: "Every cell lies in some rectangle. If only one number can reach a cell, as is common in corners, its rectangle stretches that far.",
  cost: 2.2,
  needs,
  scopes: eachCell,
  find(position, { cells: [cell] }) {
    const { puzzle, grid } = position;
    if (puzzle.values(areas)[cell] !== undefined) return undefined;
    const view = new TileView(position, tiling);
    const ways = view.over(cell);
    if (ways.length === 0) {
      return broken(() => ({
        because: `no number could reach ${grid.name(cell)}`,
        premises: view.obstacles([cell]),
        picture: { breaks: [cell] },
      }));
    }
    const [{ clue }] = ways;
    if (ways.some((way) => way.clue !== clue)) return undefined;
    const isSettled = ways.length === 1;
    const cells = isSettled ? ways[0].cells : cellsOfBox(grid, boxRound(grid, [cell, clue.site]));
    const distance = Math.abs(grid.x(cell) - grid.x(clue.site)) + Math.abs(grid.y(cell) - grid.y(clue.site));
    return {
      marks: isSettled ? view.drawn(ways[0]) : undecided(position, edgesOf(grid, cells).inner, NOTHING),
      extraCost: Math.min(1.5, 0.2 * (distance - 1)) + (grid.onBorder(cell) ? 0 : 0.4),
      argue: () => ({
        because: `only ${puzzle.nameOf(clue)} can reach ${grid.name(cell)}${isSettled ? ", and in only one way" : ""}`,
        so: `its rectangle ${isSettled ? "is" : "covers at least"} ${spanOf(position, cells)}`,
        premises: view.obstacles([cell]),
        clues: [clue],
        picture: { groups: [cells] },
      }),
    };
  },
});

/** What all the rectangles over a cell share. `subject` opens the argument. */
function sharedByRectangles(position: Position, cell: number, subject: (ways: readonly Rectangle[]) => string) {
  const view = new TileView(position, tiling);
  const ways = view.over(cell);
  if (ways.length < 2) return undefined;
  const joints = undecided(position, sharedBy(ways.map(({ inner }) => inner)), NOTHING);
  const walls = joints.length > 0 ? [] : undecided(position, sharedBy(ways.map(({ outer }) => outer)), MARKED);
  return {
    ways,
    marks: [...joints, ...walls],
    extraCost: Math.min(2.5, 0.25 * (ways.length - 2)) + (walls.length > 0 ? 0.8 : 0),
    argue() {
      const cells = sharedBy(ways.map((way) => way.cells));
      const all = ways.length === 2 ? "both" : "all";
      const claim = walls.length > 0 ? "share a part of their outline" : `cover ${spanOf(position, cells)}`;
      return {
        because: `${subject(ways)}, and ${all} ${claim}`,
        so: bordersStated(position, walls) ?? "those cells lie in one rectangle",
        premises: view.obstacles([cell]),
        clues: [...new Set(ways.map(({ clue }) => clue))],
        picture: {
          groups: [cells],
          fillings: ways.length > MOST_DRAWN ? undefined : ways.map((way) => figureOfTile(view, way)),
        },
      };
    },
  };
}

const everyRectangle = defineTechnique<Clue<Count>>({
  id: "every-shape",
  name: "What every shape shares",
  text: "When a number has several rectangles left, the cells that they all cover are its own, and no other number can use them.",
  cost: 2.4,
  needs,
  scopes: eachNumber,
  find: (position, clue) =>
    sharedByRectangles(
      position,
      clue.site,
      ({ length }) => `${spelt(length)} rectangles fit round ${position.puzzle.nameOf(clue)}`,
    ),
});

const whoeverReaches = defineTechnique({
  id: "whichever-number-reaches",
  name: "Whichever number reaches",
  text: "When a few numbers can reach a cell, sketch each rectangle that would cover it. What they all have in common holds, whichever it is.",
  cost: 4.5,
  needs,
  scopes: eachCell,
  find(position, { cells: [cell] }) {
    const { puzzle, grid } = position;
    const numbersOf = (ways: readonly Rectangle[]): Clue<Count>[] => [...new Set(ways.map(({ clue }) => clue))];
    const found = sharedByRectangles(position, cell, (ways) => {
      const names = listed(
        numbersOf(ways).map((clue) => puzzle.nameOf(clue)),
        "or",
      );
      return `${spelt(ways.length)} rectangles can cover ${grid.name(cell)}, from ${names}`;
    });
    return found && found.ways.length <= MOST_DRAWN && numbersOf(found.ways).length > 1 ? found : undefined;
  },
});

export const rectangleTechniques: readonly Technique[] = [
  onlyRectangle,
  onlyOneReaches,
  everyRectangle,
  whoeverReaches,
  defineTechnique({ ...strandNoCell(tiling), cost: 6, scopes: eachCell }),
];
