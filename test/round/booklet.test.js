import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { answersCsv } from "../../src/booklet/answers-csv.ts";
import { booklets } from "../../src/booklet/booklets.ts";
import { makePassword } from "../../src/booklet/password.ts";
import { exampleOf } from "../../src/format/read.ts";
import { writePuzzle } from "../../src/format/write.ts";
import { genres } from "../../src/genres/index.ts";
import { rulesText } from "../../src/puzzle/genre.ts";
import { proveRound } from "../../src/round/preflight.ts";
import { scratchFolder } from "../support/cli.js";
import { GUEST, OTHER_TAPA, PICTURE, roundOf, TAPA } from "../support/rounds.js";

const PDFS = ["instructions.pdf", "puzzles.pdf", "solutions.pdf"];
const PUZZLES = [{ text: TAPA, points: 11 }, { text: OTHER_TAPA, points: 10 }, GUEST];

/** Prints a round, and gives a way to run a PDF tool on the files. */
async function printed(round, options) {
  const cwd = scratchFolder();
  for (const [name, bytes] of Object.entries(await booklets(round, options))) writeFileSync(join(cwd, name), bytes);
  const run = (tool, ...args) => spawnSync(tool, args, { cwd, encoding: "utf8", maxBuffer: 1 << 26 });
  return { run, textOf: (name) => run("pdftotext", "-layout", name, "-").stdout.replace(/[ \n]+/g, " ") };
}

/** Every word with its box, page by page. */
function pagesOf(run, name) {
  const pages = run("pdftotext", "-bbox", name, "-").stdout.split("<page ").slice(1);
  return pages.map((page) => {
    const [width, height] = page.match(/[\d.]+/g).map(Number);
    const words = [...page.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g)];
    return {
      width,
      height,
      words: words.map(([, left, top, right, bottom, text]) => ({
        left: +left,
        top: +top,
        right: +right,
        bottom: +bottom,
        text,
      })),
    };
  });
}

function expectWithinMargins(run) {
  for (const { width, height, words } of PDFS.flatMap((name) => pagesOf(run, name))) {
    const strays = words.filter(
      ({ left, top, right, bottom }) => Math.min(left, top, width - right, height - bottom) < 20,
    );
    expect(strays).toEqual([]);
    expect(words.filter(({ top, bottom }) => top < height - 40 && bottom > height - 48)).toEqual([]);
  }
}

test("prints sound PDFs with embedded fonts, bookmarks and no transparency", async () => {
  const fields = { authors: ["Yürekli", "Разсадов"], logo: "guest.png", changes: ["New points."], paper: "letter" };
  const { run, textOf } = await printed(proveRound(roundOf(PUZZLES, fields)));
  for (const name of PDFS) {
    expect(run("qpdf", "--check", name).status).toBe(0);
    expect(run("pdfinfo", name).stdout).toContain("612 x 792");
    const fonts = run("pdffonts", name).stdout.trim().split("\n").slice(2);
    expect(fonts).toEqual([0, 1].map(() => expect.stringMatching(/Arimo.* yes yes yes/)));
    const objects = run("qpdf", "--json", name).stdout;
    expect(objects).not.toMatch(/SMask|"\/ca"|"\/CA"|Transparency/);
    expect(JSON.parse(objects).outlines.map(({ title }) => title)).toContainEqual(expect.stringMatching(/^3\. Guest/));
  }
  const instructions = textOf("instructions.pdf");
  for (const text of ["Yürekli, Разсадов", "New points.", "Total 61", "1-2. Tapa (11, 10 points)", "11, 2, 31"]) {
    expect(instructions).toContain(text);
  }
  expect(textOf("puzzles.pdf")).toContain("page 2 of 2");
  expect(textOf("solutions.pdf")).toMatch(/14, 12.*41, 211.*0312/);
  expect(instructions + textOf("puzzles.pdf")).not.toMatch(/14, 12|41, 211|0312/);
});

test("the instructions are the same bytes whatever the contest's puzzles are", async () => {
  const [first, second] = await Promise.all(
    [TAPA, OTHER_TAPA].map((text) =>
      booklets(proveRound(roundOf([{ text, points: 5, title: text.slice(-40, -20), note: "n" }]))),
    ),
  );
  expect(Buffer.compare(first["instructions.pdf"], second["instructions.pdf"])).toBe(0);
  expect(Buffer.compare(first["puzzles.pdf"], second["puzzles.pdf"])).not.toBe(0);
});

test("a password encrypts the puzzles with AES-256, and leaves them printable", async () => {
  const password = makePassword();
  expect(password).toMatch(/^([a-hjkmnp-z2-9]{4}-){4}[a-hjkmnp-z2-9]{4}$/);
  const { run } = await printed(proveRound(roundOf(PUZZLES)), { password });
  const shown = run("qpdf", `--password=${password}`, "--show-encryption", "puzzles.pdf").stdout;
  expect(shown).toContain("file encryption method: AESv3");
  expect(shown).toContain("print high resolution: allowed");
  expect(run("qpdf", `--password=${password}`, "--check", "puzzles.pdf").status).toBe(0);
  expect(run("pdftotext", "-upw", password, "puzzles.pdf", "-").stdout).toContain("Count the corners.");
  expect(run("pdftotext", "puzzles.pdf", "-").status).toBe(1);
  expect(run("pdftotext", "-upw", "wrong", "puzzles.pdf", "-").status).toBe(1);
  expect(run("grep", "-c", "Guest", "puzzles.pdf").stdout).toBe("0\n");
  await expect(booklets(proveRound(roundOf(PUZZLES)), { password: "" })).rejects.toThrow("a password must have");
});

test.each(["Rätsel 2027 ß", "пароль", "数独", "x".repeat(32)])(
  "the password %s opens the booklet",
  async (password) => {
    const { run } = await printed(proveRound(roundOf([GUEST])), { password });
    expect(run("qpdf", `--password=${password}`, "--check", "puzzles.pdf").status).toBe(0);
    expect(run("pdftotext", "-upw", password, "puzzles.pdf", "-").stdout).toContain("Count the corners.");
  },
);

test.each([
  ["Nº1-2027", '"º" (U+00BA)'],
  ["two\u00a0words", "(U+00A0)"],
  ["Ra\u0308tsel", "an accent that is typed apart"],
  ["heart\u2764\ufe0f", "no hidden characters"],
  ["x".repeat(33), "from 1 to 32 bytes"],
])("the password %s is refused, since a reader would not take it", async (password, reason) => {
  await expect(booklets(proveRound(roundOf([GUEST])), { password })).rejects.toThrow(reason);
});

test("right-to-left text is set in its own order", async () => {
  const fields = { title: "שלום עולם 2027", notes: "Say אב גד now.\nאב (Tapa Loop) גד" };
  const { run } = await printed(proveRound(roundOf([GUEST], fields)));
  const { words } = pagesOf(run, "instructions.pdf")[0];
  // With their boxes, poppler gives the letters of each word as they stand, from left to right.
  const lineWith = (word) =>
    words
      .filter(({ top }) => top === words.find(({ text }) => text.includes(word)).top)
      .sort((a, b) => a.left - b.left)
      .map(({ text }) => text);
  const turned = (word) => [...word].reverse().join("");
  expect(lineWith("2027")).toEqual(["2027", turned("עולם"), turned("שלום")]);
  expect(lineWith("Say")).toEqual(["Say", turned("גד"), turned("אב"), "now."]);
  expect(lineWith("Tapa")).toEqual([turned("גד"), "(Tapa", "Loop)", turned("אב")]);
});

test("every genre stays inside the margins", async () => {
  const round = proveRound(roundOf(PUZZLES));
  const entries = genres.map((genre, index) => {
    const example = { kind: "grid", genre: genre.id, text: writePuzzle(exampleOf(genre)), answer: "1" };
    const texts = { name: genre.name, rules: rulesText(genre), keyText: genre.keys[0].instruction };
    return { ...example, ...texts, example, number: index + 1, points: 10, alsoAccept: [] };
  });
  expectWithinMargins((await printed({ ...round, entries })).run);
});

test("large grids and long texts stay inside the margins, and a wide grid turns its page", async () => {
  const zeros = (width, height) => `genre: minesweeper\ngrid:\n${`${"0 ".repeat(width)}\n`.repeat(height)}`;
  const long = (words) => "Lorem ipsum ".repeat(words / 2);
  const puzzles = [
    { text: zeros(30, 30), points: 100, name: long(60) },
    { text: zeros(40, 12), points: 100 },
    { text: TAPA, points: 1, rules: long(1600), note: "x".repeat(300) },
  ];
  const { run } = await printed(proveRound(roundOf(puzzles, { title: long(80), notes: long(1600) })));
  expectWithinMargins(run);
  const grids = pagesOf(run, "puzzles.pdf").map(({ width, height, words }) => [
    words.filter(({ text }) => /^0+$/.test(text)).reduce((sum, { text }) => sum + text.length, 0),
    width > height,
  ]);
  expect(grids.filter(([count]) => count > 9)).toEqual([
    [900, false],
    [480, true],
  ]);
});

test("a transparent picture is laid on white", async () => {
  const { run } = await printed(proveRound(roundOf([GUEST])));
  run("pdfimages", "puzzles.pdf", "image");
  const row = run("od", "-An", "-v", "-tu1", "-j13", "-N120", "image-000.ppm").stdout.match(/\d+/g).map(Number);
  expect(row).toEqual([...Array(60).fill(255), ...Array(60).fill(0)]);
});

test("a character that the font lacks and a damaged picture are reported together", async () => {
  const round = proveRound(roundOf([GUEST], { host: "数独" }, { "guest.png": PICTURE.subarray(0, 50) }));
  await expect(booklets(round)).rejects.toThrow(
    /line 4: the booklets' font lacks "数" \(U\+6570\).*\n.*guest.png: the picture is damaged/,
  );
});

test("answers.csv keeps leading zeros, and lets no text run as a formula", () => {
  const entries = [
    ["Tapa", "012, 3"],
    ["=1+1", "+-X"],
    ["Snake", "OXO"],
    ["Guest", '1"&A1&"'],
  ].map(([name, answer], i) => ({ number: i + 1, name, points: 5, answer }));
  expect(new TextDecoder().decode(answersCsv(entries)).split("\r\n")).toEqual([
    "puzzle,genre,points,answer",
    '1,Tapa,5,"=""012, 3"""',
    "2,'=1+1,5,'+-X",
    "3,Snake,5,OXO",
    `4,Guest,5,"'1""&A1&"""`,
    "",
  ]);
});
