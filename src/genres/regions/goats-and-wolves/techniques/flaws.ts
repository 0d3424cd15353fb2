import { MARKED } from "../../../../puzzle/board.js";
import { NOTHING } from "../../../../puzzle/kinds.js";
import type { Puzzle } from "../../../../puzzle/puzzle.js";
import { edgesAlong, edgesOf, flood, wayFrom } from "../../../../techniques/areas/flood.js";
import type { Flaw } from "../../../../techniques/areas/trial.js";
import type { Position } from "../../../../techniques/position.js";
import { animals } from "../animals.js";
import { fence } from "../fences.js";
import { type Dot, knownOf, type Line, stateOf } from "./lines.js";

const MOST_WALKED = 150;
const KIND_NAMES: Readonly<Record<string, string>> = { G: "goat", W: "wolf" };

function animalName(puzzle: Puzzle, cell: number): string {
  const kind = puzzle.values(animals)[cell] ?? "";
  return `the ${KIND_NAMES[kind] ?? kind} at ${puzzle.grid.name(cell)}`;
}

/** Two animals of different kinds that can walk to each other in a field beside a line. Its cells are their way. */
export function meeting(position: Position, line: Line): Flaw | undefined {
  const { grid, puzzle } = position;
  const kinds = puzzle.values(animals);
  const isOpen = (cell: number, from: number): boolean =>
    position.token(fence, grid.edgeBetween(cell, from)) === NOTHING;
  const seen = new Set<number>();
  let shortest: number[] | undefined;
  for (const start of line.cells) {
    if (seen.has(start)) continue;
    const field = flood(grid, [start], isOpen, MOST_WALKED);
    for (const cell of field) seen.add(cell);
    const herd = field.filter((cell) => kinds[cell] !== undefined);
    if (herd.every((cell) => kinds[cell] === kinds[herd[0]])) continue;
    for (const from of herd) {
      const way = wayFrom(grid, from, (cell) => (kinds[cell] ?? kinds[from]) !== kinds[from], isOpen, MOST_WALKED);
      if (way !== undefined && way.length < (shortest?.length ?? Infinity)) shortest = way;
    }
  }
  const cells = shortest;
  return (
    cells && {
      cells,
      words: () => `let ${animalName(puzzle, cells[0])} meet ${animalName(puzzle, cells[cells.length - 1])}`,
      premises: () => position.known(fence, edgesAlong(grid, cells)),
    }
  );
}

/** A field beside a line that is fenced in and holds no animal. */
export function emptyField(position: Position, line: Line): Flaw | undefined {
  const { grid, puzzle } = position;
  const kinds = puzzle.values(animals);
  const passes = (cell: number, from: number): boolean =>
    position.token(fence, grid.edgeBetween(cell, from)) !== MARKED;
  for (const start of line.cells) {
    if (wayFrom(grid, start, (cell) => kinds[cell] !== undefined, passes) !== undefined) continue;
    const cells = flood(grid, [start], passes);
    const where = (): string => (cells.length > 1 ? `the ${cells.length} cells at ` : "") + grid.name(start);
    return {
      cells,
      words: () => `shut in ${where()} with no animal`,
      premises: () => position.known(fence, edgesOf(grid, cells).outer),
    };
  }
  return undefined;
}

/** The ring that a fenced line is part of. */
export function ring(position: Position, line: Line): Flaw | undefined {
  const lines = [line];
  for (let dot: Dot | undefined = line.dots[0]; dot !== undefined; ) {
    const from: Dot = dot;
    const next = from.arms.find((arm) => arm !== lines.at(-1) && stateOf(position, arm) === MARKED);
    if (next === line && from === line.dots[1]) {
      return {
        cells: [...new Set(lines.flatMap(({ cells }) => cells))],
        words: () => "close a ring that never reaches the frame",
        premises: () => knownOf(position, lines),
      };
    }
    if (next === undefined || lines.includes(next)) return undefined;
    lines.push(next);
    dot = next.dots.find((end) => end !== from);
  }
  return undefined;
}
