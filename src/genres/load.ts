// Loads genres a family at a time, so that a page or a command does not wait for those that it will not meet.
import type { Genre } from "../puzzle/genre.js";
import { type Named, namesOf, plainName } from "./find-genre.js";
import { addBuiltIn } from "./known.js";

const LOADERS = {
  tapa: async () => (await import("./tapa/index.js")).tapaGenres,
  shading: async () => (await import("./shading/index.js")).shadingGenres,
  rooms: async () => (await import("./rooms/index.js")).roomGenres,
  objects: async () => (await import("./objects/index.js")).objectGenres,
  latin: async () => (await import("./latin/index.js")).latinGenres,
  numbers: async () => (await import("./numbers/index.js")).numberGenres,
  regions: async () => (await import("./regions/index.js")).regionGenres,
  lines: async () => (await import("./lines/index.js")).lineGenres,
  all: async () => (await import("./index.js")).genres,
} satisfies Record<string, () => Promise<readonly Genre[]>>;

/** A family's folder, or all that is built in. */
export type Part = keyof typeof LOADERS;

export interface CatalogueEntry extends Named {
  readonly folder: Part;
  /** The family's name. */
  readonly family: string;
  /** What puzz.link calls it. */
  readonly links?: readonly string[];
}

declare const GRIDWRIGHT_CATALOGUE: readonly CatalogueEntry[];

/** What is known of the built-in genres without their code. The build fills it in from their declarations. */
export function catalogue(): readonly CatalogueEntry[] {
  return GRIDWRIGHT_CATALOGUE;
}

const loaded = new Set<Part>();

export function loadedParts(): Part[] {
  return [...loaded];
}

export async function loadParts(parts: readonly Part[]): Promise<void> {
  const missing = [...new Set(parts)].filter((part) => !loaded.has(part) && !loaded.has("all"));
  const lists = await Promise.all(missing.map((part) => LOADERS[part]()));
  missing.forEach((part, at) => {
    if (part !== "all") addBuiltIn(lists[at]);
    loaded.add(part);
  });
}

export function loadAllGenres(): Promise<void> {
  return loadParts(["all"]);
}

let partsByName: Map<string, Part[]> | undefined;

/** A name that is not in the catalogue may be a variant's, or need the closest name of all for its error. */
function partsFor(name: string): Part[] {
  if (partsByName === undefined) {
    partsByName = new Map();
    for (const entry of catalogue()) {
      for (const key of namesOf(entry).map(plainName))
        partsByName.set(key, [...(partsByName.get(key) ?? []), entry.folder]);
    }
  }
  return partsByName.get(plainName(name)) ?? ["all"];
}

/** Loads what it takes to look these names up. With none, there is no telling what is needed. */
export function loadGenres(names: readonly string[]): Promise<void> {
  return names.length === 0 ? loadAllGenres() : loadParts(names.flatMap(partsFor));
}

/** Whatever may name a genre in the text of a puzzle file or in JSON, however untidy. */
export function genreNamesIn(text: string): string[] {
  return Array.from(text.normalize("NFKC").matchAll(/genre"?\s*:(?:[ \t]*")?([^"\n]*)/gi), ([, name]) => name);
}

/** Loads the genre that puzz.link has under a name, or all if there is none. */
export function loadLinkedGenre(name: string): Promise<void> {
  return loadParts([catalogue().find(({ links }) => links?.includes(name))?.folder ?? "all"]);
}
