// The studio's genres, whether or not their code has come yet.
import type { Named } from "../../genres/find-genre.js";
import { genres, isBuiltIn } from "../../genres/known.js";
import { catalogue } from "../../genres/load.js";
import type { Genre } from "../../puzzle/genre.js";

export function ownGenres(): Genre[] {
  return genres.filter((genre) => !isBuiltIn(genre));
}

/** Those of plug-ins come first, and hide a built-in genre whose id they have. */
export function genreList(): (Named & { readonly family: string })[] {
  const own = ownGenres().map(({ id, name, aliases }) => ({ id, name, aliases, family: "Your own genres" }));
  return [...own, ...catalogue().filter(({ id }) => !own.some((genre) => genre.id === id))];
}

/** Waits for code. It may be gone if the page is of an older release, or out of reach. */
export function fetched<T>(code: Promise<T>): Promise<T> {
  return code.catch((cause) => {
    throw new Error("This part of the studio could not be loaded. Reload the page.", { cause });
  });
}
