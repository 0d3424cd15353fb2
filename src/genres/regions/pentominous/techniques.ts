import { MARKED } from "../../../puzzle/board.js";
import { blockedCells } from "../../../puzzle/clue-layer.js";
import { type Grid, OFF, range } from "../../../puzzle/grid.js";
import { NOTHING } from "../../../puzzle/kinds.js";
import { oncePer } from "../../../puzzle/memo.js";
import type { Puzzle } from "../../../puzzle/puzzle.js";
import { cellScopes } from "../../../rules/scopes.js";
import { sameRegion } from "../../../techniques/areas/borders.js";
import { across } from "../../../techniques/areas/edges.js";
import { edgesOf } from "../../../techniques/areas/flood.js";
import { holding } from "../../../techniques/fact.js";
import { cellsNamed } from "../../../techniques/names.js";
import { countTheCells } from "../../../techniques/pieces/cell-count.js";
import type { Tile } from "../../../techniques/pieces/tile-view.js";
import { tilingTechniques } from "../../../techniques/pieces/tiling.js";
import { defineTechnique, type Technique } from "../../../techniques/technique.js";
import { dividesByFive, PENTOMINO_LETTERS, pentominoRules, pieceBorder, pieceLetter, placementsFrom } from "./rules.js";

const SIZE = 5;

function isCovered(puzzle: Puzzle, cell: number): boolean {
  return !puzzle.values(blockedCells)[cell];
}

/** The pentominoes over each cell, listed when they are first asked for. */
const tilesOf = oncePer((grid: Grid): ((cell: number) => readonly Tile[]) => {
  const [byFirst, byCell]: Tile[][][] = [[], []];
  const startingAt = (first: number): Tile[] => {
    byFirst[first] ??= placementsFrom(grid, first).map(({ index, cells }) => ({
      cells,
      label: PENTOMINO_LETTERS[index],
      ...edgesOf(grid, cells),
    }));
    return byFirst[first];
  };
  return (cell) => {
    byCell[cell] ??= range(SIZE)
      .flatMap((up) =>
        range(2 * (SIZE - up) - 1, up + 1 - SIZE).map((right) => grid.at(grid.x(cell) + right, grid.y(cell) - up)),
      )
      .filter((first) => first !== OFF && first <= cell)
      .flatMap((first) => startingAt(first).filter(({ cells }) => cells.includes(cell)));
    return byCell[cell];
  };
});

/** Those that cover no other printed letter. */
const likelyTilesOf = oncePer((puzzle: Puzzle): ((cell: number) => readonly Tile[]) => {
  const printed = puzzle.grid.cells.map((cell) => puzzle.fields.grid?.[cell] ?? NOTHING);
  const isLetter = printed.map((token) => PENTOMINO_LETTERS.includes(token));
  const byCell: Tile[][] = [];
  return (cell) => {
    byCell[cell] ??= tilesOf(puzzle.grid)(cell).filter(({ cells, label }) =>
      cells.every((own) => !isLetter[own] || printed[own] === label),
    );
    return byCell[cell];
  };
});

const lettersSideBySide = defineTechnique({
  id: "letters-side-by-side",
  name: "Letters side by side",
  text: "Equal shapes never touch, so equal letters side by side lie in one pentomino. Different letters have a border between them.",
  cost: 1,
  needs: pentominoRules,
  scopes: cellScopes,
  find(position, { cells: [cell] }) {
    const { grid, puzzle } = position;
    const letter = position.token(pieceLetter, cell);
    if (letter === "") return undefined;
    const letterAcross = (edge: number): string => position.token(pieceLetter, across(grid, edge, cell));
    const edges = grid.edgesAt[cell].filter(
      (edge) => position.token(pieceBorder, edge) === "" && letterAcross(edge) !== "",
    );
    return [true, false].map((isSame) => {
      const own = edges.filter((edge) => (letterAcross(edge) === letter) === isSame);
      const others = own.map((edge) => across(grid, edge, cell));
      const cells = [cell, ...others];
      const words = (): { because: string; so: string } => {
        const [here, there] = [grid.name(cell), cellsNamed(puzzle, others)];
        if (letter === NOTHING) {
          return isSame
            ? { because: `${cellsNamed(puzzle, cells)} are blocked`, so: "no border parts them" }
            : { because: `${here} is blocked`, so: `a border parts it from ${there}` };
        }
        return isSame
          ? {
              because: `the ${letter} at ${here} touches the same letter at ${there}, and equal shapes never touch`,
              so: "they lie in one pentomino",
            }
          : { because: `the ${letter} at ${here} differs from ${there}`, so: "a border parts them" };
      };
      return {
        marks: own.map((edge) => holding(pieceBorder, edge, isSame ? NOTHING : MARKED)),
        argue: () => ({ ...words(), premises: position.known(pieceLetter, cells), cells }),
      };
    });
  },
});

const shared = { one: "pentomino", border: pieceBorder, labels: pieceLetter, needs: pentominoRules };

export const pentominoTechniques: readonly Technique[] = [
  lettersSideBySide,
  sameRegion({ ...shared, label: "letter" }),
  ...tilingTechniques({
    ...shared,
    over: (puzzle, cell) => (isCovered(puzzle, cell) ? tilesOf(puzzle.grid)(cell) : []),
    likelyOver: (puzzle, cell) => (isCovered(puzzle, cell) ? likelyTilesOf(puzzle)(cell) : []),
  }),
  countTheCells({ ...shared, size: SIZE, needs: [...pentominoRules, dividesByFive], isCovered }),
];
