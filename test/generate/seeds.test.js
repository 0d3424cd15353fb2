import { expect, test } from "vitest";
import { genreNamed } from "../../src/format/read.js";
import { generate } from "../../src/generate/generate.js";
import { practiceJobs } from "../../src/round/practice.js";
import { shapeOfGenres } from "../../src/round/shape.js";
import { gridwright } from "../support/cli.js";

const run = (line) => gridwright(["generate", ...line.split(" "), "--seed", "club", "--json"]).json();

test("one seed shares no id and no solution between levels", () => {
  const [easy, medium] = ["easy", "medium"].map((level) => run(`tapa --size 7x7 --count 3 --level ${level}`));
  expect(new Set([...easy, ...medium].map(({ solution }) => solution.join())).size).toBe(6);
  expect([easy[0].id, medium[2].id]).toEqual(["tapa-club-7x7-easy-1", "tapa-club-7x7-medium-3"]);
});

test("every option enters the id", () => {
  const lines = ["--size 4x4", "--size 5x5", "--size 4x4 --set digits=1-3", "--size 4x4 --set digits=1-4"];
  expect(new Set(lines.map((line) => run(`japanese-sums ${line}`)[0].id)).size).toBe(lines.length);
  expect(run("tapa --size 6x6 --symmetry mirror")[0].id).toBe("tapa-club-6x6-mirror-1");
});

test("an option that only spells out its default changes nothing", () => {
  const tapa = genreNamed("tapa");
  const spelt = generate(tapa, { seed: "1", size: [10, 10], allowSearch: false, settings: {} });
  expect(generate(tapa, { seed: "1" }).fields).toEqual(spelt.fields);
});

test("practice rounds of different shapes share no seed", () => {
  const shapes = [
    ["tapa:15", "cave"],
    ["tapa:60", "cave"],
    ["tapa:15", "yajilin"],
  ];
  const seeds = shapes.flatMap((list) => practiceJobs(shapeOfGenres(list), "1").map(({ seed }) => seed));
  expect(new Set(seeds).size).toBe(6);
});
