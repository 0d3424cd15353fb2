import { DateTime } from "luxon";
import { makePassword } from "../../booklet/password.js";
import { withoutFlags } from "../../format/flag-advice.js";
import type { Finding } from "../../round/fault.js";
import type { RoundFiles } from "../../round/round.js";
import type { EntrySpec } from "../../round/schema.js";
import type { RoundShape } from "../../round/shape.js";
import { readWindow } from "../../round/window.js";
import { newToken } from "../accounts/secrets.js";
import { announce, contestNamed } from "../contests/contests.js";
import { type ContestDeed, withContestLocked } from "../contests/locking.js";
import { Amendments, logRepair } from "../contests/repairs.js";
import { DAY, MINUTE, wallWindow } from "../contests/time.js";
import type { Contest } from "../db/schema.js";
import { Refusal } from "../errors.js";
import type { Services } from "../services.js";
import { type Paper, puzzleNumbered } from "./paper.js";
import { type Draft, draftOf, type Prepared, paperOf, revise, writeRound } from "./store.js";
import { TIME_LIMITS } from "./workshop.js";

const IDLE = { busy_until: null, failure: null };

function busy({ now }: Services, work: keyof typeof TIME_LIMITS): Pick<Contest, "busy_until" | "failure"> {
  return { busy_until: now() + TIME_LIMITS[work] + MINUTE, failure: null };
}

export function isBusy(contest: Contest, now: number): boolean {
  return contest.busy_until !== null && now < contest.busy_until;
}

/** A finding without the line of the round file, which somebody who works in the forms never sees. */
export function findingText({ message }: Finding): string {
  return withoutFlags(message)
    .replace(/^round\.yaml, line \d+: /, "")
    .replace(/^./, (first) => first.toUpperCase());
}

function slugOf(title: string): string {
  const words = title
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["contest"];
  return words.join("-").slice(0, 50).replace(/-$/, "");
}

/** The round's own window, or else three days from noon tomorrow. */
function firstWindow(
  { spec }: Draft,
  now: number,
): Pick<Contest, "booklet_at" | "opens_at" | "closes_at" | "time_zone"> {
  const noon = DateTime.fromMillis(now + DAY, { zone: "UTC" })
    .startOf("day")
    .plus({ hours: 12 })
    .toMillis();
  const { opens, closes, zone } = readWindow(spec.window, () => {}) ?? {
    opens: noon,
    closes: noon + 3 * DAY,
    zone: "UTC",
  };
  return { booklet_at: opens - 60 * MINUTE, opens_at: opens, closes_at: closes, time_zone: zone };
}

/** A new draft, with nothing under way yet. */
export function createContest(services: Services, draft: Draft, own: Partial<Contest> = {}): Promise<Contest> {
  const { title } = draft.spec;
  const secrets = { revision: newToken(9), password: makePassword(), invitation: newToken(16) };
  const window = firstWindow(draft, services.now());
  const row = { title, ...secrets, ...window, admission: "open", on_screen: 0, qualifying: "", ...own } as const;
  return services.db.transaction().execute(async (db) => {
    for (let count = 1; ; count++) {
      const contest = await db
        .insertInto("contests")
        .values({ ...row, slug: slugOf(title) + (count > 1 ? `-${count}` : "") })
        .onConflict((conflict) => conflict.column("slug").doNothing())
        .returningAll()
        .executeTakeFirst();
      if (contest === undefined) continue;
      await writeRound(db, contest, draft);
      return contest;
    }
  });
}

/** Runs preflight and prints, with the contest's own window in the booklets. */
function prepare(
  services: Services,
  contest: Contest,
  { spec, files }: Draft,
  stopped?: AbortSignal,
): Promise<Prepared> {
  const { time_zone: zone, password } = contest;
  const [opens, closes] = Object.values(wallWindow(contest)).map((time) => time.replace("T", " "));
  return services.workshop.run(
    "prepareRound",
    { spec: { ...spec, window: { opens, closes, zone } }, files, password },
    stopped,
  );
}

/** Once a contest is published, its puzzles keep their ids whatever is printed anew, and a fault changes nothing. */
function inPlaceOf({ paper, findings, ...rest }: Prepared, ids: readonly string[]): Prepared {
  if (paper === undefined) throw new Refusal(400, findings?.faults.map(findingText).join(". ") ?? "");
  const puzzles = paper.puzzles.map((puzzle, index) => ({ ...puzzle, id: ids[index] }));
  return { ...rest, findings, paper: { ...paper, puzzles } };
}

/** Runs a job on a contest in the background. If it fails, the contest's page says why. */
function inBackground(
  services: Services,
  contest: Contest,
  job: (stopped: AbortSignal) => Promise<unknown>,
): Promise<void> {
  const { workshop, log, db } = services;
  return workshop.inBackground(contest.id, async (stopped) => {
    try {
      await job(stopped);
    } catch (error) {
      if (!(error instanceof Refusal) && !stopped.aborted) log.error({ err: error }, "work on a round failed");
      const failure = error instanceof Refusal ? error.message : "The work was cut short.";
      await db
        .updateTable("contests")
        .set({ busy_until: null, failure })
        .where("id", "=", contest.id)
        .where("revision", "=", contest.revision)
        .execute()
        .catch((err) => log.error({ err }, "a failure could not be recorded"));
    }
  });
}

async function check(services: Services, contest: Contest, draft: Draft, stopped: AbortSignal): Promise<void> {
  const live = contest.published_at === null ? undefined : await paperOf(services, contest);
  const prepared = await prepare(services, contest, draft, stopped);
  const round =
    live === undefined
      ? prepared
      : inPlaceOf(
          prepared,
          live.puzzles.map(({ id }) => id),
        );
  await services.db.transaction().execute(async (db) => {
    await writeRound(db, await revise(db, contest, { ...IDLE, title: round.spec.title }), round);
  });
}

/** Work in the background. `done` resolves when it has ended, well or not. */
interface Started {
  readonly done?: Promise<void>;
}

/** Starts preflight, of a changed draft or of the round as it is. */
export async function startPreflight(services: Services, contest: Contest, changed?: Draft): Promise<Started> {
  const draft = changed ?? (await draftOf(services.db, contest));
  const isEmpty = draft.spec.puzzles.length === 0;
  if (isEmpty && changed === undefined) return {};
  const revised = await services.db.transaction().execute(async (db) => {
    if (changed !== undefined) await writeRound(db, contest, changed);
    return revise(db, contest, { title: draft.spec.title, ...(isEmpty ? IDLE : busy(services, "prepareRound")) });
  });
  return isEmpty
    ? {}
    : { done: inBackground(services, revised, (stopped) => check(services, revised, draft, stopped)) };
}

export async function editDraft(services: Services, { slug }: Contest, edit: (draft: Draft) => Draft): Promise<void> {
  // It is read again, since a preflight may have ended while an upload or a link was being read.
  const contest = await contestNamed(services.db, slug);
  if (contest.published_at !== null) throw new Refusal(409, "The contest has just been published.");
  const draft = await draftOf(services.db, contest);
  if (draft.spec.puzzles.length === 0 && isBusy(contest, services.now())) {
    throw new Refusal(409, "The puzzles are still being generated. Please wait for them.");
  }
  await startPreflight(services, contest, edit(draft));
}

export async function uploadContest(services: Services, bundle: Uint8Array): Promise<Contest> {
  const contest = await createContest(services, await services.workshop.run("unpackBundle", bundle));
  await startPreflight(services, contest);
  return contest;
}

/** A new draft whose puzzles are made in the background. */
export async function generateContest(
  services: Services,
  shape: RoundShape,
  own: Partial<Contest> = {},
): Promise<Started & { readonly contest: Contest }> {
  const empty = { spec: { ...shape, puzzles: [] }, files: new Map() };
  const contest = await createContest(services, empty, { ...own, ...busy(services, "generateRound") });
  const done = inBackground(services, contest, async (stopped) => {
    const draft = await services.workshop.run("generateRound", shape, stopped);
    await (await startPreflight(services, contest, draft)).done;
  });
  return { contest, done };
}

/** Entries for a round, and the files that they name. */
export interface Addition {
  readonly entries: readonly EntrySpec[];
  readonly files: RoundFiles;
}

/** The draft with `removed` entries from `index` on taken out, and these put in. */
export function spliced({ spec, files }: Draft, index: number, removed: number, addition?: Addition): Draft {
  return {
    spec: { ...spec, puzzles: spec.puzzles.toSpliced(index, removed, ...(addition?.entries ?? [])) },
    files: new Map([...files, ...(addition?.files ?? [])]),
  };
}

interface Replacement extends Addition {
  readonly number: number;
  /** Whether the old puzzle's key still counts. If not, what was sent for it neither earns nor costs anything. */
  readonly keep: boolean;
  readonly reason: string;
}

/** Swaps a puzzle of a published contest. Nothing changes unless the new one passes preflight. */
export async function replacePuzzle(
  visit: ContestDeed,
  paper: Paper,
  { number, keep, reason, entries, files }: Replacement,
): Promise<void> {
  const { services, contest } = visit;
  if (entries.length !== 1) throw new Refusal(400, `Give one puzzle, not ${entries.length}.`);
  const former = puzzleNumbered(paper, number);
  const entry = { ...entries[0], points: former.points };
  const draft = spliced(await draftOf(services.db, contest), number - 1, 1, { entries: [entry], files });
  const puzzle = keep ? former.id : newToken(6);
  const ids = paper.puzzles.map(({ id }) => id).with(number - 1, puzzle);
  const round = inPlaceOf(await prepare(services, contest, draft), ids);
  const news = `Puzzle ${number} has been replaced. Please download the puzzle booklet again; its password is the same.`;
  await withContestLocked(visit, async (locked) => {
    const { db, now } = locked;
    await writeRound(db, await revise(db, contest, IDLE), round);
    const amendments = await Amendments.of(db, contest.id);
    const voids = amendments.ofKind("void").filter((each) => each.puzzle === former.id);
    const wasVoid = voids.length > 0;
    for (const { id } of voids) await logRepair(db, locked, { kind: "undo", repair: id }, "It is replaced.");
    await logRepair(
      db,
      locked,
      {
        kind: "replace",
        puzzle,
        ...(keep && { former }),
        ...(wasVoid ? { wasVoid } : { voidUntil: amendments.voidUntil(former.id) }),
      },
      reason,
    );
    const sentences = [
      news,
      wasVoid && "It is no longer void.",
      keep && "A right key for the old puzzle still counts.",
    ];
    await announce(db, contest, sentences.filter(Boolean).join(" "), now);
  });
}

/** Why a draft cannot be published yet, if it cannot. */
export async function obstacleToPublishing(services: Services, contest: Contest): Promise<string | undefined> {
  if (contest.busy_until !== null || contest.failure !== null || (await paperOf(services, contest)) === undefined) {
    return "The round has to pass preflight first.";
  }
  return contest.closes_at <= services.now() ? "The closing time has passed. Set a new one under Settings." : undefined;
}

/** `approve` may refuse the draft as it stands at the moment of publishing. */
export async function publish(visit: ContestDeed, approve?: (contest: Contest) => void): Promise<void> {
  const { services, contest, now } = visit;
  const obstacle = await obstacleToPublishing(services, contest);
  if (obstacle !== undefined) throw new Refusal(409, obstacle);
  await withContestLocked(visit, async ({ db, contest: current }) => {
    approve?.(current);
    await revise(db, contest, { published_at: now });
    await logRepair(db, visit, { kind: "publish" });
  });
}
