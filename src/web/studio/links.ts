import { unsolved } from "../../format/puzzle-data.js";
import { readPuzzle } from "../../format/read.js";
import { writePuzzle } from "../../format/write.js";
import { genreNamesIn, loadGenres } from "../../genres/load.js";
import { sharedText, shareFragment } from "../../interop/share-link.js";
import type { Genre } from "../../puzzle/genre.js";
import type { Puzzle } from "../../puzzle/puzzle.js";
import { PuzzleError } from "../../puzzle/puzzle-error.js";
import { asSentence } from "../view/words.js";
import { fetched } from "./genre-list.js";

/** The puzzle's file, less whatever gives the solution away. */
export function unsolvedText(puzzle: Puzzle): string {
  return writePuzzle(unsolved(puzzle));
}

/** The fragment that opens a puzzle for play. */
export function playLink(puzzle: Puzzle): string {
  return shareFragment(puzzle.genre.id, unsolvedText(puzzle));
}

/** The fragment of a genre's techniques, or of one's lesson. */
export function learnLink({ id }: Pick<Genre, "id">, technique?: string): string {
  return `#/learn/${id}${technique === undefined ? "" : `/${encodeURIComponent(technique)}`}`;
}

export function isPlayLink(text: string): boolean {
  return /^\S*#\/play\/\S*$/.test(text.trim());
}

function inSentences<T>(read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw cause instanceof PuzzleError ? new Error(asSentence(cause.reason), { cause }) : cause;
  }
}

/** The puzzle of a share link, or of its fragment. Throws an error that says what is wrong with it. */
export function puzzleOfLink(link: string): Puzzle {
  return inSentences(() => readPuzzle(sharedText(link)));
}

/** `puzzleOfLink`, for a genre that may not be loaded yet. */
export async function openLink(link: string): Promise<Puzzle> {
  await fetched(loadGenres(genreNamesIn(inSentences(() => sharedText(link)))));
  return puzzleOfLink(link);
}

export function wholeLink(fragment: string): string {
  return new URL(fragment, location.href).href;
}

export function go(fragment: string): void {
  location.hash = fragment;
}
