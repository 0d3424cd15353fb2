// Finds an example of each technique for the studio's Learn pages, and writes them to src/lessons/. It needs no build.
// Examples that still work are kept, and each genre is saved as soon as it is done.
//
//   node scripts/lessons.js [GENRE...] [--fresh] [--seconds 3] [--seed lesson]
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { build } from "esbuild";

const BUNDLE = "dist/lessons-search.js";
const SOURCE = `
export { genres } from "./src/genres/index.js";
export { genreNamed, readSource } from "./src/format/read.js";
export { splitPuzzles } from "./src/format/source.js";
export { techniquesOf } from "./src/hints.js";
export { restored } from "./src/web/learn/example.js";
export { findExamples, stepOf } from "./src/web/learn/find-examples.js";`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    fresh: { type: "boolean" },
    seconds: { type: "string", default: "3" },
    seed: { type: "string" },
  },
});
const search = { seconds: Number(values.seconds), seed: values.seed };

await build({
  stdin: { contents: SOURCE, resolveDir: "." },
  outfile: BUNDLE,
  bundle: true,
  format: "esm",
  packages: "external",
});
const { genres, genreNamed, readSource, splitPuzzles, techniquesOf, restored, findExamples, stepOf } = await import(
  `../${BUNDLE}`
);

function stillWorks(example, technique) {
  try {
    return example !== undefined && stepOf(restored(example), technique) !== undefined;
  } catch {
    return false;
  }
}

/** The tests' cases are odd puzzles, so they come last, and the smallest not at all. */
function casesOf(genre) {
  return ["rare-techniques", "paths", "cases"]
    .map((folder) => `test/fixtures/${folder}/${genre.id}.txt`)
    .filter((file) => existsSync(file))
    .flatMap((file) => splitPuzzles(readFileSync(file, "utf8"), file).map((source) => readSource(source)))
    .filter(({ grid }) => Math.min(grid.width, grid.height) >= 4);
}

let [all, lacking] = [0, 0];
for (const genre of positionals.length > 0 ? positionals.map((id) => genreNamed(id)) : genres) {
  const file = `src/lessons/${genre.id}.json`;
  const old = existsSync(file) && !values.fresh ? JSON.parse(readFileSync(file, "utf8")) : {};
  const ids = techniquesOf(genre).map(({ id }) => id);
  const wanted = ids.filter((id) => !stillWorks(old[id], id));
  const found = findExamples(genre, wanted, search);
  const rare = wanted.filter((id) => found[id] === undefined);
  Object.assign(found, findExamples(genre, rare, { seconds: 0, puzzles: casesOf(genre) }));
  const examples = ids.toSorted().map((id) => [id, wanted.includes(id) ? found[id] : old[id]]);
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(examples), null, 2)}\n`);
  const missing = wanted.filter((id) => found[id] === undefined);
  const counts = `${ids.length - wanted.length} kept, ${wanted.length - missing.length} found`;
  console.log(`${genre.id}: ${counts}${missing.length > 0 ? `, no example of ${missing.join(", ")}` : ""}`);
  all += ids.length;
  lacking += missing.length;
}
console.log(`${all - lacking} of ${all} techniques have an example.`);
