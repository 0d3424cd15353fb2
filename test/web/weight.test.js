import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { techniquesOf } from "../../src/explain/by-technique/catalogue.js";
import { genres } from "../../src/genres/index.js";

const STATIC_IMPORT = /\b(?:from|import)"(\.[^"]+\.js)"/g;
const ANY_IMPORT = /\b(?:from|import)\(?"(\.[^"]+\.js)"/g;

/** A built script and all that it imports: by default, what must load before it runs. */
function scriptsOf(file, imports = STATIC_IMPORT) {
  const urls = new Set([new URL(`../../dist/${file}`, import.meta.url).href]);
  const scripts = [];
  for (const url of urls) {
    scripts.push(readFileSync(new URL(url), "utf8"));
    for (const [, path] of scripts.at(-1).matchAll(imports)) urls.add(new URL(path, url).href);
  }
  return scripts;
}

function shareOfTechniquesIn(file) {
  const script = scriptsOf(file, ANY_IMPORT).join("");
  const texts = new Map(genres.flatMap(techniquesOf).map(({ id, text }) => [id, text]));
  return [...texts.values()].filter((text) => script.includes(text.slice(0, 30))).length / texts.size;
}

test("the worker has the techniques", () => {
  expect(shareOfTechniquesIn("studio/worker.js")).toBeGreaterThan(0.5);
});

// Those that are passed to a rule as an argument stay in, and so do those that plug-ins are handed.
test.each(["studio/app.js", "contest-grid.js"])("%s leaves the techniques out, and weighs under 250 kB", (file) => {
  expect(shareOfTechniquesIn(file)).toBeLessThan(0.2);
  expect(scriptsOf(file).reduce((sum, script) => sum + gzipSync(script).length, 0)).toBeLessThan(250_000);
});
