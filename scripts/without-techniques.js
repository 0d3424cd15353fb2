// An esbuild plug-in for scripts that only draw and check puzzles. Techniques weigh more than the genres that hold them.
import { readFile } from "node:fs/promises";
import { relative, resolve } from "node:path";
import { parseSync, Visitor } from "rolldown/utils";

const HOLDERS = /src[\\/](rules|genres)[\\/].*\.ts$/;
/** All but `genres/index.ts`, which is imported for what it loads. */
const DROPPABLE = /src[\\/](rules|genres(?![\\/]index\.ts)|techniques)[\\/].*\.ts$/;
/** A plug-in's techniques pass through here, and its mistakes are named on the page too. */
const PLUGIN_SUPPORT = /genres[\\/]plugins[\\/]/;

/** The source with `[]` for the value of each property or variable called `techniques`. */
function emptied(path, source) {
  const spans = [];
  new Visitor({
    ObjectExpression({ properties }) {
      for (const { key, start, end } of properties)
        if (key?.name === "techniques") spans.push({ start, end, text: "techniques: []" });
    },
    VariableDeclarator({ id, init }) {
      if (id.name === "techniques" && init) spans.push({ start: init.start, end: init.end, text: "[]" });
    },
  }).visit(parseSync(path, source).program);
  let [result, done] = ["", 0];
  for (const { start, end, text } of spans.sort((a, b) => a.start - b.start)) {
    if (start >= done) [result, done] = [result + source.slice(done, start) + text, end];
  }
  return result + source.slice(done);
}

export const withoutTechniques = {
  name: "without-techniques",
  setup(build) {
    build.onLoad({ filter: HOLDERS }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const isHolder = source.includes("techniques") && !PLUGIN_SUPPORT.test(path);
      return { contents: isHolder ? emptied(path, source) : source, loader: "ts" };
    });
    // Only so is a file dropped whose exports are no longer used. esbuild keeps the first answer for a file, in any order of importers.
    build.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir }) => {
      const file = resolve(resolveDir, path.replace(/js$/, "ts"));
      return DROPPABLE.test(relative(".", file)) ? { path: file, sideEffects: false } : undefined;
    });
  },
};
