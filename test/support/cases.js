import { readFileSync } from "node:fs";
import { readSource } from "../../src/format/read.js";
import { splitPuzzles } from "../../src/format/source.js";

function sourcesOf(name) {
  return splitPuzzles(readFileSync(new URL(`../fixtures/cases/${name}.txt`, import.meta.url), "utf8"), name);
}

/** A genre's small puzzles. Their numbers of solutions were counted by a separate program or, for a few, model-labelled. */
export function casesOf(genre) {
  const edges = sourcesOf("edges").filter(({ text }) => text.startsWith(`genre: ${genre.id}\n`));
  return [...sourcesOf(genre.id), ...edges].map((source) => readSource(source));
}
