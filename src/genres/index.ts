import type { Genre } from "../puzzle/genre.js";
import { lineGenres } from "./lines/index.js";
import { numberGenres } from "./numbers/index.js";
import { objectGenres } from "./objects/index.js";
import { regionGenres } from "./regions/index.js";
import { shadingGenres } from "./shading/index.js";
import { tapaGenres } from "./tapa/index.js";

export const families: readonly { readonly name: string; readonly genres: readonly Genre[] }[] = [
  { name: "Tapa and its variants", genres: tapaGenres },
  { name: "Shading", genres: shadingGenres },
  { name: "Objects", genres: objectGenres },
  { name: "Numbers and letters", genres: numberGenres },
  { name: "Regions", genres: regionGenres },
  { name: "Lines and arrows", genres: lineGenres },
];

const known = families.flatMap((family) => family.genres);

/** The built-in genres, then any that have been added. */
export const genres: readonly Genre[] = known;

/** Makes a genre known by its id to all that reads puzzles on this thread. */
export function addGenre(genre: Genre): void {
  if (known.includes(genre)) return;
  if (known.some(({ id }) => id === genre.id)) throw new Error(`There is a genre with the id "${genre.id}" already.`);
  known.push(genre);
}
