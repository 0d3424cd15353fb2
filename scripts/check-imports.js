// Imports run one way: a folder of src/ may import only from the folders listed for it.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

const MODEL = ["sat", "puzzle"];
const READING = [...MODEL, "genres", "format"];
const ENGINES = [...READING, "interop", "solve", "explain", "generate", "render"];

const MAY_IMPORT = {
  sat: [],
  propagators: ["sat"],
  puzzle: ["sat"],
  rules: [...MODEL, "propagators"],
  recipes: [...MODEL, "propagators", "rules"],
  genres: [...MODEL, "propagators", "rules", "recipes"],
  solve: [...MODEL, "propagators"],
  explain: [...MODEL, "solve"],
  generate: [...MODEL, "solve", "explain"],
  format: ["puzzle", "genres"],
  interop: ["puzzle", "genres", "format", "render"],
  render: ["puzzle"],
  round: ENGINES,
  booklet: [...ENGINES, "round"],
  web: [...ENGINES, "round"],
  server: [...ENGINES, "round", "booklet"],
  cli: [...ENGINES, "round", "booklet", "server"],
};

/** Everything else must run in a browser. */
const MAY_USE_NODE = ["booklet", "server", "cli"];

function fault(file, folder, specifier) {
  if (specifier.startsWith("node:")) {
    return MAY_USE_NODE.includes(folder) || file.endsWith(".node.ts") ? undefined : "must run in a browser";
  }
  if (!specifier.startsWith(".")) return undefined;
  const [target] = relative("src", join("src", dirname(file), specifier)).split(sep);
  return target === folder || MAY_IMPORT[folder]?.includes(target) ? undefined : `may not import from ${target}`;
}

for (const file of readdirSync("src", { recursive: true })) {
  const [folder, ...rest] = file.split(sep);
  if (rest.length === 0 || !/\.tsx?$/.test(file)) continue;
  for (const [, specifier] of readFileSync(join("src", file), "utf8").matchAll(/\b(?:from|import)\s*\(?"([^"]+)"/g)) {
    const problem = fault(file, folder, specifier);
    if (problem === undefined) continue;
    console.error(`src/${file} imports ${specifier}, but ${folder} ${problem}.`);
    process.exitCode = 1;
  }
}
