// Players start, and then all submit. Usage: node bench/server.js [players] [seconds]
import { casePuzzles, Rig, spread } from "./server-rig.js";

const [count = 5000, seconds = 20] = process.argv.slice(2).map(Number);
const P99_MS = 250;
const RANKING_MS = 1000;

const rig = new Rig();
let missed = false;
/** The hidden field that names the puzzles, as the answer page has it. */
let editions;

function report(line, ok) {
  console.log(`${ok ? "ok    " : "MISSED"} ${line}`);
  missed ||= !ok;
}

/** As in a browser: a new connection, the form's POST, and then the page that it leads to. Both count as one wait. */
async function wave(players, action, fieldsOf, expected) {
  const waits = await spread(players, seconds, async (player, seat, due) => {
    try {
      const { status, headers } = await player.post(`${rig.path}/${action}`, fieldsOf(seat));
      const page = status === 303 ? (await player.get(headers.location)).body : "";
      const wait = performance.now() - due;
      editions ??= /name="editions" value="([^"]+)"/.exec(page)?.[1];
      return page.includes(expected) ? wait : undefined;
    } catch {
      return undefined;
    } finally {
      player.hangUp();
    }
  });
  const times = waits.filter((wait) => wait !== undefined).sort((a, b) => a - b);
  const [median, p99, longest] = [0.5, 0.99, 1].map(
    (share) => times[Math.ceil(share * times.length) - 1] ?? Number.NaN,
  );
  const errors = count - times.length;
  const figures = `median ${median.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms, longest ${longest.toFixed(1)} ms`;
  report(`${count} × ${action} in ${seconds} s: ${errors} errors, ${figures}`, errors === 0 && p99 < P99_MS);
}

try {
  await rig.openContest(casePuzzles(20));
  const players = rig.players(count);
  await wave(players, "start", () => ({}), "Password of the puzzle booklet");
  await wave(players, "submit", (seat) => ({ editions, ...rig.answers(seat) }), "Stored on");
  const organiser = rig.visitor(rig.organiser);
  const asked = performance.now();
  const { body } = await organiser.get(`${rig.path}/results`);
  const ms = performance.now() - asked;
  organiser.hangUp();
  report(
    `ranking of ${count} players, not cached: ${ms.toFixed(0)} ms`,
    body.includes(`${count} players`) && ms < RANKING_MS,
  );
} finally {
  await rig.dispose();
}
process.exitCode = Number(missed);
