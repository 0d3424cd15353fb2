// The answer form says, for each puzzle, what is typed (key-3) and what the page showed (was-3). It also names its attempt,
// and lists the editions of its puzzles with spaces between.
import { Refusal } from "../errors.js";
import { type PaperPuzzle, puzzleNumbered } from "../rounds/paper.js";
import { type Progress, storedKeys } from "./attempts.js";
import type { Marking } from "./marking.js";

export type AnswerForm = Readonly<Record<string, string>>;

export const ANSWER_FIELD = /^((key|was)-[1-9]\d{0,2}|attempt|editions)$/;

export interface TypedKey {
  readonly number: number;
  readonly key: string;
}

/** A key that was not stored, because its page was out of date. */
export interface HeldKey extends TypedKey {
  /** The puzzle that has got another key meanwhile. It is left out if the puzzle has been replaced. */
  readonly puzzle?: PaperPuzzle;
}

export interface SortedKeys {
  /** By the puzzles' present numbers. */
  readonly fresh: Readonly<Record<number, string>>;
  readonly held: readonly HeldKey[];
  /** How many keys were changed on the page, whatever became of them. */
  readonly changes: number;
}

/** Only changed keys are sent on, so that an answer page left open in another tab cannot undo newer ones. */
export function changedKeys(form: AnswerForm): TypedKey[] {
  return Object.keys(form)
    .filter((name) => name.startsWith("key-") && form[name] !== (form[name.replace("key", "was")] ?? ""))
    .map((name) => ({ number: Number(name.slice("key-".length)), key: form[name] }));
}

/** A draft's puzzles may have been put in another order since the page was shown. */
function puzzleMeant(marking: Marking, number: number, edition: string | undefined): PaperPuzzle | undefined {
  if (edition === undefined) return puzzleNumbered(marking.paper, number);
  const { puzzles } = marking.paper;
  const isMeant = (puzzle?: PaperPuzzle): boolean => puzzle !== undefined && marking.editionOf(puzzle) === edition;
  return isMeant(puzzles[number - 1]) ? puzzles[number - 1] : puzzles.find(isMeant);
}

/** Which of a form's keys may be stored. Those that are stored already are neither fresh nor held. */
export function sortKeys(
  { marking, progress }: { marking: Marking; progress: Progress },
  form: AnswerForm,
): SortedKeys {
  if (form.attempt !== undefined && form.attempt !== String(progress.attempt.id)) {
    throw new Refusal(409, "That page belongs to an earlier run or to another account, so this was not stored.");
  }
  const stored = storedKeys(progress.presses);
  const fresh: Record<number, string> = {};
  const held: HeldKey[] = [];
  const changed = changedKeys(form);
  const editions = form.editions?.split(" ");
  for (const { number, key } of changed) {
    const edition = editions?.[number - 1];
    const puzzle = puzzleMeant(marking, number, edition);
    if (puzzle === undefined) {
      if (key !== "") held.push({ number, key });
      continue;
    }
    const standing = stored.get(puzzle.number)?.key ?? "";
    if (standing === key) continue;
    // A program that posts keys without naming their puzzles has seen no page that could be out of date.
    if (edition === undefined || standing === form[`was-${number}`]) fresh[puzzle.number] = key;
    else held.push({ number, key, puzzle });
  }
  return { fresh, held, changes: changed.length };
}
