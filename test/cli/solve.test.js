import { expect, test } from "vitest";
import { gridwright } from "../support/cli.js";

const UNIQUE = "genre: nurikabe\nid: one\ngrid:\n1 .\n. .\n";
const SEVERAL = "genre: nurikabe\ngrid:\n2 .\n. .\n";
const MALFORMED = "genre: nurikabe\nid: bad\ngrid:\n1 O\n";

test("a person gets the grid, the verdict and the key", () => {
  const { status, stdout } = gridwright(["solve", "-"], { input: UNIQUE });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^one \(Nurikabe\): unique.*\n┌──────┐\n│ 1 ███│\n│██████│\n└──────┘\nKey: 1, 2 /);
});

test("an ambiguous puzzle shows what is shared and where two solutions differ", () => {
  const { status, stdout } = gridwright(["solve", "-"], { input: SEVERAL });
  expect(status).toBe(1);
  expect(stdout).toContain("│ 2 ░░░│\n│░░░███│");
  expect(stdout).toContain("differ at r1c2 r2c1");
});

test.each(["1", "3"])("with %s jobs a batch keeps its order and goes on past a bad puzzle", (jobs) => {
  const input = Array.from({ length: 100 }, () => [UNIQUE, MALFORMED, SEVERAL])
    .flat()
    .join("---\n");
  const { status, json } = gridwright(["solve", "-", "--json", "--jobs", jobs], { input });
  const results = json();
  expect(status).toBe(2);
  expect(results.map((result) => result.status)).toEqual(Array(100).fill(["unique", "error", "multiple"]).flat());
  expect(results[1]).toMatchObject({
    id: "bad",
    error: expect.stringMatching(/^stdin, line 10: "O".*Did you mean "0"/),
  });
  expect(results.filter((result) => result.status === "multiple").map((result) => result.id)).toEqual(
    Array.from({ length: 100 }, (_, i) => `stdin:${12 + 16 * i}`),
  );
});

test("check names the rule and its cells", () => {
  const { status, json } = gridwright(["check", "-", "--json"], { input: `${UNIQUE}solution:\n. #\n# .\n` });
  expect(status).toBe(1);
  expect(json()[0].violations).toContainEqual({
    rule: "island-number",
    message: "this island has no number",
    cells: ["r2c2"],
  });
});

test.each([
  [["solve", "missing.txt"], "missing.txt: there is no such file"],
  [["solve", "-", "--count", "0"], "whole number"],
  [["solve", "-"], "no puzzle"],
  [["slove"], "Did you mean solve"],
  [["genres", "tappa"], 'Did you mean "tapa"'],
])("%j is bad usage", (args, message) => {
  expect(gridwright(args, { input: "" })).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test("clues outside the grid are shown beside their lines", () => {
  const input = "genre: coral\nsize: 3x2\ntop: . 1 2\nleft: 3 1,1\n---\ngenre: coral\nsize: 2x3\ntop: 1,1 3\n";
  const { stdout } = gridwright(["solve", "-", "--jobs", "1"], { input });
  expect(stdout).toContain("\n         1  2\n    ┌─────────┐\n  3 │█████████│\n1 1 │███ · ███│\n");
  expect(stdout).toContain("\n  1\n  1  3\n┌──────┐\n");
});

test("a puzzle with no solution points to explain", () => {
  expect(gridwright(["solve", "-"], { input: "genre: tapa\ngrid:\n8 .\n. ." }).stdout).toContain("gridwright explain");
});
