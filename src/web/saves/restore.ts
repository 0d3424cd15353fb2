// Merges a file of saved work into the store. A piece is replaced only by one that holds all its work and more.

import type { z } from "zod";
import { decodeText } from "../../format/decode.js";
import { findGenre } from "../../genres/find-genre.js";
import { genres } from "../../genres/known.js";
import { counted } from "../../puzzle/counted.js";
import { listed } from "../../puzzle/listed.js";
import { NO_MOVES, type SavedHistory } from "../play/history.js";
import { NOT_STARTED, type Paper, type Sitting } from "../practise/sitting.js";
import { drafts, type SavedDraft } from "./drafts.js";
import { games, type SavedGame } from "./games.js";
import { askToPersistOnce } from "./persistence.js";
import { papers, sittings } from "./rounds.js";
import type { Save } from "./save.js";
import { idOfCopy, WORK_FORMAT, WORK_VERSION, type WorkFile } from "./work-file.js";
import { draftSchema, gameSchema, genreOfText, needsPlugin, roundSchema } from "./work-schema.js";

const MOST_MEGABYTES = 64;
const MOST_PIECES = 10_000;
const MOST_NAMED = 5;

/** What may become of a piece, and the words that report it. */
const OUTCOMES = {
  added: "Added",
  advanced: "Brought up to the file's later state",
  copied: "Different here, so kept beside yours and marked as restored",
  present: "Already here, or further on here",
  hidden: "Of these, stored but not shown without their plug-in",
  unstored: "Of these, kept only until you leave this page, since the browser's storage is full",
} as const;

type Outcome = keyof typeof OUTCOMES;

export interface Report {
  readonly lines: readonly string[];
  /** Whether all of the file is now stored and can be opened. */
  readonly isWhole: boolean;
}

/** A piece of the file, and how to compare it with the store's and put it there. */
interface Piece<T> {
  readonly value: T;
  readonly genreIds: readonly (string | undefined)[];
  /** Its own place for 0, and then the places of copies. */
  place(copy: number): { held: T | undefined; put(): Pick<Save<object>, "isStored">[] };
  /** Whether nothing of `part` is lost by keeping `whole` alone. */
  includes(whole: T, part: T): boolean;
}

/** Equality of plain data, in whatever order its fields come. */
function isAlike(first: unknown, second: unknown): boolean {
  if (typeof first !== "object" || typeof second !== "object" || !first || !second) return first === second;
  const [a, b] = [first, second] as Record<string, unknown>[];
  return Object.keys({ ...a, ...b }).every((name) => isAlike(a[name], b[name]));
}

function startsWith(whole: readonly unknown[], part: readonly unknown[]): boolean {
  return part.every((item, at) => isAlike(item, whole[at]));
}

function hasMovesOf(whole: SavedHistory, part: SavedHistory): boolean {
  return startsWith(whole.moves, part.moves.slice(0, part.made));
}

function put<T extends object>(save: Save<T>, value: T, savedAt: number): Save<T> {
  save.update(() => value, savedAt);
  return save;
}

/** A game goes by its puzzle's text, so a copy needs another title. It comes after the genre and any id. */
function textOfCopy(text: string, copy: number): string {
  if (copy === 0) return text;
  const [head = "", fields = "", title] = /^(genre: .*\n(?:id: .*\n)?)(?:title: (.*)\n)?/.exec(text) ?? [];
  const mark = copy === 1 ? "restored" : `restored ${copy}`;
  const name = title ?? findGenre(genres, genreOfText(text) ?? "")?.name ?? "Puzzle";
  return `${fields}title: ${name} (${mark})\n${text.slice(head.length)}`;
}

function gamePiece({ puzzle, savedAt, ...value }: WorkFile["games"][number]): Piece<SavedGame> {
  return {
    value,
    genreIds: [genreOfText(puzzle)],
    place(copy) {
      const save = games.at(textOfCopy(puzzle, copy));
      return { held: save.read(), put: () => [put(save, value, savedAt)] };
    },
    includes: (whole, part) => hasMovesOf(whole.history, part.history) && (whole.solved || !part.solved),
  };
}

function draftPiece({ id, savedAt, ...value }: WorkFile["drafts"][number]): Piece<SavedDraft> {
  return {
    value,
    genreIds: [value.puzzle.genre],
    place(copy) {
      const save = drafts.at(idOfCopy(id, copy));
      return { held: save.read(), put: () => [put(save, value, savedAt)] };
    },
    includes: isAlike,
  };
}

function hasSittingOf(whole: Sitting, part: Sitting): boolean {
  if (part.startedAt === undefined) return true;
  const isSent = (number: string, key: string): boolean =>
    whole.submissions.some((sent) => String(sent.puzzle) === number && sent.key === key);
  return (
    whole.startedAt === part.startedAt &&
    (part.finished === undefined || whole.finished === part.finished) &&
    startsWith(whole.submissions, part.submissions) &&
    Object.entries(part.grids).every(([number, grid]) => hasMovesOf(whole.grids[Number(number)] ?? NO_MOVES, grid)) &&
    Object.entries(part.typed ?? {}).every(
      ([number, key]) => whole.typed?.[Number(number)] === key || isSent(number, key),
    )
  );
}

function roundPiece({ id, savedAt, ...value }: WorkFile["rounds"][number]): Piece<{ paper: Paper; sitting: Sitting }> {
  return {
    value,
    genreIds: value.paper.entries.map((entry) => (entry.kind === "grid" ? entry.genre : undefined)),
    place(copy) {
      const name = idOfCopy(id, copy);
      const paper = papers.at(name).read();
      return {
        held: paper && { paper, sitting: sittings.at(name).read() ?? NOT_STARTED },
        put: () => [put(papers.at(name), value.paper, savedAt), put(sittings.at(name), value.sitting, savedAt)],
      };
    },
    includes: (whole, part) => isAlike(whole.paper, part.paper) && hasSittingOf(whole.sitting, part.sitting),
  };
}

function merge<T>({ value, genreIds, place, includes }: Piece<T>): Outcome[] {
  for (let copy = 0; ; copy++) {
    const { held, put } = place(copy);
    if (held !== undefined && includes(held, value)) return ["present"];
    if (held !== undefined && !includes(value, held)) continue;
    const outcomes: Outcome[] = [held !== undefined ? "advanced" : copy > 0 ? "copied" : "added"];
    if (!put().every(({ isStored }) => isStored)) outcomes.push("unstored");
    return genreIds.some(needsPlugin) ? [...outcomes, "hidden"] : outcomes;
  }
}

async function listsIn(file: File): Promise<Record<"games" | "drafts" | "rounds", unknown[]>> {
  const refusal = (reason: string): Error => new Error(`“${file.name}” ${reason}. Nothing was changed.`);
  if (file.size > MOST_MEGABYTES << 20) throw refusal(`is larger than the ${MOST_MEGABYTES} MB that can be restored`);
  let [text, work]: [string, Record<string, unknown> | null] = ["", null];
  try {
    text = decodeText(new Uint8Array(await file.arrayBuffer()));
    work = JSON.parse(text);
  } catch {
    if (text.slice(0, 100).includes(WORK_FORMAT)) throw refusal("is damaged or cut short");
  }
  if (work?.format !== WORK_FORMAT) throw refusal("is not a file that “Save all my work” made");
  if (Number(work.version) > WORK_VERSION) throw refusal("was saved by a newer gridwright than this one");
  const { games, drafts, rounds } = work;
  if (work.version !== WORK_VERSION || !Array.isArray(games) || !Array.isArray(drafts) || !Array.isArray(rounds)) {
    throw refusal("is damaged: it lacks its version, or its list of games, drafts or rounds");
  }
  if (games.length + drafts.length + rounds.length > MOST_PIECES) {
    throw refusal(`holds more than the ${MOST_PIECES} pieces of work that can be restored`);
  }
  return { games, drafts, rounds };
}

/** Throws an error that says why, and changes nothing, if the file cannot be read at all. */
export async function restore(file: File): Promise<Report> {
  const lists = await listsIn(file);
  const damaged: string[] = [];
  const mergeAll = <Item, T>(
    sort: string,
    items: unknown[],
    schema: z.ZodType<Item>,
    pieceOf: (item: Item) => Piece<T>,
  ) => {
    const outcomes = items.flatMap((item, index) => {
      const { data, error } = schema.safeParse(item);
      if (error === undefined) return merge(pieceOf(data));
      const [part] = error.issues[0].path;
      damaged.push(`${sort} ${index + 1}${part === undefined ? "" : ` (at “${String(part)}”)`}`);
      return [];
    });
    return { sort, outcomes };
  };
  const merged = [
    mergeAll("game", lists.games, gameSchema, gamePiece),
    mergeAll("draft", lists.drafts, draftSchema, draftPiece),
    mergeAll("round", lists.rounds, roundSchema, roundPiece),
  ];
  const tally = (outcome: string): string[] =>
    merged.flatMap(({ sort, outcomes }) => {
      const count = outcomes.filter((each) => each === outcome).length;
      return count > 0 ? counted(count, sort) : [];
    });
  const lines = Object.entries(OUTCOMES).flatMap(([outcome, words]) =>
    tally(outcome).length > 0 ? `${words}: ${listed(tally(outcome))}.` : [],
  );
  if (lines.length > 0) askToPersistOnce();
  const more = damaged.length > MOST_NAMED ? [`${damaged.length - MOST_NAMED} more`] : [];
  if (damaged.length > 0) lines.push(`Damaged, and left out: ${listed([...damaged.slice(0, MOST_NAMED), ...more])}.`);
  return {
    lines: lines.length > 0 ? lines : ["The file holds no work."],
    isWhole: damaged.length + tally("hidden").length + tally("unstored").length === 0,
  };
}
