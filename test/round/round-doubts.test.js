import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { openBundle } from "../../src/round/bundle.ts";
import { preflight } from "../../src/round/preflight.ts";
import { makeRound, readRound } from "../../src/round/round.ts";
import { readWindow } from "../../src/round/window.ts";
import { amongFaults, faultFile } from "../support/faults.js";
import { GUEST, roundOf, TAPA } from "../support/rounds.js";

const SOURCE = `text: ${JSON.stringify(TAPA)}`;
const withHead = (head) => `${head}\nminutes: 30\npuzzles:\n  - { ${SOURCE}, points: 5 }`;
const withEntry = (...fields) => `title: T\nminutes: 30\npuzzles:\n  - ${[SOURCE, ...fields].join("\n    ")}`;
const withFlowEntry = (fields) => `title: T\nminutes: 30\npuzzles:\n  - { ${SOURCE}, ${fields} }`;
const warningsOf = (round) => preflight(round).warnings.map(({ message }) => message);

describe("text that YAML cuts", () => {
  test("is named by preflight, also in a bundle", () => {
    const expected = [
      expect.stringContaining('line 1: "title" is cut at "#3"'),
      expect.stringContaining('line 3: "notes" is cut at "#2 pencil. No phones."'),
      expect.stringContaining('"also-accept" gives the points for "2" and for "1", which is not the form of the key'),
    ];
    const bundled = openBundle(zipSync({ "round.yaml": faultFile("hash-and-list.yaml") }));
    expect(warningsOf(bundled)).toEqual(expect.arrayContaining(expected));
    expect(amongFaults(["preflight", "hash-and-list.yaml"]).stderr.split("\n")).toEqual(
      expect.arrayContaining(expected),
    );
  });

  test.each([
    [withHead("title: Round # 3"), 'line 1: "title" is cut at "# 3"'],
    [withHead("title: T\nseries: #1 League"), 'line 2: "series" is cut at "#1 League"'],
    [withHead("title: T\nnotes: Bring a\n  #2 pencil"), 'line 3: "notes" is cut at "#2 pencil"'],
    [withHead("title: T\nchanges:\n  - Mended #4"), 'line 3: "changes" is cut at "#4"'],
    [withHead("title: T\nchanges: [Mended 4, which was wrong]"), 'is cut at the comma before "which was wrong"'],
    [withHead("title: T\nwords: { total: Sum, all told }"), '"total" is cut at the comma before "all told"'],
    [withHead("title: !Bang Round"), '"title" loses its first word "!Bang"'],
    [withHead("title: &Co Cup"), '"title" loses its first word "&Co"'],
    [withEntry("points: 5", "rules: Cells with # are walls."), 'line 6: puzzle 1: "rules" is cut at "# are walls."'],
    [withEntry("points: 1,000"), '"points" is read as 1.'],
    [withEntry("points: 5", "picture-width: 50"), '"picture-width" is not used'],
    [withEntry("points: 5", "also-accept: [12, 14]"), 'gives the points for "12" and for "14"'],
    [withEntry("points: 5", "also-accept: XO, OX"), 'gives the points for "XO, OX"'],
    [withFlowEntry("points: 7,5"), '"points" is cut at the comma before "5"'],
    [withFlowEntry("points: 5, note: Go on, quickly"), 'line 4: puzzle 1: "note" is cut at the comma before "quickly"'],
  ])("is named in %j", (text, warning) => {
    expect(warningsOf(readRound(text))).toEqual([expect.stringContaining(warning)]);
  });

  test("is named where it leaves a field missing", () => {
    expect(() => readRound(withHead("title: #1 Round"))).toThrow(
      /"title" is missing.*\n.*"title" is cut at "#1 Round"/,
    );
  });

  test.each([
    withHead('# Ours\ntitle: "Round #3" # quoted\nhost: Club  # set apart\npaper: a4 # or letter\n#logo: x.png'),
    withHead("title: &t T\nseries: *t\nnotes: |\n  Bring a #2 pencil, please.\nauthors: [A, B]\nchanges: [One, Two]"),
    withEntry("points: 5 #easy", "# key-rows: 1", 'also-accept: ["12, 14", 1214, "2, 141"]'),
  ])("is not seen in %j", (text) => {
    expect(warningsOf(readRound(text))).toEqual([]);
  });

  test("does not come of a round made from data", () => {
    const fields = { title: "Round #3", changes: ["a, b", "c"], notes: `${"Bring a #2 pencil. ".repeat(20)}!` };
    expect(warningsOf(roundOf([{ ...GUEST, points: 1.125, note: "&x" }], fields))).toEqual([]);
  });
});

describe("a time zone", () => {
  const window = (zone) => ({ opens: "2027-07-14 12:00", closes: "2027-07-15 12:00", zone });
  const complaintsOf = (zone) => {
    const complaints = [];
    readWindow(window(zone), (_field, reason) => complaints.push(reason));
    return complaints;
  };

  test.each([
    ["BST", "Europe/London"],
    ["ist", "Asia/Kolkata, Europe/Dublin"],
    ["CST", "America/Chicago or Asia/Shanghai"],
    ["EST", "America/New_York"],
    ["ART", "a place"],
    ["Etc/GMT+2", "UTC+2 or UTC-2"],
    ["UTC+25", "an offset"],
    ["CEST", "Europe/Zurich"],
    ["GMT+2", "UTC+2"],
    ["New York", "America/New_York"],
  ])("such as %s is refused with a suggestion", (zone, meant) => {
    expect(complaintsOf(zone)).toEqual([expect.stringContaining(`Write ${meant}`)]);
  });

  test.each(["UTC", "GMT", "UTC+2", "UTC-3:30", "Etc/UTC", "CET", "Japan", "EST5EDT", "Asia/Kolkata"])(
    "such as %s is taken",
    (zone) => expect(complaintsOf(zone)).toEqual([]),
  );

  test("in doubt stops the printing of a stored round, which still opens and scores", () => {
    const refused = { status: 2, stderr: expect.stringMatching(/fault: zone.yaml, line 3: .*"BST".*Europe\/London/) };
    expect(amongFaults(["preflight", "zone.yaml"])).toMatchObject(refused);
    expect(amongFaults(["score", "zone.yaml", "-", "--json"], { input: "1: 1, 2" }).json()[0].total).toBe(1);
    const round = makeRound({ title: "T", minutes: 5, window: window("BST"), puzzles: [{ text: TAPA, points: 1 }] });
    expect(preflight(round)).toMatchObject({ faults: [], warnings: [{ message: expect.stringContaining("London") }] });
  });
});

test("of thousands of unknown fields, the first are listed and the rest counted", () => {
  const words = Array.from({ length: 3000 }, (_, index) => `  w${index}: x`).join("\n");
  expect(() => readRound(withHead(`title: T\nwords:\n${words}`))).toThrow(/line 3: .*"w0".*: and 2800 more$/s);
});
