import { expect, test } from "vitest";
import tapaLine from "../../examples/tapa-line.js";
import * as toolkit from "../../src/define.js";
import { generate, solve } from "../../src/index.js";
import { Puzzle } from "../../src/puzzle/puzzle.js";

const { baseGenre, noBlock, unshaded, variantRecipe } = toolkit;
const noFourInLine = tapaLine(toolkit).rules.at(-1);

test.each([
  ["cave", noBlock(unshaded)],
  ["nurikabe", noFourInLine],
  ["coral", noFourInLine],
])("a variant of %s gets puzzles that need its rule", (id, rule) => {
  const base = baseGenre(id);
  const variant = { ...base, id: "variant", rules: [...base.rules, rule], recipe: variantRecipe(base) };
  const puzzle = generate(variant, { seed: "1", size: [7, 7] });
  const plain = new Puzzle(base, puzzle.grid, puzzle.fields);
  expect([solve(puzzle).status, solve(plain).status]).toEqual(["unique", "multiple"]);
});
