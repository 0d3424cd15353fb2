import * as z from "zod";
import { announce, announcementsOf, listSeasons } from "../../contests/contests.js";
import { withContestLocked } from "../../contests/locking.js";
import { setFinal, shownRepairs, waitingProtests } from "../../contests/protests.js";
import { testersOf } from "../../contests/review.js";
import { changeSettings, closeNow, settingsInput } from "../../contests/settings.js";
import { standingsOf } from "../../contests/standings.js";
import { drafter, type Marked, type MemberVisit, manager, managerWhile, marked } from "../../http/access.js";
import * as field from "../../http/fields.js";
import { get, type Outcome, post, type Route } from "../../http/route.js";
import { refuseStale } from "../../http/stale-forms.js";
import { OverviewPage, shownDraft, type Turnout } from "../../pages/organise/overview.js";
import { SettingsPage } from "../../pages/organise/settings.js";
import { MANAGE, managePath } from "../../paths.js";
import { obstacleToPublishing, publish, startPreflight } from "../../rounds/editing.js";
import { ROUND_CHANGED, shownRound } from "../../rounds/inputs.js";
import { paperOf, storedRound } from "../../rounds/store.js";

export const announcementInput = z.strictObject({ text: field.message });

async function turnoutOf(visit: Marked<MemberVisit>): Promise<Turnout> {
  const { ranking, disqualified } = await standingsOf(visit);
  return {
    started: ranking.length + disqualified.length,
    playing: ranking.filter(({ attempt }) => visit.now < visit.marking.clock(attempt).locksAt).length,
    scoring: ranking.filter(({ score }) => score.total > 0).length,
    repairs: shownRepairs(visit.marking),
    protests: await waitingProtests(visit.services.db, visit),
  };
}

async function overviewPage(visit: MemberVisit): Promise<Outcome> {
  const { services, contest, phase, now } = visit;
  const paper = await paperOf(services, contest);
  const ready = paper && (await marked(visit));
  const props = {
    round: await storedRound(services.db, contest),
    obstacle: await obstacleToPublishing(services, contest),
    turnout: ready && phase !== "draft" ? await turnoutOf(ready) : undefined,
    testers: ready ? await testersOf(services.db, contest, ready.marking, now) : [],
    announcements: await announcementsOf(services.db, contest),
  };
  return { page: <OverviewPage visit={visit} paper={paper} {...props} /> };
}

async function settingsPage(visit: MemberVisit): Promise<Outcome> {
  return { page: <SettingsPage visit={visit} seasons={await listSeasons(visit.services.db)} /> };
}

export const manageRoutes: readonly Route[] = [
  get(MANAGE, manager, overviewPage),

  post(`${MANAGE}/preflight`, manager, async ({ services, contest }) => {
    await startPreflight(services, contest);
    return { redirect: managePath(contest) };
  }),

  post(`${MANAGE}/publish`, drafter, {
    again: overviewPage,
    async handle(visit) {
      await publish(visit, (contest) =>
        refuseStale(
          visit,
          shownDraft(contest),
          "The round or its settings have changed since that page was shown. Look them over, and publish then.",
        ),
      );
      return { redirect: managePath(visit.contest), notice: "published" };
    },
  }),

  post(`${MANAGE}/delete`, drafter, {
    input: z.strictObject({ sure: z.literal("on", "Tick the box to delete the draft.") }),
    again: overviewPage,
    async handle(visit) {
      const { services, contest } = visit;
      await withContestLocked(visit, async ({ db }) => {
        refuseStale(visit, shownRound((await storedRound(db, contest)).spec), ROUND_CHANGED);
        await db.deleteFrom("contests").where("id", "=", contest.id).execute();
      });
      services.workshop.stopBackground(contest.id);
      return { redirect: "/organise", notice: "deleted" };
    },
  }),

  post(`${MANAGE}/announce`, manager, {
    input: announcementInput,
    again: overviewPage,
    async handle({ services, contest, now }, { text }) {
      await announce(services.db, contest, text, now);
      return { redirect: managePath(contest), notice: "announced" };
    },
  }),

  post(`${MANAGE}/close`, managerWhile(["open"], "Only a contest that is open can be closed."), {
    input: z.strictObject({ sure: z.literal("on", "Tick the box to close the contest.") }),
    again: overviewPage,
    async handle(visit) {
      await closeNow(visit);
      return { redirect: managePath(visit.contest), notice: "closed" };
    },
  }),

  post(`${MANAGE}/final`, managerWhile(["preliminary", "final"], "The contest has not closed."), {
    input: z.strictObject({ final: field.checkbox }),
    again: overviewPage,
    async handle(visit, { final }) {
      const changed = await setFinal(await marked(visit), final);
      return { redirect: managePath(visit.contest), notice: changed ? "saved" : "already" };
    },
  }),

  get(`${MANAGE}/settings`, manager, settingsPage),
  post(`${MANAGE}/settings`, manager, {
    input: settingsInput,
    again: settingsPage,
    async handle(visit, input) {
      await changeSettings(visit, input);
      return { redirect: managePath(visit.contest), notice: "saved" };
    },
  }),
];
