import * as z from "zod";
import { sameSecret } from "../accounts/secrets.js";
import { prolongSession } from "../accounts/sessions.js";
import { progressOf, seesMarks, startAttempt, storePress } from "../contests/attempts.js";
import { announcementsOf, setMembership } from "../contests/contests.js";
import { standingsOf, wouldRank } from "../contests/standings.js";
import { Refusal } from "../errors.js";
import { currentAttempt, type MemberVisit, marked, member, player, spectator, starter } from "../http/access.js";
import * as field from "../http/fields.js";
import { get, post, type Route } from "../http/route.js";
import { ContestPage } from "../pages/contest.js";
import { PlayPage, UnsentKeys } from "../pages/play.js";
import { CONTEST, contestPath } from "../paths.js";

/** Only changed keys are sent on, so that an answer page left open in another tab cannot undo newer ones. */
function changedKeys(form: Readonly<Record<string, string>>): Record<string, string> {
  const isChanged = (name: string): boolean =>
    name.startsWith("key-") && form[name] !== (form[name.replace("key", "was")] ?? "");
  return Object.fromEntries(
    Object.keys(form)
      .filter(isChanged)
      .map((name) => [name.slice("key-".length), form[name]]),
  );
}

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

export const playRoutes: readonly Route[] = [
  get(CONTEST, spectator, {
    input: invitationInput.strip(),
    async handle(seen, { invitation }) {
      const visit = await marked(seen);
      const { db } = visit.services;
      const attempt = currentAttempt(visit);
      const progress = attempt && (await progressOf(db, visit.marking, attempt, visit.now));
      const announcements = await announcementsOf(db, visit.contest);
      return { page: <ContestPage {...{ visit, announcements, progress, invitation }} /> };
    },
  }),

  post(`${CONTEST}/join`, member, {
    input: invitationInput,
    async handle(visit, { invitation }) {
      await join(visit, invitation);
      return { redirect: contestPath(visit.contest) };
    },
  }),

  post(`${CONTEST}/start`, starter, async (visit) => {
    await start(visit);
    return { redirect: contestPath(visit.contest, "play") };
  }),

  get(`${CONTEST}/play`, player, async (visit) => {
    const { services, contest, marking, progress } = visit;
    const score = seesMarks(visit) ? marking.score(progress.attempt, progress.presses) : undefined;
    const replayed = score !== undefined && progress.over && progress.attempt.kind === "replay";
    const rank = replayed ? wouldRank(await standingsOf(visit), score, marking) : undefined;
    const announcements = await announcementsOf(services.db, contest);
    return { page: <PlayPage visit={visit} announcements={announcements} score={score} wouldRank={rank} /> };
  }),

  get(`${CONTEST}/news`, player, async ({ services, contest, progress: { clock }, now }) => {
    const announcements = (await announcementsOf(services.db, contest)).map(({ text }) => text);
    return { json: { msLeft: clock.endsAt - now, msUntilLock: clock.locksAt - now, announcements } };
  }),

  post(`${CONTEST}/submit`, player, {
    input: z.record(z.string().regex(/^(key|was)-[1-9]\d{0,2}$/), field.key),
    limit: "submit",
    salvage: (typed, status) => <UnsentKeys keys={changedKeys(typed)} typed={typed} status={status} />,
    async handle(visit, form) {
      const keys = changedKeys(form);
      const unchanged = Object.keys(keys).length === 0;
      if (!unchanged) await storePress(visit, "keys", keys);
      return { redirect: contestPath(visit.contest, "play"), notice: unchanged ? "unchanged" : "stored" };
    },
  }),

  ...(["claim", "finish"] as const).map((kind) =>
    post(`${CONTEST}/${kind}`, player, {
      limit: "submit",
      async handle(visit) {
        await storePress(visit, kind);
        return { redirect: contestPath(visit.contest, "play"), notice: kind === "claim" ? "stored" : undefined };
      },
    }),
  ),
];
