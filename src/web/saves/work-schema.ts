// What a file of saved work may hold. It comes from outside, so each piece is checked before a screen meets it.

import { z } from "zod";
import { type PuzzleData, puzzleFrom } from "../../format/puzzle-data.js";
import { readPuzzle } from "../../format/read.js";
import { findGenre } from "../../genres/find-genre.js";
import { genres } from "../../genres/known.js";
import { MAX_SIDE } from "../../puzzle/grid.js";
import { readCellName } from "../../puzzle/key.js";
import { siteCount } from "../../puzzle/place.js";
import { isSavedHistory, type SavedHistory } from "../play/history.js";

// The page's content policy forbids the code that zod would compile.
z.config({ jitless: true });

/** The puzzles of a plug-in that is not loaded can only be taken on trust. */
export function needsPlugin(genre: string | undefined): boolean {
  return genre !== undefined && findGenre(genres, genre) === undefined;
}

export function genreOfText(text: string): string | undefined {
  return /^genre: (\S+)/.exec(text)?.[1];
}

function isPuzzleText(text: string): boolean {
  try {
    return needsPlugin(genreOfText(text)) || readPuzzle(text) !== undefined;
  } catch {
    return false;
  }
}

function fitsItsGrid(data: PuzzleData): boolean {
  if (needsPlugin(data.genre)) return true;
  const { genre, grid, fields, details } = puzzleFrom(data);
  const { rows = [], columns = [], dots = [] } = details.keyMarks ?? {};
  return (
    genre.clues.every(
      (layer) => layer.place === "whole" || [undefined, siteCount(grid, layer)].includes(fields[layer.field]?.length),
    ) &&
    rows.every((row) => row <= grid.height) &&
    columns.every((column) => column <= grid.width) &&
    dots.every((name) => grid.at(...(readCellName(name) ?? [-1, -1])) >= 0)
  );
}

const text = z.string();
const texts = z.array(text);
const textsByName = z.record(text, text);
const amount = z.number().nonnegative();
const time = amount.max(8e15);
const id = text.regex(/^[\w-]{0,200}$/);
const side = z.int().min(1).max(MAX_SIDE);
const lines = z.array(z.int().positive()).optional();
const history = z.custom<SavedHistory>(isSavedHistory);
const puzzleText = text.refine(isPuzzleText);

export const gameSchema = z.object({
  puzzle: puzzleText,
  savedAt: time,
  history,
  seconds: amount,
  solved: z.boolean(),
});

export const draftSchema = z.object({
  id: id.min(1),
  savedAt: time,
  puzzle: z
    .object({
      genre: text,
      size: z.tuple([side, side]),
      fields: z.record(text, texts),
      details: z
        .object({
          id: text,
          title: text,
          author: text,
          source: text,
          note: text,
          points: amount,
          keyStyle: text,
          keyMarks: z.object({ rows: lines, columns: lines, dots: texts.optional() }),
        })
        .partial(),
    })
    .refine(fitsItsGrid, { when: ({ issues }) => issues.length === 0 }),
  typed: textsByName,
  wishes: textsByName.optional(),
});

const content = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("grid"), genre: text, text: puzzleText, answer: text }),
  z.object({
    kind: z.literal("picture"),
    picture: text,
    solutionPicture: text.optional(),
    width: amount.optional(),
    answer: text,
  }),
]);

const entry = z
  .object({
    number: z.int().positive(),
    points: amount,
    name: text,
    rules: text,
    keyText: text,
    alsoAccept: texts,
    title: text.optional(),
    author: text.optional(),
    note: text.optional(),
    example: content.optional(),
  })
  .and(content);

export const roundSchema = z.object({
  id,
  savedAt: time,
  paper: z.object({
    title: text,
    notes: texts,
    minutes: amount,
    scoring: z.object({
      bonus: amount,
      claimAfter: amount,
      ties: z.enum(["shared", "earlier"]),
      penalty: amount,
      extraTime: z.object({ minutes: amount, cost: amount }).optional(),
      instant: z.array(amount).optional(),
    }),
    entries: z.array(entry).min(1),
    pictures: z.record(text, text.startsWith("data:image/")),
    warnings: texts.optional(),
  }),
  sitting: z.object({
    startedAt: time.optional(),
    finished: z.number().optional(),
    submissions: z.array(z.object({ puzzle: z.int(), key: text, seconds: z.number() })),
    grids: z.record(text, history),
    typed: textsByName.optional(),
  }),
});
