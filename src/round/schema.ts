import * as z from "zod";
import { SYMMETRIES } from "../puzzle/symmetry.js";
import { WORDS, type Word } from "./words.js";

/** The version of the round file, and so of the bundle. */
export const ROUND_FORMAT = 1;
export const MOST_PUZZLES = 200;
const MOST_GENRES = 500;

// The YAML is read with every scalar as text, so that `answer: 007` keeps its zeros. Numbers are made here.
function numeric(schema: z.ZodNumber) {
  return z.preprocess(
    (value) => (typeof value === "string" && /^-?\d+([.,]\d+)?$/.test(value) ? Number(value.replace(",", ".")) : value),
    schema,
  );
}

/** A list that may also be written as one value, which is cut at `separator`. */
function listOf<T extends z.ZodType>(item: T, separator?: RegExp) {
  const cut = (text: string): string[] => (separator === undefined ? [text] : text.split(separator));
  return z.preprocess((value) => (typeof value === "string" ? cut(value) : value), z.array(item).max(200));
}

const line = z.string().trim().min(1).max(500);
const prose = z.string().trim().min(1).max(10_000);
const amount = numeric(z.number().min(0).max(1_000_000));
const minutes = numeric(z.number().min(0).max(100_000));
const rows = z.string().trim().min(1).max(200_000);
const yesOrNo = z.preprocess((value) => (value === "true" ? true : value === "false" ? false : value), z.boolean());
const lineNumbers = listOf(numeric(z.number().int().min(1)), /[\s,]+/);

const puzzleSource = {
  file: line.describe("A puzzle file, by its path from this file's folder"),
  id: line.describe("Which puzzle to take from a file that holds several"),
  link: z.string().trim().min(1).describe("A puzz.link or Penpa+ link, or a game ID"),
  text: z.string().min(1).describe("The puzzle itself, as in a puzzle file"),
  genre: line.describe("The genre, where the file, link or text does not name it"),
  picture: line.describe("A guest puzzle: the path of a PNG or JPEG picture"),
  "solution-picture": line.describe("A guest puzzle's solution: the path of a PNG or JPEG picture"),
  "picture-width": numeric(z.number().min(10).max(400)).describe("The picture's printed width in millimetres"),
  "key-rows": lineNumbers.describe("The marked rows, from 1"),
  "key-columns": lineNumbers.describe("The marked columns, from 1"),
  "key-dots": listOf(line, /[\s,]+/).describe("The marked cells, such as r2c3, at most one in a column"),
  answer: line.describe("The answer key. A guest puzzle needs it; for any other, preflight checks it"),
};

const example = z.strictObject(puzzleSource).partial();

const wording = {
  name: line.describe("The genre's name as printed"),
  rules: prose.describe("The rules as printed"),
  "key-text": prose.describe("The key instruction as printed"),
  "key-style": line.describe("One of the genre's key styles, such as row-counts"),
  example: example.describe("The example for the instruction booklet"),
};

const request = z.strictObject({
  genre: line,
  size: z
    .string()
    .regex(/^\d{1,3}\s*[xX×]\s*\d{1,3}$/, "must be columns x rows, such as 10x10")
    .optional(),
  level: z.enum(["easy", "medium", "hard", "expert"]).optional(),
  seed: line.describe("By default a secret random one").optional(),
  symmetry: z.enum(SYMMETRIES).optional(),
  pattern: rows.describe("Rows with o on exactly the cells that hold a clue, or the path of a file of them").optional(),
  clues: listOf(line, /\s+/).describe("The only clues to use, such as 3 1,5 2,2").optional(),
  from: rows.describe("A draft to finish, as in a puzzle file, or the path of one").optional(),
  technique: line.describe("The id of a technique that the puzzle must need").optional(),
  settings: z.record(z.string(), prose).describe("The genre's own settings").optional(),
  "allow-search": yesOrNo.describe("Lets the puzzle need search, or many what-ifs").optional(),
});

const entry = z
  .strictObject({
    ...puzzleSource,
    generate: request.describe("Makes a puzzle on the first build and keeps it in a file: `file`, if that is given"),
    points: amount,
    title: line,
    author: line,
    note: prose.describe("A remark that is printed with this puzzle"),
    "also-accept": listOf(line).describe("Other keys that count as right"),
    ...wording,
  })
  .partial();

const scoring = z
  .strictObject({
    preset: z.enum(["swiss", "grand-prix"]),
    bonus: amount.describe("Points for each minute left, for a player with everything right"),
    "claim-after": minutes.describe("Minutes after the final submission at which the bonus is claimed unasked"),
    ties: z.enum(["shared", "earlier"]).describe("Whether the earlier last right answer breaks a tie"),
    penalty: amount.describe("Points lost for a wrong key"),
    "extra-time": z.strictObject({ minutes, cost: amount.describe("Points lost for each started minute") }),
    instant: listOf(numeric(z.number().min(0).max(100)), /[\s,]+/).describe(
      "Instant grading: the percent of its points that a puzzle keeps after 1, 2, … wrong tries, such as [90, 70, 40]",
    ),
  })
  .partial();

const time = line.describe("Such as 2027-05-14 12:00");

export const roundSchema = z.strictObject({
  format: numeric(z.number().int().min(1).max(ROUND_FORMAT, "is from a newer gridwright. Please upgrade")).optional(),
  title: line,
  series: line.optional(),
  host: line.optional(),
  authors: listOf(line).optional(),
  logo: line.describe("The path of a PNG or JPEG picture").optional(),
  version: line.describe("The version of the booklets").optional(),
  notes: prose.optional(),
  changes: listOf(prose).describe("What changed since the last version").optional(),
  window: z
    .strictObject({ opens: time, closes: time, zone: line.describe("Such as Europe/Zurich or UTC") })
    .describe("When the contest can be played")
    .optional(),
  minutes: numeric(z.number().positive().max(100_000)).describe("Each player's time"),
  scoring: z.preprocess((value) => (typeof value === "string" ? { preset: value } : value), scoring).optional(),
  paper: z.preprocess((value) => String(value).toLowerCase(), z.enum(["a4", "letter"])).optional(),
  genres: z
    .record(z.string(), z.strictObject(wording).partial())
    .refine((genres) => Object.keys(genres).length <= MOST_GENRES, `is past the limit of ${MOST_GENRES} items`)
    .describe("Texts and examples for all puzzles of a genre, by its id")
    .optional(),
  words: z
    .strictObject(Object.fromEntries(Object.keys(WORDS).map((word) => [word, prose])) as Record<Word, typeof prose>)
    .partial()
    .describe("The booklets' fixed phrases, to translate them")
    .optional(),
  puzzles: z.array(entry).min(1).max(MOST_PUZZLES),
});

/** A round file as data. */
export type RoundFile = z.output<typeof roundSchema>;
/** One item of `puzzles`. */
export type EntrySpec = z.output<typeof entry>;
/** Where a puzzle or an example comes from, and where its key is read. */
export type SourceSpec = z.output<typeof example>;
export type ScoringSpec = z.output<typeof scoring>;
export type GeneratorRequest = z.output<typeof request>;

/** The JSON Schema that editors use, as kept in schemas/round.schema.json. */
export function roundJsonSchema(): object {
  const schema = z.toJSONSchema(roundSchema, { target: "draft-7" });
  const presets = { enum: scoring.shape.preset.unwrap().options };
  const properties = { ...schema.properties, scoring: { anyOf: [presets, schema.properties?.scoring] } };
  return { ...schema, title: "A gridwright round", properties };
}
