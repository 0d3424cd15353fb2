import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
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
  const args = ["--import", new URL("./peak-memory.js", import.meta.url).href, CLI, "solve", ...flags];
  // Files, not pipes, so that this process takes no core from the one that it measures.
  const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
  const [from, to] = ["in.txt", "out.jsonl"].map((name) => join(folder, name));
  writeFileSync(from, input);
  const output = openSync(to, "w");
  const start = performance.now();
  const { stderr } = spawnSync(process.execPath, [...args, from], {
    encoding: "utf8",
    stdio: ["ignore", output, "pipe"],
  });
  const seconds = (performance.now() - start) / 1000;
  closeSync(output);
  const results = readFileSync(to, "utf8").trim().split("\n").map(JSON.parse);
  rmSync(folder, { recursive: true });
  return { results, seconds, megabytes: Number(stderr.trim().split("\n").at(-1)) };
}
