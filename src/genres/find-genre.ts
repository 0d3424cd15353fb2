import type { Genre } from "../puzzle/genre.js";
import { families } from "./families.js";

/** The genres that are as old as plug-ins. A plug-in may be older than any other, so it goes before those. */
const FIRST_IDS = new Set(
  `tapa pata tapa-odd-even tapa-cross-out tapa-borders tapa-distiller tapa-compass tapa-filler tapa-loop
  tapa-unique-clues tapa-total-false cave coral nurikabe nurikabe-snake snake hydra kakurasu column-dance
  minesweeper tents magnets tic-tac-logic skyscrapers skyscrapers-park japanese-sums japanese-sums-hitori suguru
  neighbors tower-defense scrabble-letters fillomino fillomino-checkerboard pentominous domino-search
  goats-and-wolves yajilin yajilin-minesweeper every-second-turn four-winds arrows laser count-shapes`.split(/\s+/),
);

const builtIn = families.flatMap((family) => family.genres);

export function givesWayToPlugins(genre: Genre): boolean {
  return builtIn.includes(genre) && !FIRST_IDS.has(genre.id);
}

function plain(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

function byName(genres: readonly Genre[], name: string): Genre | undefined {
  return (
    genres.find((genre) => [genre.id, genre.name].some((known) => plain(known) === plain(name))) ??
    genres.find((genre) => genre.aliases?.some((known) => plain(known) === plain(name)))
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
