import { existsSync, readFileSync } from "node:fs";
import { readPuzzles, readSource } from "../../src/format/read.js";
import { splitPuzzles } from "../../src/format/source.js";

function sourcesOf(name) {
  return splitPuzzles(readFileSync(new URL(`../fixtures/cases/${name}.txt`, import.meta.url), "utf8"), name);
}

/** A genre's small puzzles. Their numbers of solutions were counted by a separate program or, for a few, model-labelled. */
export function casesOf(genre) {
  const edges = sourcesOf("edges").filter(({ text }) => text.startsWith(`genre: ${genre.id}\n`));
  return [...sourcesOf(genre.id), ...edges].map((source) => readSource(source));
}

/** The puzzles of a genre in a folder of the fixtures, if it has any there. */
export function fixturesOf(folder, genre) {
  const file = new URL(`../fixtures/${folder}/${genre.id}.txt`, import.meta.url);
  return existsSync(file) ? readPuzzles(readFileSync(file, "utf8")) : [];
}
