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
export function findDeclaredGenre(genres: readonly Genre[], name: string): Genre | undefined {
  const [first, second] = genres.filter((genre) => genre.id === name);
  if (first !== undefined) return second !== undefined && givesWayToPlugins(first) ? second : first;
  const later = genres.filter(givesWayToPlugins);
  // A variant of a later genre shares its answer, and may have kept its names.
  const earlier = genres.filter(
    (genre) => FIRST_IDS.has(genre.id) || !later.some(({ answer }) => answer === genre.answer),
  );
  return byName(earlier, name) ?? byName(genres, name);
}

/** Gives a variant, or why the name makes none; undefined if it is no variant's name at all. */
type VariantFinder = (genres: readonly Genre[], name: string) => Genre | string | undefined;

let variantNamed: VariantFinder = () => undefined;

/** The rules of ready-made variants come from many families, so they are loaded with all the genres. */
export function findVariantsWith(finder: VariantFinder): void {
  variantNamed = finder;
}

/** A declared genre or a ready-made variant; or the reason why a genre's name with rules added to it is neither. */
export function lookUpGenre(genres: readonly Genre[], name: string): Genre | string | undefined {
  return findDeclaredGenre(genres, name) ?? variantNamed(genres, name);
}

export function findGenre(genres: readonly Genre[], name: string): Genre | undefined {
  const found = lookUpGenre(genres, name);
  return typeof found === "string" ? undefined : found;
}
