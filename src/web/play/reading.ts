import { markLookOf } from "../../looks/look-of.js";
import { Board, MARKED, type MarkLayer, type Marks, type Solution, UNDECIDED } from "../../puzzle/board.js";
import { check, checkBoard, type Violation } from "../../puzzle/check.js";
import { answerKey } from "../../puzzle/key.js";
import { NOTHING } from "../../puzzle/kinds.js";
import { latticeOf } from "../../puzzle/lattice.js";
import type { Game } from "./game.js";

type Draft = Record<string, readonly string[]>;

function filled(tokens: readonly string[], blank: string): string[] {
  return tokens.map((token) => token || blank);
}

/** For each node, how many lines end in it. */
function linesAt({ puzzle }: Game, marks: Marks, line: MarkLayer): number[] {
  return latticeOf(puzzle.grid, line.place).graph.edgesAt.map(
    (edges) => edges.filter((edge) => marks[line.name][edge] === MARKED).length,
  );
}

function isClosed(lines: readonly number[]): boolean {
  return lines.includes(2) && lines.every((count) => count === 0 || count === 2);
}

/** Once a loop is closed, the cells that it misses are the shaded ones. */
function shadeOffLoop(game: Game, marks: Draft, line: MarkLayer, shade: MarkLayer): void {
  const lines = linesAt(game, marks, line);
  if (!isClosed(lines)) return;
  marks[shade.name] = marks[shade.name].map((token, cell) =>
    lines[cell] === 0 && !game.isGiven(shade, cell) ? MARKED : token,
  );
}

/** Regions may be shown by their borders, by their contents, by a mixture, or by joining the cells that belong together. */
function readRegions(game: Game, marks: Draft, border: MarkLayer): Draft {
  const { puzzle } = game;
  const contents = game.layer("text");
  const written = contents && marks[contents.name];
  if (written?.includes(UNDECIDED) === false) return puzzle.genre.answer.read(written, puzzle);
  const drewNone = marks[border.name].every((token, edge) => token !== MARKED || game.isGiven(border, edge));
  const joinedSome = marks[border.name].some((token, edge) => token === NOTHING && !game.isGiven(border, edge));
  marks[border.name] = marks[border.name].map((token, edge) => {
    const [first, second] = puzzle.grid.edges[edge].map((cell) => written?.[cell]);
    if (first && second && first !== second) return MARKED;
    return token || (drewNone && joinedSome && !(first && second) ? MARKED : NOTHING);
  });
  if (contents === undefined || contents.derived) return marks;
  const named = contents.fromOthers?.(new Board(puzzle, marks));
  return { ...marks, [contents.name]: marks[contents.name].map((token, cell) => token || named?.[cell] || UNDECIDED) };
}

/**
 * The finished board that a player's marks stand for, in whichever notation, with all that is blank taken as empty.
 * Undefined while a site that cannot be empty is blank. It never asks whether the board is right.
 */
export function readingOf(game: Game): Board | undefined {
  const { puzzle } = game;
  const [line, shade, border] = (["line", "shade", "border"] as const).map((role) => game.layer(role));
  let marks: Draft = { ...game.marks() };
  if (line?.place === "edge" && shade) shadeOffLoop(game, marks, line, shade);
  if (border) marks = { ...readRegions(game, marks, border) };
  for (const layer of puzzle.genre.answer.layers)
    marks = { ...(markLookOf(layer).normalise?.(marks, puzzle, layer) ?? marks) };
  for (const layer of puzzle.genre.answer.layers.filter(({ derived }) => !derived)) {
    if (game.tokens(layer).includes(NOTHING) && !layer.fromOthers)
      marks[layer.name] = filled(marks[layer.name], NOTHING);
    if (marks[layer.name].includes(UNDECIDED)) return undefined;
  }
  return new Board(puzzle, marks);
}

/** Regions are read from whichever notation is complete, so what is drawn or written in the other must agree. */
function strayMarks(game: Game, solution: Solution): Violation[] {
  const { puzzle } = game;
  const { grid } = puzzle;
  const [border, contents] = [game.layer("border"), game.layer("text")];
  if (border === undefined) return [];
  const settled = Board.fromSolution(puzzle, solution);
  const fault = (message: string, cells: readonly number[]): Violation[] => [
    { rule: "marks", message, cells: cells.map((cell) => grid.name(cell)) },
  ];
  const borders = settled
    .marked(border)
    .flatMap((isBorder, edge) =>
      !isBorder && game.mark(border, edge) === MARKED ? fault("a border lies inside a region", grid.edges[edge]) : [],
    );
  if (contents === undefined) return borders;
  const written = settled.tokens(contents).flatMap((token, cell) => {
    const own = game.mark(contents, cell);
    return [UNDECIDED, NOTHING, token].includes(own) ? [] : fault(`the ${own} does not fit its region`, [cell]);
  });
  return [...borders, ...written];
}

/** What is wrong with the marks as a solution; undefined if they are not complete enough to say. */
export function faultsOf(game: Game): Violation[] | undefined {
  const board = readingOf(game);
  if (board === undefined) return undefined;
  const { puzzle } = game;
  // A derived layer is settled by writing the solution down and reading it again.
  const settles = puzzle.genre.answer.layers.some(({ derived }) => derived);
  const direct = settles ? [] : checkBoard(board);
  if (direct.length > 0) return direct;
  const solution = board.solution();
  const faults = check(puzzle, solution);
  return faults.length > 0 ? faults : strayMarks(game, solution);
}

/** Whether the player has left nothing open: a loop is closed, or every place has a mark. */
export function isFull(game: Game): boolean {
  const marks = game.marks();
  const line = game.layer("line");
  const layers = line ? [line] : game.puzzle.genre.answer.layers.filter((layer) => markLookOf(layer).entry !== "extra");
  const isFilled = ({ name }: MarkLayer): boolean => marks[name].length > 0 && !marks[name].includes(UNDECIDED);
  return (
    game.history.canUndo && (layers.some(isFilled) || (line !== undefined && isClosed(linesAt(game, marks, line))))
  );
}

/** The solution, if the marks are one. */
export function solutionOf(game: Game): Solution | undefined {
  return faultsOf(game)?.length === 0 ? readingOf(game)?.solution() : undefined;
}

/** The answer key of what is drawn, right or not; empty if none can be read. */
export function keyOf(game: Game): string {
  const board = game.history.filled().length > 0 ? readingOf(game) : undefined;
  return board === undefined ? "" : answerKey(game.puzzle, board.solution()).answer;
}
