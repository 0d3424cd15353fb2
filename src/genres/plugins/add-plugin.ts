import { type Genre, withExample } from "../../puzzle/genre.js";
import { addGenre, genres } from "../index.js";
import { guarded, guardedNot } from "./guard.js";
import * as toolkit from "./toolkit.js";
import * as unstable from "./unstable.js";

function isGenre(value: unknown): value is Genre {
  return typeof value === "object" && value !== null && ["id", "rules"].every((name) => name in value);
}

/**
 * Adds the genres of a plug-in: a module whose default export is a genre, a list of genres, or a function that makes
 * either from the toolkit. The function needs no imports, so the same file loads in Node and in a browser.
 */
export function addPlugin({ default: exported }: { readonly default?: unknown }): Genre[] {
  const made = [typeof exported === "function" ? exported({ ...toolkit, not: guardedNot, unstable }) : exported].flat();
  if (!made.every(isGenre)) throw new Error("Its default export must be a genre, or a function that gives one.");
  const added = made.map((genre) => (genres.includes(genre) ? genre : guarded(withExample(genre), genres)));
  added.forEach(addGenre);
  return added;
}
