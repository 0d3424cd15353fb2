import { genreNamed } from "../format/read.js";
import { PuzzleError, quoted } from "../puzzle/puzzle-error.js";
import { type Finding, RoundError } from "./fault.js";
import { type PuzzleTheme, themeOf } from "./generated.js";
import { practiceNotes } from "./presets.js";
import { RoundYaml } from "./read-yaml.js";
import type { Round } from "./round.js";
import { type EntrySpec, MOST_PUZZLES, type RoundFile } from "./schema.js";
import { puzzleAt, refuseUnclearSource } from "./sources.js";

/** What a practice round keeps of the round that it imitates. */
export interface RoundShape extends Omit<RoundFile, "puzzles"> {
  readonly puzzles: readonly Slot[];
}

/** A puzzle that is yet to be made. */
export interface Slot extends Pick<EntrySpec, "name" | "rules" | "key-text" | "key-style"> {
  readonly genre: string;
  readonly points: number;
  readonly theme?: PuzzleTheme;
}

const USUAL_POINTS = 40;
const POINTS_A_MINUTE = 10;

/** From genres such as `tapa` or, with its points, `cave:60`. */
export function shapeOfGenres(list: readonly string[]): RoundShape {
  if (list.length === 0 || list.length > MOST_PUZZLES)
    throw new PuzzleError(`a round has from 1 to ${MOST_PUZZLES} puzzles`);
  const puzzles = list.map((item) => {
    const [, name, points = String(USUAL_POINTS)] = /^([^:]*)(?::(.*))?$/s.exec(item) ?? [];
    if (!/^[1-9]\d{0,3}$/.test(points)) throw new PuzzleError(`the points in ${quoted(item)} must be from 1 to 9999`);
    return { genre: genreNamed(name).id, points: Number(points) };
  });
  const minutes = 5 * Math.ceil(puzzles.reduce((sum, slot) => sum + slot.points, 0) / POINTS_A_MINUTE / 5);
  return { title: "Practice Round", notes: "gridwright made this round's puzzles.", minutes, puzzles };
}

function slotOf(round: Round, entry: EntrySpec): Slot {
  if (entry.generate === undefined) refuseUnclearSource(entry);
  const puzzle = entry.generate === undefined ? puzzleAt(round.files, entry).puzzle : undefined;
  const genre = puzzle?.genre ?? genreNamed(entry.generate?.genre ?? "");
  const shared = Object.entries(round.spec.genres ?? {}).find(([name]) => genreNamed(name) === genre)?.[1];
  const stated = { points: puzzle?.details.points, "key-style": puzzle?.details.keyStyle, ...shared, ...entry };
  const { points, name, rules, "key-text": keyText, "key-style": keyStyle } = stated;
  if (points === undefined) throw new PuzzleError('"points" is missing');
  const theme = entry.generate && themeOf(round.files, entry.generate);
  const isThemed = Object.values(theme ?? {}).some((value) => value !== undefined);
  return {
    genre: genre.id,
    points,
    name,
    rules,
    "key-text": keyText,
    "key-style": keyStyle,
    ...(isThemed && { theme }),
  };
}

/** A round's genres, points, time, scoring and wording. Guest puzzles cannot be made, so they are left out. */
export function shapeOfRound(round: Round): RoundShape {
  const { title, minutes, scoring, paper, words } = round.spec;
  const faults: Finding[] = [];
  const puzzles = round.spec.puzzles.flatMap((entry, index) => {
    try {
      return entry.picture === undefined ? slotOf(round, entry) : [];
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      faults.push(new RoundYaml(round.text, round.name).finding(["puzzles", index], error.message));
      return [];
    }
  });
  if (faults.length > 0) throw new RoundError(faults);
  if (puzzles.length === 0) throw new PuzzleError("it has only guest puzzles, which cannot be made", round.name);
  return {
    title,
    series: "Practice round",
    notes: practiceNotes(`“${title}”`),
    minutes,
    scoring,
    paper,
    words,
    puzzles,
  };
}
