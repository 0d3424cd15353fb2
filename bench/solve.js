import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { measure, puzzlesIn } from "./solve-file.js";
import { geometricMean, middleBy, quantile, repeated, table, withCluesRemoved } from "./support.js";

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

/** The puzzles of up to 17x17, each with a seeded share of its numbers removed, or of all its clues that can go. */
function halfMade(puzzles, share, takesAny) {
  return puzzles
    .filter(({ grid }) => Math.max(grid.width, grid.height) <= 17)
    .map((puzzle, seed) => withCluesRemoved(puzzle, share, seed, ({ token }) => takesAny || /\d/.test(token)));
}

const meanMs = (results) => geometricMean(results.map(({ ms }) => ms));

/** One genre's file, solved by both in turn. Of several runs each side has its median one. */
function race(puzzles, recorded, { peer, runs = "1" }) {
  const entries = puzzles.flatMap(({ details }) => recorded.get(details.id) ?? []);
  const pairs = repeated(runs, () => [measure(puzzles), peer && entries.length > 0 ? runPeer(peer, entries) : entries]);
  const [{ results, megabytes }] = middleBy(pairs, ([ours]) => meanMs(ours.results));
  const [, theirs] = middleBy(pairs, ([, answers]) => meanMs(answers));
  // A thinned puzzle may be malformed, and then has no time.
  const solved = results.filter(({ status }) => status !== "error");
  const shared = solved.filter(({ id }) => recorded.has(id));
  const peerMs = theirs.length > 0 ? meanMs(theirs) : undefined;
  return { results: solved, megabytes, theirs, ms: meanMs(solved), peerMs, ratio: peerMs && peerMs / meanMs(shared) };
}

/** Each genre counts once in the means. */
function together(races) {
  const raced = races.filter(({ ratio }) => ratio !== undefined);
  const meanOf = (some, field) => (some.length > 0 ? geometricMean(some.map((each) => each[field])) : undefined);
  return {
    results: races.flatMap(({ results }) => results),
    megabytes: Math.max(...races.map(({ megabytes }) => megabytes)),
    theirs: races.flatMap(({ theirs }) => theirs),
    ms: meanOf(races, "ms"),
    peerMs: meanOf(raced, "peerMs"),
    ratio: meanOf(raced, "ratio"),
  };
}

/** A timeout enters the means at the time when it was cut off, for the peer as for us. */
export function benchSolving(folder, options) {
  const share = Number(options.remove ?? 0);
  const recorded = share > 0 ? new Map() : recordedTimes(folder);
  if (recorded.size > 0) {
    console.log(
      options.peer ? "The peer is run now.\n" : "No --peer: its times are the recorded ones of peer-times.tsv.\n",
    );
  }
  const row = table(
    ...["Genre", "Puzzles", "Mean ms", "99% ms", "Over 1 s", "Timeouts", "Conflicts", "Peak MB"],
    ...["Peer ms", "Peer timeouts", "Ratio"],
  );
  const report = (name, { results, megabytes, theirs, ms, peerMs, ratio }) => {
    const times = results.map((result) => result.ms);
    const late = results.filter(({ status }) => status === "timeout").length;
    const conflicts = results.reduce((total, result) => total + result.conflicts, 0);
    const peerLate = peerMs && theirs.filter(({ verdict }) => verdict === "timeout").length;
    row(
      ...[name, results.length, ms, quantile(times, 0.99), times.filter((time) => time > 1000).length, late],
      ...[conflicts, Math.round(megabytes), peerMs, peerLate, ratio],
    );
  };
  const names = readdirSync(folder)
    .filter((file) => file.endsWith(".txt"))
    .map((file) => file.slice(0, -4))
    .filter((name) => options.genre?.includes(name) ?? true);
  const races = names.sort().flatMap((name) => {
    const whole = puzzlesIn(join(folder, `${name}.txt`));
    const puzzles = share > 0 ? halfMade(whole, share, options["any-clues"]) : whole;
    const raced = puzzles.length > 0 ? race(puzzles, recorded, options) : undefined;
    if (!raced?.results.length) return [];
    report(name, raced);
    return raced;
  });
  report("all", together(races));
}
