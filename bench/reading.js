// node bench/reading.js     the processor time of whole commands on large score tables and round files, and at a fifth of the size
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { table } from "./support.js";

const TELL_TIME = 'data:text/javascript,process.on("exit", () => console.error(process.cpuUsage().user / 1e6))';
const ROUND = 'title: T\nminutes: 30\npuzzles:\n  - { text: "genre: nurikabe\\ngrid:\\n1 .\\n. .", points: 5 }\n';

const lines = (count, line) => Array.from({ length: count }, (_, index) => `${line(index)}\n`).join("");
const keys = (heading, line) => (count) => ({ keys: `${heading}\n${lines(count, line)}` });
const fields = (heading, line) => (count) => ({ round: `${ROUND}${heading}\n${lines(count, line)}` });

const CASES = [
  ["rows with commas", 50_000, keys("player,puzzle,answer", (i) => `P${i},1,12`)],
  ["quoted, semicolons", 50_000, keys('"player";"puzzle";"answer"', (i) => `"P${i}";"1";"12"`)],
  ["players of one name", 50_000, keys("name,email,1", (i) => `A,${i}@example.org,12`)],
  ["lines of a list", 50_000, keys("", (i) => `1: ${i}`)],
  ["unknown `words`", 40_000, fields("words:", (i) => `  w${i}: x`)],
  ["empty `words`", 40_000, fields("words:", (i) => `  w${i}:`)],
  ["unknown `genres`", 40_000, fields("genres:", (i) => `  g${i}: { name: x }`)],
];

const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
const paths = ["round.yaml", "keys.csv"].map((name) => join(folder, name));
const row = table("`score` on", "Items", "Seconds", "For a fifth");
for (const [name, count, make] of CASES) {
  const seconds = [count, count / 5].map((size) => {
    const { round = ROUND, keys = "1: 12" } = make(size);
    writeFileSync(paths[0], round);
    writeFileSync(paths[1], keys);
    const args = ["--import", TELL_TIME, "dist/cli.js", "score", ...paths, "--json"];
    const { stderr } = spawnSync(process.execPath, args, { stdio: ["ignore", "ignore", "pipe"], encoding: "utf8" });
    return Number(stderr.trim().split("\n").at(-1));
  });
  row(name, count, ...seconds);
}
rmSync(folder, { recursive: true });
