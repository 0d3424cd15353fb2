import type { Genre } from "../puzzle/genre.js";
import { families } from "./families.js";
import { givesWayToPlugins } from "./find-genre.js";

const known = families.flatMap((family) => family.genres);

/** The built-in genres, then any that have been added. */
export const genres: readonly Genre[] = known;

/**
 * Makes a genre known by its id to all that reads puzzles on this thread. It takes the place of a built-in genre
 * that a later release has given the same id.
 */
export function addGenre(genre: Genre): void {
  if (known.includes(genre)) return;
  const holder = known.find(({ id }) => id === genre.id);
  if (holder !== undefined) {
    if (!givesWayToPlugins(holder)) throw new Error(`There is a genre with the id "${genre.id}" already.`);
    known.splice(known.indexOf(holder), 1);
  }
  known.push(genre);
}
