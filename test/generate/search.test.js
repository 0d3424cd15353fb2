import { describe, expect, test } from "vitest";
import { baseGenre } from "../../src/define.js";
import { grade } from "../../src/explain/grade.js";
import { generate } from "../../src/generate/generate.js";
import { check } from "../../src/puzzle/check.js";
import { Puzzle } from "../../src/puzzle/puzzle.js";
import { defineRule } from "../../src/puzzle/rule.js";
import { orbit } from "../../src/puzzle/symmetry.js";
import { searched } from "../../src/recipes/searched.js";
import { variantRecipe } from "../../src/recipes/variant.js";
import { outlinedRegions } from "../../src/rules/outlined-regions.js";
import { noBlock, unshaded } from "../../src/rules/shading.js";
import { solve } from "../../src/solve/solve.js";

const bare = (id, changes) => ({ ...baseGenre(id), recipe: undefined, ...changes });
const make = (genre, options) => generate(genre, { seed: "test", size: [6, 6], ...options });
const cluesOf = ({ fields }) => fields.grid.filter((token) => token !== ".");

function expectSound(puzzle) {
  expect(solve(puzzle)).toMatchObject({ status: "unique", solution: puzzle.details.solution });
  expect(check(puzzle)).toEqual([]);
}

describe("a genre with no recipe", () => {
  test.each([
    ["clues that only narrow it down", "cave"],
    ["lists outside the grid", "coral"],
    ["givens", "skyscrapers"],
    ["areas that each need a clue", "nurikabe"],
    ["clues that take their cell out of play", "yajilin"],
    ["objects beside its clues", "tents"],
    ["printed regions", "suguru"],
    ["regions to be found", "fillomino"],
  ])("is generated with %s, from its example or with none", (_, id) => {
    expectSound(make(bare(id)));
    expectSound(make(bare(id, { example: undefined })));
  });

  test.each([
    ["masyu", "easy"],
    ["slitherlink", "medium"],
    ["cave", "hard"],
    ["nurikabe", "easy"],
    ["nurikabe", "medium"],
    ["star-battle", "easy"],
    ["star-battle", "medium"],
  ])("such as %s can be %s", (id, level) => {
    expect(grade(make(bare(id), { level })).level).toBe(level);
  });

  test("gives one puzzle for a seed, and another for another", () => {
    const [first, other, again] = ["a", "b", "a"].map((seed) => make(bare("nurikabe"), { seed }).fields);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test.each(["masyu", "nurikabe", "yajilin"])("such as %s lays its clues out symmetrically", (id) => {
    const { grid, fields } = make(bare(id), { symmetry: "half-turn" });
    const clues = grid.cells.filter((cell) => fields.grid[cell] !== ".");
    expect(new Set(clues.flatMap((cell) => orbit(grid, "half-turn", cell)))).toEqual(new Set(clues));
  });

  test("is generated on a grid with no edges, though it has clues for them", () => {
    expectSound(make(bare("fillomino"), { size: [1, 1] }));
  });

  test("keeps no clue that could go", () => {
    const puzzle = make(bare("cave"));
    const [layer] = puzzle.genre.clues;
    const statuses = puzzle.clues(layer).map(({ site }) => solve(puzzle.withToken(layer, site, ".")).status);
    expect(new Set(statuses)).toEqual(new Set(["multiple"]));
  });

  test("is thinned rightly though its scopes do not name their clues", () => {
    const unnamed = (rule) =>
      defineRule({ ...rule, scopes: (puzzle) => rule.scopes(puzzle).map(({ layer, site, ...scope }) => scope) });
    const puzzle = make(bare("cave", { rules: baseGenre("cave").rules.map(unnamed) }));
    expectSound(puzzle);
    expect(cluesOf(puzzle).length).toBeLessThan(14);
  });

  test("hides no number where its example hides few", () => {
    expect(cluesOf(make(bare("nurikabe")))).not.toContain("?");
  });

  test("can be the base of a variant, whose puzzles need the new rule", () => {
    const base = bare("cave");
    const variant = { ...base, id: "variant", rules: [...base.rules, noBlock(unshaded)], recipe: variantRecipe(base) };
    const puzzle = make(variant);
    expectSound(puzzle);
    expect(solve(new Puzzle(base, puzzle.grid, puzzle.fields)).status).toBe("multiple");
  });

  test("takes a field of the whole puzzle from a setting, or else from its example", () => {
    expect(make(bare("star-battle")).fields.stars).toEqual(["1"]);
    expect(make(bare("star-battle"), { size: [9, 9], settings: { stars: "2" } }).fields.stars).toEqual(["2"]);
  });

  test.each([
    [bare("star-battle"), { symmetry: "mirror" }, /cannot be laid out symmetrically/],
    [bare("star-battle"), { settings: { stars: "many" } }, /"stars" must be a number/],
    [bare("star-battle", { example: undefined }), {}, /no example to take "stars" from/],
    [bare("cave", { recipe: searched({ fields: { stars: () => 2 } }) }), {}, /"stars", which is no field/],
    [bare("count-shapes"), {}, /needs a recipe/],
    [baseGenre("star-battle"), { size: [6, 7] }, /must be square/],
  ])("refuses at once what cannot be had (%#)", (genre, options, message) => {
    expect(() => make(genre, options)).toThrow(message);
  });
});

describe("hints to the search", () => {
  test("give Star Battle two stars and ten regions at its contest size", () => {
    const puzzle = generate(baseGenre("star-battle"), { seed: "test" });
    expect([puzzle.fields.stars, outlinedRegions(puzzle).length]).toEqual([["2"], 10]);
  });

  test("set the size of regions", () => {
    const count = (size) =>
      outlinedRegions(make(bare("suguru", { recipe: searched({ regionSize: () => size }) }))).length;
    expect(count(7)).toBeLessThan(count(4));
  });

  test("set the share of clues", () => {
    const count = (clueShare) =>
      cluesOf(make(bare("tents", { recipe: searched({ clueShare }) }), { size: [8, 8] })).length;
    expect(count(0.08)).toBeLessThan(count(0.2));
  });
});
