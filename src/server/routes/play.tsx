import * as z from "zod";
import { sameSecret } from "../accounts/secrets.js";
import { prolongSession } from "../accounts/sessions.js";
import { ANSWER_FIELD, type AnswerForm, sortKeys } from "../contests/answer-form.js";
import { progressOf, seesMarks, startAttempt, storePress } from "../contests/attempts.js";
import { announcementsOf, setMembership } from "../contests/contests.js";
import type { Press } from "../contests/marking.js";
import { standingsOf, wouldRank } from "../contests/standings.js";
import { Refusal } from "../errors.js";
import {
  type ContestVisit,
  currentAttempt,
  type MemberVisit,
  marked,
  member,
  type PlayerVisit,
  player,
  spectator,
  starter,
} from "../http/access.js";
import * as field from "../http/fields.js";
import { get, type Outcome, post, type Route } from "../http/route.js";
import { refuseStale } from "../http/stale-forms.js";
import { ContestPage } from "../pages/contest.js";
import { PlayPage } from "../pages/play.js";
import { type PartlyStored, UnsentKeys } from "../pages/receipts.js";
import { CONTEST, contestPath } from "../paths.js";

export const invitationInput = z.strictObject({ invitation: z.string().max(100).optional() });

/** Asks for approval, or takes up an invitation. It never undoes what an organiser has decided. */
export async function join({ services, contest, user }: MemberVisit, invitation = ""): Promise<void> {
  const invited = contest.admission === "invitation";
  if (invited && !sameSecret(invitation, contest.invitation)) throw new Refusal(400, "That invitation is not valid.");
  if (contest.admission === "open") return;
  await setMembership(services.db, contest, user.id, invited ? "admitted" : "requested", [
    "admitted",
    "refused",
    "tester",
  ]);
}

export async function start(visit: Awaited<ReturnType<typeof starter>>): Promise<void> {
  await prolongSession(visit.services.db, visit.token, visit.now);
  await startAttempt(visit, visit.kind);
}

async function contestPage(seen: ContestVisit, { invitation }: { invitation?: string } = {}): Promise<Outcome> {
  const visit = await marked(seen);
  const { db } = visit.services;
  const attempt = currentAttempt(visit);
  const progress = attempt && (await progressOf(db, visit.marking, attempt, visit.now));
  const announcements = await announcementsOf(db, visit.contest);
  return { page: <ContestPage {...{ visit, announcements, progress, invitation }} /> };
}

async function playPage(visit: PlayerVisit, partly?: PartlyStored): Promise<Outcome> {
  const { services, contest, marking, progress } = visit;
  const score = seesMarks(visit) ? marking.score(progress.attempt, progress.presses) : undefined;
  const replayed = score !== undefined && progress.over && progress.attempt.kind === "replay";
  const rank = replayed ? wouldRank(await standingsOf(visit), score, marking) : undefined;
  const announcements = await announcementsOf(services.db, contest);
  const page = <PlayPage visit={visit} announcements={announcements} score={score} wouldRank={rank} partly={partly} />;
  return { page, status: partly && 409 };
}

/** All three buttons send the whole answer form, so none of them can drop a key that is typed. */
async function press(visit: PlayerVisit, button: Press["kind"], form: AnswerForm): Promise<Outcome> {
  const { contest, marking, progress } = visit;
  const { fresh, held, changes } = sortKeys(visit, form);
  const hasFresh = Object.keys(fresh).length > 0;
  // The player has not seen everything yet, so they cannot mean to be done.
  const kind = held.length > 0 ? "keys" : button;
  const isDone = {
    keys: true,
    claim: marking.claimStands(progress.presses),
    finish: progress.presses.at(-1)?.kind === "finish",
  };
  if (hasFresh || !isDone[kind]) await storePress(visit, kind, fresh);
  if (held.length > 0) return playPage(await player(visit), { held, button, hasStored: changes > held.length });
  const notice = kind === "keys" && changes === 0 ? "unchanged" : "stored";
  return { redirect: contestPath(contest, "play"), notice: kind === "finish" ? undefined : notice };
}

const answerInput = z
  .object({ editions: z.string().optional() })
  .catchall(field.key)
  .refine((form) => Object.keys(form).every((name) => ANSWER_FIELD.test(name)), "The form has a field that is no key.");

const BUTTONS = { submit: "keys", claim: "claim", finish: "finish" } as const;

export const playRoutes: readonly Route[] = [
  get(CONTEST, spectator, { input: invitationInput.strip(), handle: contestPage }),

  post(`${CONTEST}/join`, member, {
    input: invitationInput,
    repeatable: true,
    async handle(visit, { invitation }) {
      await join(visit, invitation);
      return { redirect: contestPath(visit.contest) };
    },
  }),

  post(`${CONTEST}/start`, starter, {
    repeatable: true,
    again: contestPage,
    async handle(visit) {
      refuseStale(
        visit,
        { kind: visit.kind },
        "No clock has started, because that page was out of date. See below what you can start now.",
      );
      await start(visit);
      return { redirect: contestPath(visit.contest, "play") };
    },
  }),

  get(`${CONTEST}/play`, player, (visit) => playPage(visit)),

  get(`${CONTEST}/news`, player, async ({ services, contest, progress: { clock }, now }) => {
    const announcements = (await announcementsOf(services.db, contest)).map(({ text }) => text);
    return { json: { msLeft: clock.endsAt - now, msUntilLock: clock.locksAt - now, announcements } };
  }),

  ...Object.entries(BUTTONS).map(([path, kind]) =>
    post(`${CONTEST}/${path}`, player, {
      input: answerInput,
      limit: "submit",
      repeatable: true,
      salvage: (typed, status) => <UnsentKeys typed={typed} status={status} button={kind} />,
      handle: (visit, form) => press(visit, kind, form as AnswerForm),
    }),
  ),
];
