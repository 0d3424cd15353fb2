import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { measure, puzzlesIn } from "./solve-file.js";
import { geometricMean, quantile, table, withCluesRemoved } from "./support.js";

const CAPTURE = { encoding: "utf8", maxBuffer: 1 << 28 };

function rowsOf(text) {
  return text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
}

function recordedTimes(folder) {
  const file = join(folder, "peer-times.tsv");
  const rows = existsSync(file) ? rowsOf(readFileSync(file, "utf8")).slice(1) : [];
  return new Map(rows.map(([id, , verdict, ms, link]) => [id, { verdict, ms: Number(ms), link }]));
}

function runPeer(program, entries) {
  const answers = rowsOf(execFileSync(program, { ...CAPTURE, input: entries.map(({ link }) => `${link}\n`).join("") }));
  if (answers.length !== entries.length)
    throw new Error(`The peer answered ${answers.length} of ${entries.length} links.`);
  return answers.map(([verdict, ms]) => ({ verdict, ms: Number(ms) }));
}

/** The puzzles of up to 17x17, each with a seeded share of its number clues removed. */
function halfMade(puzzles, share) {
  return puzzles
    .filter(({ grid }) => Math.max(grid.width, grid.height) <= 17)
    .map((puzzle, seed) => withCluesRemoved(puzzle, share, seed, ({ token }) => /\d/.test(token)));
}

const meanMs = (results) => geometricMean(results.map(({ ms }) => ms));

/** A timeout enters the means at the time when it was cut off, for the peer as for us. */
export function benchSolving(folder, { peer, genre: genres, remove = "0" }) {
  const share = Number(remove);
  const recorded = share > 0 ? new Map() : recordedTimes(folder);
  if (recorded.size > 0) {
    console.log(peer ? "The peer is run now.\n" : "No --peer: its times are the recorded ones of peer-times.tsv.\n");
  }
  const row = table(
    ...["Genre", "Puzzles", "Mean ms", "Median ms", "99% ms", "Over 1 s", "Timeouts", "Conflicts", "Peak MB"],
    ...["Peer ms", "Peer timeouts", "Ratio"],
  );
  const report = (name, results, megabytes, ours, theirs) => {
    const times = results.map(({ ms }) => ms);
    const late = results.filter(({ status }) => status === "timeout").length;
    const conflicts = results.reduce((total, result) => total + result.conflicts, 0);
    const peerLate = theirs.filter(({ verdict }) => verdict === "timeout").length;
    row(
      ...[name, results.length, meanMs(results), quantile(times, 0.5), quantile(times, 0.99)],
      ...[times.filter((ms) => ms > 1000).length, late, conflicts, Math.round(megabytes)],
      ...(theirs.length > 0 ? [meanMs(theirs), peerLate, meanMs(theirs) / meanMs(ours)] : ["", "", ""]),
    );
  };
  const all = { results: [], megabytes: 0, ours: [], theirs: [] };
  for (const file of readdirSync(folder)
    .filter((name) => name.endsWith(".txt"))
    .sort()) {
    const name = file.slice(0, -4);
    if (genres !== undefined && !genres.includes(name)) continue;
    const puzzles = puzzlesIn(join(folder, file));
    const { results, megabytes } = measure(share > 0 ? halfMade(puzzles, share) : puzzles);
    const ours = results.filter(({ id }) => recorded.has(id));
    const entries = ours.map(({ id }) => recorded.get(id));
    const theirs = peer && entries.length > 0 ? runPeer(peer, entries) : entries;
    report(name, results, megabytes, ours, theirs);
    all.results.push(...results);
    all.ours.push(...ours);
    all.theirs.push(...theirs);
    all.megabytes = Math.max(all.megabytes, megabytes);
  }
  report("all", all.results, all.megabytes, all.ours, all.theirs);
}
