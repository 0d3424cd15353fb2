import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Decoder } from "../../src/format/decode.js";
import { Splitter, splitPuzzles } from "../../src/format/source.js";
import { decodeText, readAny } from "../../src/formats.js";
import { genres, writePuzzle } from "../../src/index.js";
import { inRows } from "../../src/puzzle/board.js";
import { casesOf } from "../support/cases.js";
import { cluesOf } from "../support/clues.js";

const read = (text, genre) => readAny(text, { genre }).map(({ puzzle }) => puzzle);
const sample = (name) => decodeText(readFileSync(new URL(`../fixtures/inputs/${name}`, import.meta.url)));
const firstCase = (id) => casesOf(genres.find((genre) => genre.id === id))[0];

test.each(
  Object.entries({
    tapa: "windows utf16 ansi fenced run-together sheet-tabs sheet-commas.csv sheet-semicolons.csv",
    coral: "spacing times-sign",
    skyscrapers: "tabs",
    nurikabe: "no-break-spaces dashes",
    yajilin: "upper-case arrow-signs",
    pentominous: "lower-case",
    "skyscrapers-park": "printed-name",
    cave: "heading",
    tents: "packed",
    fillomino: "full-width",
  }).flatMap(([genre, names]) => names.split(" ").map((name) => [name.includes(".") ? name : `${name}.txt`, genre])),
)("%s is the first case of %s", (name, genre) => {
  expect(read(sample(name), name.startsWith("sheet") ? genre : undefined).map(cluesOf)).toEqual([
    cluesOf(firstCase(genre)),
  ]);
});

test.each([
  ["ragged", "line 4"],
  ["unknown-genre", "nurikabe"],
  ["unknown-token", "line 3"],
  ["short-side", "top"],
  ["misspelt-field", "left"],
  ["two-grids", "line 5"],
  ["no-genre", "genre"],
  ["too-large", "100"],
])("bad-%s.txt is refused with %j", (name, message) => expect(() => read(sample(`bad-${name}.txt`))).toThrow(message));

const ARROWS = { n: "↑", e: "→", s: "↓", w: "←" };
const isRow = (line) => !line.includes(":");
const eachLine = (change) => (text) => text.split("\n").map(change).join("\n");
const tokensIn = (change) =>
  eachLine((line) => (/^(genre|id|size|note):/.test(line) ? line : line.replace(/(?<=^| )[^\s:]+(?= |$)/g, change)));
const quoted = (token, separator) => (token === "." ? "" : token.includes(separator) ? `"${token}"` : token);

const FORMS = {
  "Windows line ends": (text) => `\ufeff${text.trim().replaceAll("\n", "\r\n")}`,
  "old Mac line ends": (text) => text.replaceAll("\n", "\r"),
  spacing: eachLine((line) => `    ${line}  \n`),
  "an indent of tabs": eachLine((line) => `\t${line}\t\n\t`),
  tabs: (text) => text.replace(/ +/g, "\t"),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  capitals: (text) => text.toUpperCase(),
  "lower case": (text) => text.toLowerCase(),
  "the printed name": (text, genre) => text.replace(genre.id, genre.name),
  "a heading": (text) => `Round 3 - my first try\n\n${text}`,
  "a heading with a colon": (text) => `Puzzle: my first try\n${text}`,
  "a chat message": (text) => `Here is mine:\n\n\`\`\`text\n${text}\`\`\`\nGood luck with it!\n`,
  underscores: tokensIn((token) => (token === "." ? "_" : token)),
  dashes: (text, genre) => (genre.id === "magnets" ? text : tokensIn((token) => (token === "." ? "-" : token))(text)),
  "arrow signs": (text, genre) =>
    /^(yajilin|tapa-compass)$/.test(genre.id)
      ? tokensIn((token) => token.replace(/[nesw]/g, (d) => ARROWS[d]))(text)
      : text,
  "full width": (text) => text.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0)),
  "a times sign": (text) => text.replace(/(size: \d+)x/, "$1 × "),
  packed: (text) =>
    text.replace(/^(?:grid|regions|corners|gray|circles):\n(?:\S(?: \S){2,}\n)+(?![^:\n]+\n)/gm, (block) =>
      block.replaceAll(" ", ""),
    ),
  "blocks from a spreadsheet": (text) =>
    text.replace(
      /^grid:\n(?:[^:\n]+\n)+/m,
      eachLine((line) => (isRow(line) ? line.replace(/ +/g, "\t").replaceAll(".", "") : line)),
    ),
};

describe.each(genres.map((genre) => [genre.id, genre]))("%s", (_, genre) => {
  const puzzles = casesOf(genre)
    .slice(0, 6)
    .map((puzzle) => puzzle.withDetails({ solution: undefined, note: undefined, title: undefined }));

  test("reads the same in every untidy form", () => {
    for (const [form, change] of Object.entries(FORMS)) {
      for (const puzzle of puzzles) {
        const text = change(writePuzzle(puzzle), genre);
        expect(read(text).map(cluesOf), `${form}:\n${text}`).toEqual([cluesOf(puzzle)]);
      }
    }
  });

  const gridOnly = puzzles.filter((puzzle) => Object.keys(cluesOf(puzzle)).join() === "genre,size,grid");
  test.runIf(gridOnly.length > 0 && !genre.id.startsWith("skyscrapers"))("reads as a bare range", () => {
    for (const puzzle of gridOnly) {
      const rows = inRows(puzzle.fields.grid, puzzle.grid.width);
      const ranges = ["\t", ",", ";"].map((separator) =>
        rows.map((row) => row.map((token) => quoted(token, separator)).join(separator)),
      );
      for (const lines of [...ranges, rows.map((row) => row.join(" "))]) {
        const text = `${lines.join("\r\n")}\r\n`;
        expect(read(text, genre.id).map(cluesOf), text).toEqual([cluesOf(puzzle)]);
      }
    }
  });
});

test.each([
  ["tents", ",1,0,\n1,,T,\n,,,", "top: 1 0 .\nleft: 1 .\ngrid:\n. T .\n. . ."],
  ["coral", '\t1\t2\n"1,1"\t\t\n\t\t', "size: 2x2\ntop: 1 2\nleft: 1,1 ."],
  ["coral", "size: 2x2\n\t\t1\t\n\t\t1\t2\n3\t4\t\t\n\t\t\t", "size: 2x2\ntop: 1,1 2\nleft: 3,4 ."],
  [
    "skyscrapers",
    "size: 2x2\n\t2\t\t\n\t1\t\t1\n\t\t\t\n\t\t2\t",
    "top: 2 .\nbottom: . 2\nright: 1 .\ngrid:\n1 .\n. .",
  ],
  ["tapa", "My Tapa,,\n1 2,,3.0\n,,", "grid:\n1,2 . 3\n. . ."],
  ["tapa", '""\t"2"\n"1,1"\t""', "grid:\n. 2\n1,1 ."],
  ["tapa", "Round 3 - my first try\n\n\t\n\t2", "grid:\n. .\n. 2"],
  ["tapa", 'sep=;\n;"1\n2"\n;', "grid:\n. 1,2\n. ."],
  ["tapa", "genre:,tapa,\ngrid:,,\n,,3\n,,", "grid:\n. . 3\n. . ."],
  ["tapa", "grid:\n1, 2 .\n. .", "grid:\n1,2 .\n. ."],
  ["cave", "genre: cave\n. 2\n. .", "grid:\n. 2\n. ."],
  ["yajilin", "grid:\n→2 1v", "grid:\n2e 1s"],
  ["tents", "size: 3x1\ntop:\t1\t\t0", "size: 3x1\ntop: 1 . 0"],
  ["tents", "size: 3x1\ntop: 1, 2, 0", "size: 3x1\ntop: 1 2 0"],
  ["scrabble-letters", "size: 3x3\nwords: cat, cow", "size: 3x3\nwords: CAT COW"],
])("%s as %j", (genre, text, clean) => expect(read(text, genre).map(cluesOf)).toEqual(read(clean, genre).map(cluesOf)));

test.each([
  ["skyscrapers", ",1,,\n,,,\n2,,,\n,,,", /outside the grid.*size: 2x2/],
  ["suguru", "regions:\naa\nbb", /one token, or two.*size/],
  ["tents", ". T\n. .\ntop: 1 0", /line 1: .*"grid:"/],
  ["cave", "grid:\n2 .\ntitle: Two\nlines", /line 4: "lines" belongs to no field/],
  ["tapa", "My Tapa,,\n,,\n1,,3", /line 2: this empty row/],
  ["tapa", ",,NaN\n1,,", /line 1: "NaN"/],
  ["tapa", ". . two\n1 . .", /line 1: "two"/],
  ["tapa", '1,"2\n,', /quoted cell/],
  ["tapa", "PK\x03\x04\0\0", /not a text file/],
])("%s as %j is not guessed at", (genre, text, message) => expect(() => read(text, genre)).toThrow(message));

test.each([
  ["2,,\n,3,", ["the empty last column is taken to be part of the puzzle"]],
  ["2\t\n\t3\n\t", ["the empty last row is taken to be part of the puzzle"]],
  ["size: 3x2\n2,,\n,3,", []],
  ["2 . .\n. . .", []],
  ["2-3\n--2\n---", [expect.stringContaining("--- ends a puzzle")]],
])("the range %j warns of %j", (text, warnings) =>
  expect(readAny(text, { genre: "cave" })[0].warnings).toEqual(warnings),
);

test("bytes give the same puzzles however they are cut", () => {
  const text = "title: Für „Anfänger“ €\r\ngenre: cave\r\ngrid:\r\n2 .\r\n---\r\np?cave/2/1/2g\r\n";
  const windows = Buffer.from(text.replace("„", "\x84").replace("“", "\x93").replace("€", "\x80"), "latin1");
  const wide = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const bytes of [Buffer.from(text), windows, wide, Buffer.from(wide).swap16(), wide.subarray(2)]) {
    const [decoder, splitter] = [new Decoder(), new Splitter()];
    const sources = [...bytes].flatMap((byte) => splitter.push(decoder.push(Uint8Array.of(byte))));
    expect([...sources, ...splitter.push(decoder.end()), ...splitter.end()]).toEqual(splitPuzzles(text));
  }
});
