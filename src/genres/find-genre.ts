import type { Genre } from "../puzzle/genre.js";
import { FIRST_IDS, givesWayToPlugins } from "./known.js";

export type Named = Pick<Genre, "id" | "name" | "aliases">;

export function namesOf({ id, name, aliases = [] }: Named): string[] {
  return [id, name, ...aliases];
}

export function plainName(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

function byName(genres: readonly Genre[], name: string): Genre | undefined {
  return (
    genres.find((genre) => [genre.id, genre.name].some((known) => plainName(known) === plainName(name))) ??
    genres.find((genre) => genre.aliases?.some((known) => plainName(known) === plainName(name)))
  );
}

/** Finds a genre by its id, printed name or alias, whatever the letter case, spaces and punctuation. */
export function findGenre(genres: readonly Genre[], name: string): Genre | undefined {
  const [first, second] = genres.filter((genre) => genre.id === name);
  if (first !== undefined) return second !== undefined && givesWayToPlugins(first) ? second : first;
  const later = genres.filter(givesWayToPlugins);
  // A variant of a later genre shares its answer, and may have kept its names.
  const earlier = genres.filter(
    (genre) => FIRST_IDS.has(genre.id) || !later.some(({ answer }) => answer === genre.answer),
  );
  return byName(earlier, name) ?? byName(genres, name);
}
