import type { Decoded } from "../codecs/fields.js";
import { GAME_ID, hasLink, ONE_LINE_FIELDS, PENPA, PUZZLINK, SHARE_LINK, unescapedLink } from "../format/lines.js";
import { RawFields } from "../format/raw-fields.js";
import { genreNamed, type ReadOptions, readFields } from "../format/read.js";
import type { Source } from "../format/source.js";
import { fieldLayers, fieldRows } from "../format/write.js";
import { genres as builtInGenres } from "../genres/known.js";
import { clueLookOf } from "../looks/look-of.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Genre } from "../puzzle/genre.js";
import { Puzzle } from "../puzzle/puzzle.js";
import { PuzzleError, quoted } from "../puzzle/puzzle-error.js";
import type { Warn } from "./losses.js";
import { readPenpa } from "./penpa/read.js";
import { readPuzzlink } from "./puzzlink/puzzlink.js";
import { sharedText } from "./share-link.js";
import { readGameId } from "./tatham.js";

const MOST_WORDS = 1000;
const SHORTEST_LINK = 10;

const NO_PUZZLE =
  "this link holds no puzzle. A shortened link only points to one: open it in a browser, and copy the full address.";

function onlyLink(line: string): string {
  // The text of a Markdown link may be a shortened copy of its target.
  const link = unescapedLink(line.replace(/\[[^[\]]{0,2000}\]\((?=\S)/g, " ("));
  if (link.split(/\s+/, MOST_WORDS).filter((word) => word.length > SHORTEST_LINK && hasLink(word)).length > 1) {
    throw new PuzzleError("this line has several links. Put each on a line of its own.");
  }
  return link;
}

/** The genre that the user gave is looked up only for a link that does not name its own. */
function decode(link: string, genres: readonly Genre[], givenGenre: () => Genre | undefined, warn: Warn): Decoded {
  if (PENPA.test(link) && !/\bp=http/.test(link)) return readPenpa(link, givenGenre(), warn);
  const puzzlink = PUZZLINK.exec(link);
  if (puzzlink !== null) return readPuzzlink(puzzlink, genres, warn);
  const gameId = GAME_ID.exec(link);
  if (gameId !== null) return readGameId(gameId, givenGenre(), warn);
  throw new PuzzleError(
    /\/p(\.html)?\?/.test(link) ? "this link holds no puzzle: it lacks a size. Was it cut short?" : NO_PUZZLE,
  );
}

/** The fields above a link, and those after it on its line: `LINK digits: 1-6`. */
function statedFields(source: Source, lines: readonly string[], link: string, genres: readonly Genre[]): RawFields {
  const line = source.line + lines.length;
  const raw = RawFields.parse({ ...source, text: lines.join("\n") });
  raw.loose.length = 0;
  const names = genres.flatMap(({ clues }) => clues.filter(({ place }) => place === "whole").map(({ field }) => field));
  const after = link.slice(Math.max(0, link.search(/[/=:]\S/)));
  const [, ...parts] = after.split(new RegExp(`\\s(${[...ONE_LINE_FIELDS, ...names].join("|")}):`));
  for (let at = 0; at < parts.length; at += 2) raw.add(parts[at], line).push({ text: parts[at + 1].trim(), line });
  return raw;
}

function askFor(layer: ClueLayer, isDrawing: boolean | undefined, { warn }: ReadOptions): void {
  const { field, required, many } = layer;
  const { sample = "…", isUnprinted } = clueLookOf(layer);
  const example = `"LINK ${field}: ${sample}"`;
  if (required) throw new PuzzleError(`the link does not give "${field}". Write it after the link, as in ${example}`);
  if (isDrawing && !many && !isUnprinted) {
    warn?.(`the link does not give "${field}". If the puzzle states that number, write it after the link: ${example}`);
  }
}

function fill(
  raw: RawFields,
  { genre, grid, fields, details, isDrawing }: Decoded,
  options: ReadOptions,
  line: number,
): void {
  const add = (name: string, rows: readonly (readonly string[])[]): void => {
    if (rows.length === 0 || raw.byName.has(name)) return;
    raw.add(name, line).push(...rows.map((tokens) => ({ text: tokens.join(" "), tokens, line })));
  };
  const puzzle = new Puzzle(genreNamed(genre, options.genres), grid, fields);
  const stated = raw.value("genre")?.text;
  if (stated !== undefined && genreNamed(stated, options.genres) !== puzzle.genre) {
    options.warn?.(`the link is ${puzzle.genre.name}, but its clues are read as ${quoted(stated)}`);
  }
  for (const [name, text] of Object.entries({ genre, size: `${grid.width}x${grid.height}`, ...details })) {
    if (text) add(name, [[text]]);
  }
  for (const layer of fieldLayers(puzzle.genre)) {
    if (layer.field in fields) add(layer.field, fieldRows(puzzle, layer));
    else if (layer.place === "whole" && !raw.has(layer.field)) askFor(layer, isDrawing, options);
  }
}

function fillFromFile(raw: RawFields, text: string, line: number): void {
  for (const { name, rows } of RawFields.parse({ text, line }).byName.values()) {
    if (raw.byName.has(name)) continue;
    const added = raw.add(name, line);
    for (const row of rows) added.push({ ...row, line });
  }
}

/** A link or game ID on the source's last line, with any fields that go with it. */
export function readLink(source: Source, options: ReadOptions): Puzzle {
  const lines = source.text.split("\n");
  const link = (lines.pop() ?? "").trim();
  const line = source.line + lines.length;
  const raw = statedFields(source, lines, link, options.genres ?? builtInGenres);
  const name = raw.value("genre")?.text ?? options.genre;
  try {
    const givenGenre = (): Genre | undefined => (name === undefined ? undefined : genreNamed(name, options.genres));
    const plain = onlyLink(link);
    if (SHARE_LINK.test(plain)) fillFromFile(raw, sharedText(plain), line);
    else
      fill(
        raw,
        decode(plain, [...(options.genres ?? []), ...builtInGenres], givenGenre, options.warn ?? (() => {})),
        options,
        line,
      );
  } catch (error) {
    throw error instanceof PuzzleError ? raw.error(error.reason, line) : error;
  }
  return readFields(raw, options);
}
