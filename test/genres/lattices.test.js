import { describe, expect, test } from "vitest";
import { gridLine, line, written, yesOrNo } from "../../src/puzzle/answers.js";
import { Board } from "../../src/puzzle/board.js";
import { check } from "../../src/puzzle/check.js";
import { inCells, onCorners } from "../../src/puzzle/clue-layer.js";
import { Grid, OFF } from "../../src/puzzle/grid.js";
import { number } from "../../src/puzzle/kinds.js";
import { siteCount } from "../../src/puzzle/place.js";
import { Puzzle } from "../../src/puzzle/puzzle.js";
import { armLits, armsAt, nodesOn } from "../../src/rules/arms.js";
import { cellsWith, otherCells } from "../../src/rules/cell-set.js";
import { connected, oneNetwork, reachesBorder } from "../../src/rules/connected.js";
import { closedLoop, insideAnswer, loopAvoids, loopPasses, oneLoop } from "../../src/rules/loop.js";
import { closedLoopLemmas } from "../../src/rules/loop-sides.js";
import { FALSE, not, TRUE } from "../../src/sat/literal.js";
import { solve } from "../../src/solve/solve.js";
import { bruteForce, sitesOf, solverSolutions } from "../support/boards.js";

function puzzleOf(grid, layer, rules, { fields, ...more } = {}) {
  const answer = { ...written(layer), shape: () => [siteCount(grid, layer), 1] };
  return new Puzzle({ id: "trial", clues: [], answer, rules, ...more }, grid, fields);
}

/** The number of solutions, once the solver and the checker agree on them. */
function agreed(puzzle) {
  const trial = [Board.start(puzzle), sitesOf(puzzle)];
  const expected = bruteForce(...trial);
  expect(solverSolutions(...trial)).toEqual(expected);
  return expected.length;
}

function fixedSet(place, nodes) {
  const flags = Array.from({ length: 9 }, (_, node) => nodes.includes(node));
  return { noun: "posts", place, on: () => flags, lits: () => flags.map((flag) => (flag ? TRUE : FALSE)) };
}

describe.each([
  ["cell", line, Grid.of(3, 3), Grid.of(3, 2), Grid.of(4, 4)],
  ["corner", gridLine, Grid.of(2, 2), Grid.of(2, 1), Grid.of(3, 3)],
])("lines from one %s to the next", (place, layer, nineNodes, sixNodes, manyNodes) => {
  test("a closed loop is any cycle of the lattice", () => {
    const more = { lemmas: closedLoopLemmas(layer) };
    expect(agreed(puzzleOf(nineNodes, layer, closedLoop(layer), more))).toBe(13);
    expect(solve(puzzleOf(manyNodes, layer, closedLoop(layer), more), { count: 1000 }).count).toBe(213);
  });

  test("a loop passes just the nodes of a set", () => {
    const set = fixedSet(place, [0, 1, 3, 4]);
    expect(agreed(puzzleOf(sixNodes, layer, [loopPasses(set, [], ""), oneLoop(set)]))).toBe(1);
  });

  test("a loop avoids the nodes with clues", () => {
    const clues = (place === "cell" ? inCells : onCorners)(number());
    const fields = { [clues.field]: [..."..1..."] };
    expect(agreed(puzzleOf(sixNodes, layer, [loopAvoids([clues], "", layer), ...closedLoop(layer)], { fields }))).toBe(
      1,
    );
  });

  test("a network hangs together, and reaches the nodes that it must", () => {
    const all = agreed(puzzleOf(sixNodes, layer, [oneNetwork(layer)]));
    expect(all).toBeLessThan(2 ** 7);
    // 15 spanning trees, 7 ways to leave one link out, and the whole ladder.
    expect(agreed(puzzleOf(sixNodes, layer, [oneNetwork(layer, fixedSet(place, [0, 1, 2, 3, 4, 5]))]))).toBe(23);
    expect(agreed(puzzleOf(sixNodes, layer, [oneNetwork(layer, nodesOn(layer))]))).toBe(all);
  });

  test.each([
    ["straight", 2],
    ["turns", 4],
    ["n", 8],
  ])("the arms of a node tell %s", (shape, ways) => {
    const links = Grid.of(3, 3).edges.flatMap((ends, link) => (ends.includes(4) ? [] : link));
    const rule = (wanted) => ({
      id: "arms",
      scopes: () => [{ cells: [] }],
      givens: () => links.map((at) => ({ mark: layer, at, token: "." })),
      check: (board) =>
        armsAt(board, layer, 4)[shape] === wanted && !armsAt(board, layer, OFF)[shape] ? undefined : "no",
      encode(model) {
        const lit = armLits(model, layer, 4)[shape];
        model.clause(wanted ? lit : not(lit));
        model.clause(not(armLits(model, layer, OFF)[shape]));
      },
    });
    for (const wanted of [true, false]) {
      const puzzle = puzzleOf(nineNodes, layer, [rule(wanted)]);
      const trial = [Board.start(puzzle), sitesOf(puzzle).filter(({ site }) => !links.includes(site))];
      expect(solverSolutions(...trial)).toEqual(bruteForce(...trial));
      expect(bruteForce(...trial)).toHaveLength(wanted ? ways : 16 - ways);
    }
  });

  test("marked nodes are connected, and the others reach the border", () => {
    const posts = yesOrNo("posts", place, line.look, "a post", "no post");
    const set = cellsWith(posts, "posts");
    expect(agreed(puzzleOf(nineNodes, posts, [connected(set)]))).toBe(218);
    expect(agreed(puzzleOf(nineNodes, posts, [reachesBorder(otherCells(set, "gaps"))]))).toBe(512 - 16);
  });
});

test("a loop along the grid lines is written as its inside", () => {
  const puzzle = puzzleOf(Grid.of(3, 3), gridLine, closedLoop(gridLine), { answer: insideAnswer() });
  const broken = (text) =>
    check(
      puzzle,
      text.split("/").map((row) => [...row]),
    ).map(({ rule }) => rule);
  expect(broken("##./.##/.#.")).toEqual([]);
  expect(broken("###/#.#/###")).toEqual(["one-loop"]);
  expect(broken("#../.#./...")).toEqual(["no-ends"]);
  expect(broken(".../.../...")).toEqual(["one-loop"]);
  expect(broken("#x./.../...")).toEqual(["solution"]);
});
