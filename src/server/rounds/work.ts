// What runs in the workshop's threads. Each function takes and gives plain data.

import { booklets } from "../../booklet/booklets.js";
import { grade } from "../../explain/grade.js";
import { splitPuzzles } from "../../format/source.js";
import { writePuzzle } from "../../format/write.js";
import { findGenre } from "../../genres/find-genre.js";
import { genres, isBuiltIn } from "../../genres/known.js";
import { readAny } from "../../interop/read-any.js";
import { PuzzleError } from "../../puzzle/puzzle-error.js";
import { sceneOf } from "../../render/scene.js";
import { toSvg } from "../../render/svg.js";
import { openBundle, packBundle } from "../../round/bundle.js";
import { type Entry, type ProvedRound, puzzleOf, unsolvedPuzzleOf } from "../../round/entry.js";
import { RoundError } from "../../round/fault.js";
import { generateMissing } from "../../round/generated.js";
import { practiceRound } from "../../round/practice.js";
import { preflight } from "../../round/preflight.js";
import { makeRound, type RoundFiles, warningsOfText, withFiles } from "../../round/round.js";
import type { EntrySpec } from "../../round/schema.js";
import { describeScoring } from "../../round/scoring-rules.js";
import type { RoundShape } from "../../round/shape.js";
import { phrasing } from "../../round/words.js";
import { digest, newToken } from "../accounts/secrets.js";
import type { Paper, PaperPuzzle } from "./paper.js";
import { slipsOf } from "./slips.js";
import type { Draft, Prepared } from "./store.js";

const SEED_BYTES = 16;

export function unpackBundle(bytes: Uint8Array): Draft {
  const round = openBundle(bytes);
  const uploadWarnings = warningsOfText(round).map(({ message }) => ({ message: `In the uploaded ${message}` }));
  return { spec: round.spec, files: round.files, uploadWarnings };
}

/** The entries for pasted links or grids. A link, or a text that draws a warning, is kept as it is for preflight to read. */
export function readPasted({ text, genre }: { text: string; genre?: string }): EntrySpec[] {
  const readings = readAny(text, { genre, file: "What you pasted" });
  if (readings.length === 0) throw new PuzzleError("There is no puzzle in what you pasted.");
  const sources = splitPuzzles(text);
  return readings.map(({ puzzle, warnings }, index) => {
    const { form, text: source } = sources[index];
    const isLink = form === "link" && source.includes("://");
    const kept = isLink ? { link: source.trim() } : { text: warnings.length > 0 ? source : writePuzzle(puzzle) };
    return { genre: puzzle.genre.id, ...kept };
  });
}

/** The seed is never stored or shown, so nobody can make the same puzzles again. */
export function generateRound(shape: RoundShape): Draft {
  const { spec, files } = practiceRound(shape, { seed: newToken(SEED_BYTES) });
  return { spec, files };
}

function paperPuzzles(entries: readonly Entry[]): PaperPuzzle[] {
  const seen = new Map<string, number>();
  return entries.map((entry) => {
    const { genre, fields } = entry.kind === "grid" ? puzzleOf(entry) : { genre: undefined, fields: entry.picture };
    const content = JSON.stringify([genre?.id, fields, entry.answer]);
    seen.set(content, (seen.get(content) ?? 0) + 1);
    const id = digest(content + seen.get(content)).slice(0, 8);
    if (entry.kind === "picture") return { ...entry, id, slips: [] };
    const puzzle = puzzleOf(entry);
    const needsNoPlugin = findGenre(genres.filter(isBuiltIn), puzzle.genre.id) === puzzle.genre;
    const unsolved = needsNoPlugin ? writePuzzle(unsolvedPuzzleOf(entry)) : undefined;
    return { ...entry, id, unsolved, slips: slipsOf(puzzle), suggestedPoints: grade(puzzle).points };
  });
}

function paperOf({ spec, scoring, entries }: ProvedRound): Paper {
  const { minutes, series, host, authors, notes } = spec;
  const scoringText = describeScoring(scoring, phrasing(spec.words));
  return { format: 1, minutes, scoring, scoringText, series, host, authors, notes, puzzles: paperPuzzles(entries) };
}

/** An entry's puzzle and, if there is one, its solution. */
function picturesOf(entry: Entry, files: RoundFiles): (Uint8Array | undefined)[] {
  if (entry.kind === "picture") return [files.get(entry.picture), files.get(entry.solutionPicture ?? "")];
  return [undefined, puzzleOf(entry).details.solution].map((solution) =>
    Buffer.from(toSvg(sceneOf(unsolvedPuzzleOf(entry), { solution }))),
  );
}

async function print(round: ProvedRound, password: string): Promise<Map<string, Uint8Array>> {
  const printed = new Map(Object.entries(await booklets(round, { password })));
  for (const entry of round.entries) {
    const [puzzle, solution] = picturesOf(entry, round.files);
    if (puzzle !== undefined) printed.set(`puzzles/${entry.number}`, puzzle);
    if (solution !== undefined) printed.set(`solutions/${entry.number}`, solution);
  }
  return printed;
}

/** Makes the puzzles that a round asks for, runs preflight and, if it passes, prints everything that is served. */
export async function prepareRound({ spec, files, password }: Draft & { password: string }): Promise<Prepared> {
  const asked = makeRound(spec, files);
  const made = generateMissing(asked);
  const round = withFiles(asked, made.files);
  const printed = new Map([["round.zip", packBundle(round)]]);
  const { proved, faults, warnings } =
    made.faults.length > 0 ? { ...made, proved: undefined, warnings: [] } : preflight(round);
  const checked = { spec, files: round.files, printed, findings: { faults, warnings } };
  if (proved === undefined) return checked;
  try {
    return { ...checked, printed: new Map([...printed, ...(await print(proved, password))]), paper: paperOf(proved) };
  } catch (error) {
    if (!(error instanceof RoundError)) throw error;
    return { ...checked, findings: { faults: error.faults, warnings } };
  }
}
