import { expect, test } from "vitest";
import { grade } from "../../src/explain/grade.js";
import { genreNamed } from "../../src/format/read.js";
import { boardOf, keeping, thinned } from "../../src/generate/candidate.js";
import { pastEachBlock } from "../../src/generate/easing.js";
import { Effort } from "../../src/generate/effort.js";
import { generate } from "../../src/generate/generate.js";
import { placeOrder } from "../../src/generate/order.js";
import { Prover } from "../../src/generate/prover.js";
import { SolvingWorkshop } from "../../src/generate/workshop.js";
import { range } from "../../src/puzzle/grid.js";
import { DistinctList } from "../../src/puzzle/lists.js";
import { Random } from "../../src/puzzle/random.js";
import { solve } from "../../src/solve/solve.js";

function drafted(id, seed, areIndependent = true) {
  const [recipe, order] = placeOrder(genreNamed(id), { level: "easy" });
  const workshop = new SolvingWorkshop(order, new Random(seed), new Effort(Infinity));
  const draft = { ...recipe.draft(workshop), keeps: undefined };
  const groups = workshop.random.shuffled(draft.spares).map((spare) => [spare]);
  return { workshop, draft, stock: { puzzle: draft.puzzle, solution: draft.solution, groups, areIndependent } };
}

test.each([true, false])("a proof by either means is one, also after another stock's (one model: %s)", (isOne) => {
  const origins = ["a", "b"].map((seed) => drafted("tic-tac-logic", seed, isOne));
  const prover = new Prover(origins[0].workshop);
  const verdicts = range(40).map((turn) => {
    const origin = origins[(turn >> 2) % 2];
    const kept = origin.workshop.random.shuffled(origin.stock.groups).slice(0, 35 + turn);
    const [direct, searched] = ["propagation", "search"].map((means) => prover.proves(origin.stock, kept, means));
    expect(searched).toBe(solve(keeping(origin, kept).puzzle).status === "unique");
    expect(searched || !direct).toBe(true);
    return direct;
  });
  expect(new Set(verdicts).size).toBe(2);
});

test("easing takes a puzzle that is far too hard to an easy one, in few walks and with few clues", () => {
  const origin = drafted("tic-tac-logic", "lean");
  const { workshop, stock } = origin;
  const prover = new Prover(workshop);
  const lean = thinned(origin, stock.groups, (kept) => prover.proves(stock, kept, "search"));
  expect(grade(lean.puzzle).level).not.toBe("easy");
  let [eased, walks] = [lean, 0];
  const missOf = (candidate) => workshop.aim.missOf(boardOf(candidate));
  for (; missOf(eased).isTooHard; walks++) eased = pastEachBlock(eased, missOf(eased), workshop);
  expect(grade(eased.puzzle).level).toBe("easy");
  expect(walks).toBeLessThanOrEqual(3);
  expect(eased.kept.length).toBeLessThan(2 * lean.kept.length);
});

test("an easy Skyscrapers shows its whole rim, and few heights", () => {
  for (const seed of "abc") {
    const { fields } = generate(genreNamed("skyscrapers"), { seed, level: "easy" });
    expect([fields.top, fields.bottom, fields.left, fields.right].flat()).not.toContain(".");
    expect((fields.grid ?? []).filter((token) => token !== ".").length).toBeLessThan(10);
  }
});

test("a distinct list answers alike before and after it grows long", () => {
  const list = new DistinctList([3, 3, 0]);
  for (const item of range(200, 10)) list.add(item);
  for (const _ of range(195)) list.dropLast();
  expect(range(300).filter((item) => list.has(item))).toEqual([0, 3, 10, 11, 12, 13, 14]);
  expect(list.items).toEqual([3, 0, 10, 11, 12, 13, 14]);
});
