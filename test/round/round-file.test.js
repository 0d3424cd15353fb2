import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { MAX_BUNDLE_BYTES, openBundle, packBundle } from "../../src/round/bundle.ts";
import { proveRound } from "../../src/round/preflight.ts";
import { generatedFiles, readRound } from "../../src/round/round.ts";
import { roundJsonSchema } from "../../src/round/schema.ts";
import { GUEST, roundOf, TAPA } from "../support/rounds.js";

const HEAD = "title: T\nminutes: 30\n";
const ONE = "puzzles:\n  - file: a.txt\n";

describe("the round file", () => {
  test("keeps text that looks like a number, and reads lists as people type them", () => {
    const { spec } = readRound(
      `title: 2027\nversion: 1.10\nhost:\nminutes: 7,5\nauthors: No\n${ONE}    answer: 0070\n    key-rows: 2 5\n`,
    );
    expect(spec).toMatchObject({ title: "2027", version: "1.10", minutes: 7.5, authors: ["No"] });
    expect(spec.puzzles[0]).toMatchObject({ answer: "0070", "key-rows": [2, 5] });
  });

  test("takes old line ends and a no-break space after a colon", () => {
    expect(readRound(`${HEAD}${ONE}`.replaceAll("\n", "\r").replaceAll(": ", ":\u00a0")).spec).toEqual(
      readRound(HEAD + ONE).spec,
    );
  });

  test("may stand in a code fence", () => {
    expect(readRound(`\`\`\`yaml\n${HEAD}${ONE}\`\`\`\n`).spec).toEqual(readRound(HEAD + ONE).spec);
  });

  test("lists every fault with its line", () => {
    const read = () =>
      readRound("title: T\nminutes: soon\npuzzles:\n  - fille: a\n    points: -1\n", undefined, "r.yaml");
    expect(read).toThrow('r.yaml, line 2: "minutes" must be a number, not "soon"');
    expect(read).toThrow('r.yaml, line 4: puzzle 1: there is no field "fille" here. Did you mean "file"?');
    expect(read).toThrow('r.yaml, line 5: puzzle 1: "points" must be at least 0');
  });

  test.each([
    ["", "this is no round file"],
    [`title: a: b\nminutes: 3\n${ONE}`, "line 1: this is not well-formed YAML"],
    [`${HEAD}title: U\n${ONE}`, "line 3: this is not well-formed YAML"],
    [`format: 2\n${HEAD}${ONE}`, "is from a newer gridwright"],
    [`${HEAD}scoring: { penalti: 3 }\n${ONE}`, 'Did you mean "penalty"?'],
    [`${HEAD}puzzles: []`, '"puzzles" is empty'],
  ])("refuses %j", (text, message) => {
    expect(() => readRound(text)).toThrow(message);
  });

  test("reads the window in its zone, and refuses times that the clocks skip or repeat", () => {
    const windowOf = (opens, zone = "Europe/Zurich") =>
      readRound(`${HEAD}${ONE}window: { opens: ${opens}, closes: 2027-12-01 24:00, zone: ${zone} }`).window;
    expect(windowOf("2027-05-14 9:00")).toMatchObject({
      opens: Date.UTC(2027, 4, 14, 7),
      closes: Date.UTC(2027, 11, 1, 23),
    });
    expect(() => windowOf("2027-03-28 02:30")).toThrow("is skipped by the clocks");
    expect(() => windowOf("2027-10-31 02:30")).toThrow("comes twice");
    expect(() => windowOf("05/06/2027 12:00")).toThrow("must be a date and time");
    expect(() => windowOf("2028-01-01 12:00")).toThrow("must be later");
    expect(() => windowOf("2027-05-14 12:00", "Zurich")).toThrow("must be a time zone");
  });

  test("names a generated puzzle's file by its request, not its place", () => {
    const [tapa, cave] = [{ generate: { genre: "tapa" } }, { generate: { genre: "cave", size: "8x8", seed: "../x" } }];
    expect(generatedFiles([tapa, cave, tapa])).toEqual([
      "puzzles/tapa.txt",
      "puzzles/cave-8x8-x.txt",
      "puzzles/tapa_2.txt",
    ]);
    expect(generatedFiles([cave, { text: "" }, tapa])).toEqual([
      "puzzles/cave-8x8-x.txt",
      undefined,
      "puzzles/tapa.txt",
    ]);
  });

  test("has its schema for editors in schemas/", () => {
    expect(JSON.parse(readFileSync("schemas/round.schema.json", "utf8"))).toEqual(roundJsonSchema());
  });
});

describe("the bundle", () => {
  const round = roundOf([{ file: "./p\\a.txt", points: 5 }, GUEST], {}, { "p/a.txt": TAPA, "private.txt": "x" });
  const yaml = strToU8(round.text);

  test("holds the round and only the files that it names", () => {
    const opened = openBundle(packBundle(round));
    expect([...opened.files.keys()]).toEqual(["guest.png", "p/a.txt"]);
    expect(proveRound(opened).entries).toEqual(proveRound(round).entries);
  });

  test("may be a folder that was zipped by hand", () => {
    const opened = openBundle(zipSync({ mine: { "round.yaml": yaml, p: { "a.txt": strToU8(TAPA) } } }));
    expect([...opened.files.keys()]).toEqual(["p/a.txt"]);
  });

  test.each(["../a.txt", "/a.txt", "p/../../a.txt", "..\\a.txt", "C:/a.txt"])("refuses the path %s", (path) => {
    expect(() => openBundle(zipSync({ "round.yaml": yaml, [path]: yaml }))).toThrow("leads outside the bundle");
  });

  test("refuses what is too large, cut short or no bundle", () => {
    const large = zipSync({ "round.yaml": yaml, big: new Uint8Array(MAX_BUNDLE_BYTES) }, { level: 1 });
    expect(() => openBundle(large, "b.zip")).toThrow("b.zip: a round's files may come to at most 32 MB");
    expect(() => openBundle(packBundle(round).subarray(0, 80))).toThrow("damaged or incomplete");
    expect(() => openBundle(yaml)).toThrow("not a round's bundle");
    expect(() => openBundle(zipSync({ other: yaml }))).toThrow("must hold one round.yaml");
  });

  test("of format 1 still opens", () => {
    const stored = proveRound(openBundle(readFileSync("test/fixtures/stored/round-1.zip")));
    expect(stored.entries.map(({ points, answer }) => [points, answer])).toEqual([
      [10, "14, 12"],
      [20, "41, 211"],
      [40, "0312"],
    ]);
    expect(stored.scoring).toMatchObject({ bonus: 10, penalty: 2, instant: [90, 70, 40] });
    expect(stored.window.opens).toBe(Date.UTC(2027, 4, 14, 10));
  });
});
