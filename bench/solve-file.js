import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readPuzzles, writePuzzles } from "../dist/index.js";

export const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

export function puzzlesIn(file) {
  return readPuzzles(readFileSync(file, "utf8"), { file });
}

/**
 * Solves puzzles through the command line, and gives its JSON lines and peak memory. Each call is a new process, so
 * that none profits from code that another has warmed up.
 */
export function measure(puzzles, jobs = 1) {
  const input = writePuzzles(puzzles.map((puzzle) => puzzle.withDetails({ solution: undefined, answer: undefined })));
  const flags = ["--json", "--jobs", `${jobs}`, "--timeout", "10"];
  const args = ["--import", new URL("./peak-memory.js", import.meta.url).href, CLI, "solve", "-", ...flags];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: "utf8", maxBuffer: 1 << 29 });
  const seconds = (performance.now() - start) / 1000;
  const results = stdout.trim().split("\n").map(JSON.parse);
  return { results, seconds, megabytes: Number(stderr.trim().split("\n").at(-1)) };
}
