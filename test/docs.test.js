import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import * as toolkit from "../src/define.js";
import { CLI, gridwright, scratchFolder } from "./support/cli.js";

const pages = ["README.md", ...readdirSync("docs", { recursive: true }).map((file) => `docs/${file}`)].filter((file) =>
  file.endsWith(".md"),
);

function blocksOf(page, language) {
  const blocks = readFileSync(page, "utf8").matchAll(/(<!-- Not run: .* -->\n\n)?^```(\w*)\n([\s\S]*?)^```$/gm);
  return [...blocks].filter(([, excused, named]) => !excused && named === language).map((block) => block[3]);
}

/** A folder like that of a user who has installed the package, copied its examples and saved the guides' plug-ins. */
function usersFolder() {
  const folder = scratchFolder();
  cpSync("examples", join(folder, "examples"), { recursive: true });
  for (const file of ["tapa-line.js", "creek.js"]) cpSync(`examples/${file}`, join(folder, file));
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(process.cwd(), join(folder, "node_modules/gridwright"));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  return folder;
}

// Commands that serve until they are stopped have tests of their own, so here only their flags are tried.
const PRELUDE = `
set -e
npm() { :; }
npx() { "$@"; }
gridwright() {
  case "$*" in
    *--export*) "$NODE" "$CLI" "$@" ;;
    serve*|studio*) for flag in "$@"; do case $flag in --*) "$NODE" "$CLI" "$1" --help | grep -q -e "$flag" ;; esac; done ;;
    *) "$NODE" "$CLI" "$@" ;;
  esac
}
`;

test.each(pages.filter((page) => blocksOf(page, "sh").length + blocksOf(page, "js").length > 0))(
  "the commands and code of %s work",
  (page) => {
    const options = { cwd: usersFolder(), encoding: "utf8", env: { ...process.env, CLI, NODE: process.execPath } };
    const runs = [
      spawnSync("bash", ["-c", PRELUDE + blocksOf(page, "sh").join("")], options),
      ...blocksOf(page, "js").map((code) => spawnSync(process.execPath, ["--input-type=module", "-e", code], options)),
    ];
    for (const { status, stderr } of runs) expect(status, stderr).toBe(0);
  },
  600_000,
);

test.each(pages)("the links of %s lead somewhere", (page) => {
  const links = readFileSync(page, "utf8").matchAll(/(?:\]\(|src=")(?!https?:|#)([^)"#]+)/g);
  expect([...links].map(([, path]) => path).filter((path) => !existsSync(join(dirname(page), path)))).toEqual([]);
});

test.each([
  ["variant", "tapa-line"],
  ["genre", "creek"],
])("the guide to a %s shows the plug-in %s as it is", (guide, plugin) => {
  expect(blocksOf(`docs/guides/${guide}.md`, "js")).toEqual([readFileSync(`examples/${plugin}.js`, "utf8")]);
});

test("each export of gridwright/define has a line that says what it is for", () => {
  const rows = readFileSync("docs/toolkit.md", "utf8").matchAll(/^\| `(\w+)[(`]/gm);
  expect([...rows].map(([, name]) => name)).toEqual(expect.arrayContaining(Object.keys(toolkit)));
});

test("every command's help has an example", () => {
  for (const file of readdirSync("src/cli/commands")) {
    const name = file.replace(".ts", "");
    expect(gridwright([name, "--help"]).stdout).toMatch(new RegExp(`Example:\\n +gridwright ${name}`));
  }
});
