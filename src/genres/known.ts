// The genres that have been loaded on this thread. `index.ts` loads them all, and `load.ts` only those that are needed.
import type { Genre } from "../puzzle/genre.js";

/** The genres that are as old as plug-ins. A plug-in may be older than any other, so it goes before those. */
export const FIRST_IDS: ReadonlySet<string> = new Set(
  `tapa pata tapa-odd-even tapa-cross-out tapa-borders tapa-distiller tapa-compass tapa-filler tapa-loop
  tapa-unique-clues tapa-total-false cave coral nurikabe nurikabe-snake snake hydra kakurasu column-dance
  minesweeper tents magnets tic-tac-logic skyscrapers skyscrapers-park japanese-sums japanese-sums-hitori suguru
  neighbors tower-defense scrabble-letters fillomino fillomino-checkerboard pentominous domino-search
  goats-and-wolves yajilin yajilin-minesweeper every-second-turn four-winds arrows laser count-shapes`.split(/\s+/),
);

const known: Genre[] = [];
const builtIn = new Set<Genre>();

/** The built-in genres, then any that have been added. */
export const genres: readonly Genre[] = known;

export function addBuiltIn(loaded: readonly Genre[]): void {
  for (const genre of loaded.filter((each) => !builtIn.has(each))) {
    builtIn.add(genre);
    known.push(genre);
  }
}

export function isBuiltIn(genre: Genre): boolean {
  return builtIn.has(genre);
}

export function givesWayToPlugins(genre: Genre): boolean {
  return builtIn.has(genre) && !FIRST_IDS.has(genre.id);
}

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
