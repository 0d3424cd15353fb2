import { deflateRawSync, inflateRawSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { EXPORT_FORMATS, exportPuzzle, readAny } from "../../src/formats.js";
import { exampleOf, genres, PuzzleError, readPuzzle, writePuzzle } from "../../src/index.js";
import { cluesOf } from "../support/clues.js";

const RUNS = Number(process.env.FUZZ_RUNS ?? 1200);
const PIECES = [
  ...'0129afgzAZ.,;:-+?#*/"[]{}%= \t\n\r\0→１',
  ...[
    "\n---\n",
    "```",
    "999999999",
    "100000",
    "1e9",
    "-1",
    "null",
    "[]",
    "{}",
    '""',
    "__proto__",
    "grid:",
    "size: 1x1\n",
    "zN",
  ],
];

function orRefused(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof PuzzleError) return undefined;
    throw error;
  }
}

const edits = fc.array(
  fc.record({ at: fc.noBias(fc.nat()), cut: fc.constantFrom(0, 1, 1, 2, 5, 30), put: fc.constantFrom("", ...PIECES) }),
  { minLength: 1, maxLength: 3 },
);

function edited(text, changes) {
  return changes.reduce(
    (old, { at, cut, put }) => old.slice(0, at % (old.length + 1)) + put + old.slice((at % (old.length + 1)) + cut),
    text,
  );
}

/** A Penpa+ link with its drawing edited, since an edit of the packed text only breaks the packing. */
function editedInside(link, changes) {
  const lines = inflateRawSync(Buffer.from(/p=([^&]+)/.exec(link)[1], "base64"))
    .toString()
    .split("\n");
  const line = [0, 3, 3, 3, 5][changes[0].at % 5];
  lines[line] = edited(lines[line].slice(0, line === 0 ? 40 : undefined), changes);
  return `#m=solve&p=${deflateRawSync(lines.join("\n")).toString("base64")}`;
}

function samples(write) {
  return genres.flatMap((genre) => {
    const text = orRefused(() => write(exampleOf(genre)));
    return text === undefined ? [] : [{ genre: genre.id, text }];
  });
}

const range = (separator) => (puzzle) =>
  writePuzzle(puzzle)
    .split("grid:\n")
    .at(-1)
    .split(/^[a-z-]+:/m)[0]
    .replace(/ +/g, separator)
    .replaceAll(".", "");

test.each([
  ...EXPORT_FORMATS.map((format) => [format, (puzzle) => exportPuzzle(puzzle, format, { drop: true }), edited]),
  ["Penpa+ drawings", (puzzle) => exportPuzzle(puzzle, "penpa"), editedInside],
  ["ranges", range("\t"), edited],
  ["CSV", range(";"), edited],
])(
  "damaged %s gives a sound puzzle or a clear error",
  (_, write, damage) => {
    const property = fc.property(fc.constantFrom(...samples(write)), edits, ({ genre, text }, changes) => {
      for (const { puzzle } of orRefused(() => readAny(damage(text, changes), { genre })) ?? []) {
        const bare = puzzle.withDetails({ solution: undefined });
        expect(cluesOf(readPuzzle(writePuzzle(bare)))).toEqual(cluesOf(puzzle));
        orRefused(() => exportPuzzle(puzzle, EXPORT_FORMATS[changes[0].at % EXPORT_FORMATS.length]));
      }
    });
    fc.assert(property, { seed: 5, numRuns: RUNS });
  },
  600_000,
);
