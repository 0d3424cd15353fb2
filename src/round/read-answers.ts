import { bareKey } from "../puzzle/key.js";
import { quoted } from "../puzzle/puzzle-error.js";
import { findHeading } from "./answers/find-heading.js";
import { typedKey } from "./answers/keys.js";
import { PuzzleNames } from "./answers/puzzle-names.js";
import { readList } from "./answers/read-list.js";
import { readTable } from "./answers/read-table.js";
import { Report } from "./answers/report.js";
import { looksLikeDate } from "./answers/times.js";
import type { Written } from "./answers/written.js";
import { type Entry, hasKeyForm, isRightAnswer, type ProvedRound } from "./entry.js";
import type { Attempt, Submission } from "./score.js";
import { stopwatch } from "./stopwatch.js";

/** One player's keys from a file. */
export interface AnswerSheet extends Attempt {
  /** Empty if the file names no players. */
  readonly player: string;
}

export interface Answers {
  readonly sheets: readonly AnswerSheet[];
  /** What was not used, or may have been meant otherwise. */
  readonly warnings: readonly string[];
}

/** Why a wrong key may not be what its player typed. */
function doubtOf(key: string, entry: Entry): string | undefined {
  if (bareKey(key) === "" || isRightAnswer(entry, key)) return undefined;
  const asNumber = (text: string): number => Number(text.replace(",", "."));
  if (asNumber(key) === asNumber(entry.answer) || Number(key) === Number(bareKey(entry.answer))) {
    return "these keys count as wrong, but a spreadsheet may have taken their zeros away";
  }
  if (/^\d{1,3}(?:[.'’]\d{3})+$/.test(key) && isRightAnswer(entry, key.replace(/\D/g, ""))) {
    return "these keys count as wrong, but a spreadsheet may have added their marks of thousands";
  }
  if (hasKeyForm(entry, key) && !looksLikeDate(key)) return undefined;
  return "these keys count as wrong, and do not even have the form of their puzzle's key";
}

function subjectOf({ player, puzzle }: Written, what: string): string {
  return `${what} for puzzle ${puzzle}${player === "" ? "" : ` by ${quoted(player)}`}`;
}

function sheetsOf(all: readonly Written[], { entries, spec, scoring }: ProvedRound, report: Report): AnswerSheet[] {
  const sheets = new Map<string, { player: string; submissions: Submission[]; claims: number[] }>();
  const untimed = new Map<string, string>();
  const allowed = spec.minutes + (scoring.extraTime?.minutes ?? 0);
  for (const written of all) {
    const { line, player, puzzle, seconds = spec.minutes * 60 } = written;
    const sheet = sheets.get(player) ?? { player, submissions: [], claims: [] };
    sheets.set(player, sheet);
    if (puzzle === undefined) report.warn("these players have a row with no key", quoted(player), line);
    else if (puzzle === "claim") {
      if (written.seconds === undefined)
        report.warn("these claims have no time, and earn nothing", quoted(player), line);
      sheet.claims.push(seconds);
    } else {
      const entry = entries[puzzle - 1];
      const key = typedKey(written.key, entry);
      if (/^\d([.,]\d+)?E\+\d+$/i.test(key)) {
        throw report.error(`a spreadsheet has rounded the key to ${key}. Format its column as text`, line);
      }
      sheet.submissions.push({ puzzle, key, seconds });
      const doubt = doubtOf(key, entry);
      if (doubt !== undefined) report.warn(doubt, subjectOf(written, quoted(key)), line);
      if (seconds > allowed * 60) {
        const kind = `these keys came after the ${allowed} minutes and did not count`;
        report.warn(kind, subjectOf(written, stopwatch(seconds)), line);
      }
      const box = `${puzzle} ${player}`;
      if ((untimed.get(box) ?? bareKey(key)) !== bareKey(key)) {
        report.warn("these keys have no time, and replace one further up", subjectOf(written, quoted(key)), line);
      }
      if (written.seconds === undefined) untimed.set(box, bareKey(key));
    }
  }
  return [...sheets.values()];
}

/** The keys of a list or table, by player. Throws a `PuzzleError` where a line is not understood, or is in doubt. */
export function readAnswers(content: string, round: ProvedRound, file: string): Answers {
  const whole = content.replace(/\r\n?/g, "\n");
  // Excel's way to state the delimiter. Its line stays, empty, so that the others keep their numbers.
  const stated = /^"?sep=([^\n"])"?[,;\t]*(?=\n)/i.exec(whole);
  const text = whole.slice(stated?.[0].length);
  const report = new Report(file);
  const names = new PuzzleNames(round.entries);
  const top = findHeading(text, stated?.[1], names);
  const written = top ? readTable(text, top, names, round.spec.minutes, report) : readList(text, names, report);
  if (written.length === 0) throw report.error(["there is no key in it", ...report.warnings()].join("\n  "));
  return { sheets: sheetsOf(written, round, report), warnings: report.warnings() };
}
