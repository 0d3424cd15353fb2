import { describe, expect, test } from "vitest";
import { techniquesOf } from "../../src/hints.js";
import { exampleOf, genres, readPuzzle } from "../../src/index.js";
import { Random } from "../../src/puzzle/random.js";
import { broken, defineTechnique } from "../../src/techniques/technique.js";
import { fixturesOf } from "../support/cases.js";
import { TechniqueAudit } from "../support/technique-audit.js";

// The second folder adds generated puzzles that need the rarer techniques.
const puzzlesOf = (genre) => [exampleOf(genre), ...fixturesOf("paths", genre), ...fixturesOf("rare-techniques", genre)];

const audits = new Map();

function auditsOf(genre) {
  const audited = (puzzle) => {
    const audit = new TechniqueAudit(puzzle, new Random(genre.id));
    audit.alongThePath();
    for (const share of [0.2, 0.5]) audit.scattered(share);
    return audit;
  };
  if (!audits.has(genre)) audits.set(genre, puzzlesOf(genre).map(audited));
  return audits.get(genre);
}

describe.each(genres.map((genre) => [genre.id, genre]))("%s", (_, genre) => {
  test("a solver confirms what the techniques find", () => {
    expect(auditsOf(genre).flatMap(({ faults }) => faults)).toEqual([]);
  });

  test("each technique has an id, a name of its own and a lesson in whole sentences", () => {
    const techniques = techniquesOf(genre);
    expect(techniques.length).toBeGreaterThan(1);
    expect(new Set(techniques.map(({ name }) => name)).size).toBe(techniques.length);
    for (const { id, text } of techniques) expect(`${id} ${text}`).toMatch(/^[a-z\d]+(-[a-z\d]+)* [A-Z].*\.$/);
  });
});

test.each(genres.map((genre) => [genre.id, genre]))("every technique of %s is confirmed somewhere", (_, genre) => {
  const has = (other, id) => techniquesOf(other).some((technique) => technique.id === id);
  const confirms = (other, id) => has(other, id) && auditsOf(other).some(({ confirmed }) => confirmed.includes(id));
  const ids = techniquesOf(genre).map(({ id }) => id);
  expect(ids.filter((id) => ![genre, ...genres].some((other) => confirms(other, id)))).toEqual([]);
});

test("the audit catches a finding that its premises do not prove", () => {
  const tapa = genres.find(({ id }) => id === "tapa");
  const find = () => broken(() => ({ because: "it looks wrong", premises: [] }));
  const hunch = defineTechnique({ id: "hunch", name: "Hunch", text: "", cost: 1, needs: tapa.rules, find });
  const puzzle = readPuzzle(tapa.example, { genres: [{ ...tapa, techniques: [hunch] }], genre: "tapa" });
  const audit = new TechniqueAudit(puzzle, new Random("hunch"));
  audit.scattered(0);
  expect(audit.faults[0]).toContain('hunch: "it looks wrong": it does not follow that a rule breaks');
});
