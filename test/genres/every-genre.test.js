import { describe, expect, test } from "vitest";
import { exampleOf, readPuzzle } from "../../src/format/read.js";
import { writePuzzle } from "../../src/format/write.js";
import { genres } from "../../src/genres/index.js";
import { Board } from "../../src/puzzle/board.js";
import { check, checkBoard } from "../../src/puzzle/check.js";
import { Grid } from "../../src/puzzle/grid.js";
import { answerKey, bareKey, isRightKey } from "../../src/puzzle/key.js";
import { cellsOfSite, siteCount } from "../../src/puzzle/place.js";
import { Puzzle } from "../../src/puzzle/puzzle.js";
import { PuzzleError } from "../../src/puzzle/puzzle-error.js";
import { Random } from "../../src/puzzle/random.js";
import { solve } from "../../src/solve/solve.js";
import { boardsOf, bruteForce, combinations, modelOf, sitesOf, solverSolutions } from "../support/boards.js";
import { casesOf } from "../support/cases.js";

const MOST_BOARDS = 1100;
const TINY_SIZES = [
  [1, 1],
  [1, 3],
  [4, 1],
  [2, 2],
  [3, 2],
  [2, 3],
  [3, 3],
  [5, 2],
];

function wellFormed(puzzle) {
  try {
    return readPuzzle(writePuzzle(puzzle));
  } catch (error) {
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
}

/** A puzzle of another size, with tokens drawn from a sample. */
function tinyLike(sample, random) {
  const grid = Grid.of(...random.pick(TINY_SIZES));
  const share = random.next() * 0.6;
  const fields = {};
  for (const layer of sample.genre.clues) {
    const tokens = sample.fields[layer.field];
    const clues = tokens?.filter((token) => token !== ".") ?? [];
    if (clues.length === 0) continue;
    const draw = () => (clues.length === tokens.length || random.chance(share) ? random.pick(clues) : ".");
    fields[layer.field] = layer.place === "whole" ? tokens : Array.from({ length: siteCount(grid, layer) }, draw);
  }
  return wellFormed(new Puzzle(sample.genre, grid, fields));
}

function withFewerClues(puzzle, random) {
  const share = random.next() * 0.7;
  return puzzle
    .clues(puzzle.genre.clues.filter((layer) => layer.place !== "whole" && !layer.required))
    .reduce(
      (rest, { layer, site }) => (random.chance(share) && wellFormed(rest.withToken(layer, site, "."))) || rest,
      puzzle,
    );
}

/** As many sites round a random cell as brute force can afford. */
function windowOf(puzzle, random) {
  const { grid } = puzzle;
  const centre = random.pick(grid.cells);
  const distance = ({ layer, site }) => {
    const [cell = 0] = cellsOfSite(grid, layer, site);
    return Math.hypot(grid.x(cell) - grid.x(centre), grid.y(cell) - grid.y(centre));
  };
  const sites = sitesOf(puzzle).sort((a, b) => distance(a) - distance(b));
  while (combinations(sites) > MOST_BOARDS) sites.pop();
  return sites;
}

/** Boards that are likely to keep all rules but one: the solver's without that rule, and near misses of a solution. */
function* suspects(puzzle, rule) {
  yield* boardsOf(
    modelOf(
      puzzle,
      puzzle.genre.rules.filter((other) => other !== rule),
    ),
    12,
  );
  if (puzzle.details.solution === undefined) return;
  const solved = Board.fromSolution(puzzle, puzzle.details.solution);
  for (const { layer, site, tokens } of sitesOf(puzzle)) {
    for (const token of layer.open ? ["999"] : tokens) {
      yield new Board(puzzle, { ...solved.marks, [layer.name]: solved.tokens(layer).with(site, token) });
    }
  }
}

function breaksOnly(rule, puzzle) {
  for (const board of suspects(puzzle, rule)) {
    if (sitesOf(puzzle).some(({ layer, site }) => board.tokens(layer)[site] === "")) continue;
    const violations = checkBoard(board);
    if (violations.length > 0 && violations.every((violation) => violation.rule === rule.id)) return true;
  }
  return false;
}

describe.each(genres.map((genre) => [genre.id, genre]))("%s", (_, genre) => {
  const example = exampleOf(genre);
  const cases = casesOf(genre);
  const solved = [example, ...cases.filter((puzzle) => puzzle.details.solution)];
  const isSearched = sitesOf(example).every(({ tokens }) => tokens.length > 0);

  test("the example is unique, with the stated solution and key", () => {
    expect(solve(example)).toMatchObject({ status: "unique", solution: example.details.solution });
    expect(check(example)).toEqual([]);
    expect(answerKey(example, example.details.solution).answer).toBe(example.details.answer);
  });

  test("puzzles come back whole from their text", () => {
    for (const puzzle of [example, ...cases]) {
      const again = readPuzzle(writePuzzle(puzzle));
      expect(again.clues(genre.clues)).toEqual(puzzle.clues(genre.clues));
      expect([again.grid.width, again.grid.height]).toEqual([puzzle.grid.width, puzzle.grid.height]);
      expect(again.details).toEqual(puzzle.details);
    }
  });

  test("the cases have their counts, solutions and keys", () => {
    for (const puzzle of cases) {
      const { id, solutions, solution, answer } = puzzle.details;
      const verdict = solve(puzzle, { count: 1000 });
      expect(verdict.count, id).toBe(solutions);
      if (verdict.solution) expect(check(puzzle, verdict.solution), id).toEqual([]);
      if (solution) expect(verdict.solution, id).toEqual(solution);
      if (answer) expect(answerKey(puzzle, verdict.solution).answer, id).toBe(answer);
    }
  });

  test("every key style has its form, chooses marks, and judges typed keys", () => {
    for (const style of genre.keys) {
      const puzzle = example.withDetails({ keyStyle: style.id, keyMarks: undefined });
      const { answer, marks } = answerKey(puzzle, example.details.solution);
      expect(bareKey(answer)).toMatch(style.form);
      expect(Object.values(marks).flat().length > 0).toBe(style.marks !== "none");
      expect(isRightKey(puzzle, answer, ` ${[...answer.toLowerCase()].join("; ")}`)).toBe(true);
      expect(isRightKey(puzzle, answer, `${answer}1`)).toBe(false);
    }
  });

  test.runIf(isSearched)("the solver finds just what brute force finds through the checker", () => {
    const random = new Random(genre.id);
    for (let round = 0; round < 30; round++) {
      const puzzle = tinyLike(random.pick(solved), random);
      if (puzzle === undefined || combinations(sitesOf(puzzle)) > MOST_BOARDS) continue;
      const trial = [Board.start(puzzle), sitesOf(puzzle)];
      expect(solverSolutions(...trial), writePuzzle(puzzle)).toEqual(bruteForce(...trial));
    }
    let found = 0;
    for (let round = 0; round < 8; round++) {
      const whole = random.pick(solved);
      const puzzle = round === 0 ? whole : withFewerClues(whole, random);
      const trial = [Board.fromSolution(puzzle, whole.details.solution), windowOf(puzzle, random)];
      const expected = bruteForce(...trial);
      expect(solverSolutions(...trial), writePuzzle(puzzle)).toEqual(expected);
      found += expected.length;
    }
    expect(found).toBeGreaterThan(0);
  });

  test.each(genre.rules.map((rule) => [rule.id, rule]))("a board breaks only the rule %s", (_, rule) => {
    const random = new Random(rule.id);
    const loosened = solved.map((puzzle) => withFewerClues(puzzle, random));
    expect([example, ...cases, ...loosened].some((puzzle) => breaksOnly(rule, puzzle))).toBe(true);
  });
});
