import { genres as builtInGenres } from "../genres/index.js";
import { findGenre, type Genre } from "../puzzle/genre.js";
import { Puzzle } from "../puzzle/puzzle.js";
import { didYouMean, PuzzleError, quoted } from "./puzzle-error.js";
import { RawFields } from "./raw-fields.js";
import { readClues, readGrid } from "./read-clues.js";
import { COMMON_FIELDS, readDetails } from "./read-details.js";
import { type Source, splitPuzzles } from "./source.js";

export interface ReadOptions {
  /** The genres that may be named; by default the built-in ones. */
  readonly genres?: readonly Genre[];
  /** The genre of a puzzle that does not name its own. */
  readonly genre?: string;
  /** What error messages call the text. */
  readonly file?: string;
}

/** The genre of a name that a user typed, or an error that offers the closest one. */
export function genreNamed(
  name: string,
  genres: readonly Genre[] = builtInGenres,
  file?: string,
  line?: number,
): Genre {
  const genre = findGenre(genres, name);
  if (genre !== undefined) return genre;
  const ids = genres.map((known) => known.id);
  throw new PuzzleError(`there is no genre ${quoted(name)}.${didYouMean(name, ids)}`, file, line);
}

function refuseUnknownFields(raw: RawFields, genre: Genre): void {
  for (const { name, line } of raw.byName.values()) {
    if (COMMON_FIELDS.includes(name) || genre.clues.some((layer) => layer.field === name)) continue;
    const own = [...new Set(genre.clues.map((layer) => layer.field))];
    const advice = didYouMean(name, [...own, ...COMMON_FIELDS]) || ` Its clues go in: ${own.join(", ")}.`;
    throw raw.error(`${genre.name} has no field ${quoted(name)}.${advice}`, line);
  }
}

export function readSource(source: Source, options: ReadOptions = {}): Puzzle {
  const raw = new RawFields(source);
  const name = raw.value("genre")?.text ?? options.genre;
  if (name === undefined)
    throw raw.error('no genre is named. Add a field such as "genre: tapa", or use --genre.', source.line);
  const genre = genreNamed(name, options.genres, source.file, raw.lineOf("genre"));
  refuseUnknownFields(raw, genre);
  const grid = readGrid(raw, genre);
  const puzzle = new Puzzle(genre, grid, readClues(raw, genre, grid), readDetails(raw, genre, grid));
  const fault = genre.validate?.(puzzle);
  if (fault !== undefined) throw raw.error(fault.message, raw.lineOf(fault.field));
  return puzzle;
}

/** Every puzzle of a text. Throws a `PuzzleError` at the first that is malformed. */
export function readPuzzles(text: string, options: ReadOptions = {}): Puzzle[] {
  return splitPuzzles(text, options.file).map((source) => readSource(source, options));
}

/** The one puzzle of a text. */
export function readPuzzle(text: string, options: ReadOptions = {}): Puzzle {
  const sources = splitPuzzles(text, options.file);
  if (sources.length === 1) return readSource(sources[0], options);
  throw new PuzzleError(`expected one puzzle, but found ${sources.length}`, options.file, sources[1]?.line);
}

/** A genre's example, with its solution. */
export function exampleOf(genre: Genre): Puzzle {
  return readPuzzle(genre.example, { genres: [genre], genre: genre.id, file: `the example of ${genre.id}` });
}
