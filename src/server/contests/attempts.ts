import { digest } from "../accounts/secrets.js";
import type { User } from "../accounts/users.js";
import { compiled } from "../db/compiled.js";
import type { Attempt, AttemptKind, Contest, Db, Membership } from "../db/schema.js";
import { Refusal } from "../errors.js";
import { puzzleNumbered } from "../rounds/paper.js";
import type { Services } from "../services.js";
import type { Clock, Marking, Press } from "./marking.js";
import { isClosed, type Phase } from "./time.js";

/** What one user has to do with one contest. */
export interface Seat {
  readonly membership?: Membership;
  /** Oldest first. */
  readonly attempts: readonly Attempt[];
}

const ownAttempts = compiled((db, contestId: number, userId: number) =>
  db.selectFrom("attempts").selectAll().where("contest_id", "=", contestId).where("user_id", "=", userId).orderBy("id"),
);
const ownMemberships = compiled((db, contestId: number, userId: number) =>
  db.selectFrom("members").select("status").where("contest_id", "=", contestId).where("user_id", "=", userId),
);
const ownSubmissions = compiled((db, attemptId: number) =>
  db
    .selectFrom("submissions")
    .select(["at", "kind", "keys"])
    .where("attempt_id", "=", attemptId)
    .orderBy("at")
    .orderBy("id"),
);

export async function seatOf(db: Db, contest: Contest, user: User | undefined): Promise<Seat> {
  if (user === undefined) return { attempts: [] };
  const [member] = await ownMemberships(db, contest.id, user.id);
  return { membership: member?.status, attempts: await ownAttempts(db, contest.id, user.id) };
}

export function mayTest(user: User | undefined, seat: Seat): boolean {
  return user?.organiser === 1 || seat.membership === "tester";
}

export function rankedAttempt(seat: Seat): Attempt | undefined {
  return seat.attempts.find(({ kind }) => kind === "ranked");
}

export interface Candidate {
  readonly contest: Contest;
  readonly phase: Phase;
  readonly user: User;
  readonly seat: Seat;
}

/** What pressing Start would begin, or why it may not be pressed. Whoever has seen the puzzles is never ranked. */
export function kindOfStart({ contest, phase, user, seat }: Candidate): AttemptKind | Refusal {
  if (isClosed(phase)) return "replay";
  if (rankedAttempt(seat) !== undefined) return "ranked";
  if (mayTest(user, seat)) return "test";
  if (seat.attempts.length > 0)
    return new Refusal(403, "You have tested this round, so you cannot play it for a rank.");
  if (seat.membership === "refused") return new Refusal(403, "The organisers have not admitted you to this contest.");
  if (contest.admission !== "open" && seat.membership !== "admitted") {
    if (seat.membership === "requested")
      return new Refusal(403, "You have asked to take part. An organiser will decide.");
    return new Refusal(403, `This contest is by ${contest.admission}.`);
  }
  return phase === "open" ? "ranked" : new Refusal(403, "The contest has not opened yet.");
}

/** An attempt as it stands. */
export interface Progress {
  readonly attempt: Attempt;
  readonly clock: Clock;
  /** Oldest first. */
  readonly presses: readonly Press[];
  readonly over: boolean;
}

export async function progressOf(db: Db, marking: Marking, attempt: Attempt, now: number): Promise<Progress> {
  const rows = await ownSubmissions(db, attempt.id);
  const clock = marking.clock(attempt);
  const over = now >= clock.locksAt || rows.some(({ kind }) => kind === "finish");
  return { attempt, clock, presses: rows.map((row) => marking.press(row)), over };
}

/** Whether a player may be told which of their keys are right. */
export function seesMarks({
  marking,
  phase,
  progress,
}: {
  marking: Marking;
  phase: Phase;
  progress: Progress;
}): boolean {
  return (
    marking.paper.scoring.instant !== undefined ||
    progress.attempt.kind === "test" ||
    (progress.over && isClosed(phase))
  );
}

/** The latest key for each puzzle that has had one, by the puzzle's number. */
export function storedKeys(presses: readonly Press[]): Map<number, { key: string; at: number }> {
  return new Map(presses.flatMap(({ at, keys }) => keys.map(({ puzzle, key }) => [puzzle.number, { key, at }])));
}

interface Playing {
  readonly services: Services;
  readonly now: number;
  readonly marking: Marking;
}

/** Starts a clock, unless it is running. Two requests at once ask for the same row, and the database keeps one. */
export async function startAttempt(visit: Playing & Candidate, kind: AttemptKind): Promise<void> {
  const { services, now, marking, contest, user, seat } = visit;
  const last = seat.attempts.findLast((attempt) => attempt.kind === kind);
  if (last !== undefined && (kind !== "replay" || !(await progressOf(services.db, marking, last, now)).over)) return;
  const number = (last?.number ?? 0) + 1;
  await services.starts.add({
    contest_id: contest.id,
    user_id: user.id,
    kind,
    number,
    started_at: now,
    country: user.country,
  });
}

const DOUBLE_CLICK_MS = 2000;

/** Stores a press, with keys by puzzle number. It returns only once the press is durable. */
export async function storePress(
  { services, now, marking, progress, user }: Playing & { readonly progress: Progress; readonly user: User },
  kind: Press["kind"],
  keys: Readonly<Record<string, string>> = {},
): Promise<Press> {
  const { attempt, over } = progress;
  if (over) throw new Refusal(409, "Your time is up, so this was not stored. What you submitted in time stands.");
  if (marking.amendments.isDisqualified(attempt.user_id) && attempt.kind === "ranked") {
    throw new Refusal(409, "You have been disqualified, so this was not stored.");
  }
  if (user.organiser === 1 && attempt.kind === "ranked") {
    throw new Refusal(409, "Organisers cannot play for a rank, so this was not stored.");
  }
  if (kind === "claim" && marking.paper.scoring.bonus === 0) throw new Refusal(409, "This round has no bonus.");
  if (kind === "finish" && attempt.kind !== "replay") throw new Refusal(409, "Only a replay can be finished early.");
  const byId = Object.entries(keys).map(([number, key]) => [puzzleNumbered(marking.paper, Number(number)).id, key]);
  const row = { at: now, kind, keys: JSON.stringify(Object.fromEntries(byId)) };
  const moment = Math.floor(now / DOUBLE_CLICK_MS);
  const fingerprint = digest(`${moment} ${progress.presses.length} ${kind} ${row.keys}`).slice(0, 16);
  await services.submissions.add({ ...row, fingerprint, contest_id: attempt.contest_id, attempt_id: attempt.id });
  return marking.press(row);
}
