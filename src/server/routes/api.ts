import * as z from "zod";
import { closeSession, openSession } from "../accounts/sessions.js";
import { authenticate } from "../accounts/users.js";
import { storePress } from "../contests/attempts.js";
import { announce, announcementsOf, listContests, seasonNumbered } from "../contests/contests.js";
import { fileProtest } from "../contests/protests.js";
import { changeSettings, settingsInput } from "../contests/settings.js";
import { filtered, seasonTable, standingsOf } from "../contests/standings.js";
import { isoTime } from "../contests/time.js";
import { Refusal } from "../errors.js";
import * as access from "../http/access.js";
import * as field from "../http/fields.js";
import { API, get, post, type Route, type Visit } from "../http/route.js";
import { CONTEST } from "../paths.js";
import { findingText, isBusy, obstacleToPublishing, publish, uploadContest } from "../rounds/editing.js";
import { bundleInput } from "../rounds/inputs.js";
import { puzzleNumbered } from "../rounds/paper.js";
import { storedRound } from "../rounds/store.js";
import { credentials, newAccount, signUp } from "./account.js";
import {
  attemptView,
  contestView,
  pressView,
  status,
  time,
  viewOfAttempt,
  viewOfContest,
  viewOfPress,
} from "./api-views.js";
import { announcementInput } from "./organise/contest.js";
import { invitationInput, join, start } from "./play.js";
import { protestInput } from "./results.js";

type Definition<Admitted, Input, Output> = Pick<Route<Admitted, Input>, "input" | "limit" | "upload"> & {
  readonly summary: string;
  readonly output: z.ZodType<Output>;
  answer(visit: Admitted, input: Input): Promise<NoInfer<Output>> | NoInfer<Output>;
};

function api<Admitted, Input, Output extends object>(
  method: typeof get | typeof post,
  path: string,
  rule: Route<Admitted>["access"],
  { summary, output, answer, ...rest }: Definition<Admitted, Input, Output>,
): Route {
  return method<Admitted, Input>(API + path, rule, {
    ...rest,
    api: { summary, output },
    handle: async (visit, input) => ({ json: await answer(visit, input) }),
  });
}

const session = z.object({ token: z.string().describe('Send it as "Authorization: Bearer …"') });
const numberAsKey = z.string().regex(/^[1-9]\d{0,2}$/);
const empty = z.object({});
const done = (): z.output<typeof empty> => ({});
const ranked = z.object({ rank: z.number(), name: z.string(), country: z.string(), total: z.number() });

async function sessionFor({ services, now }: Visit, userId: number): Promise<z.output<typeof session>> {
  return { token: await openSession(services.db, userId, now) };
}

const accountApi = [
  api(post, "/sign-up", access.anyone, {
    summary: "Make an account and sign in",
    input: newAccount,
    limit: "hashing",
    output: session,
    answer: async (visit, account) => sessionFor(visit, await signUp(visit, account)),
  }),
  api(post, "/sign-in", access.anyone, {
    summary: "Sign in",
    input: credentials,
    limit: "guessing",
    output: session,
    answer: async (visit, { name, password }) =>
      sessionFor(visit, (await authenticate(visit.services.db, name, password)).id),
  }),
  api(post, "/sign-out", access.signedIn, {
    summary: "End the token's session",
    output: empty,
    answer: ({ services, token }) => closeSession(services.db, token).then(done),
  }),
];

const playApi = [
  api(get, "/contests", access.anyone, {
    summary: "List the contests",
    output: z.object({ contests: z.array(contestView) }),
    answer: async ({ services, user, now }) => ({
      contests: (await listContests(services.db, user?.id)).map((contest) => viewOfContest(contest, now)),
    }),
  }),
  api(get, CONTEST, access.spectator, {
    summary: "A contest's details, points and announcements",
    output: contestView.extend({
      minutes: z.number(),
      scoring: z.array(z.string()).readonly(),
      puzzles: z.array(
        z.object({
          number: z.number(),
          name: z.string(),
          points: z.number(),
          void: z.boolean(),
          edition: z.string().describe("Changes when the puzzle is replaced and its old key no longer counts"),
        }),
      ),
      announcements: z.array(z.object({ at: time, text: z.string() })),
    }),
    async answer(visit) {
      const { marking } = await access.marked(visit);
      const { paper, amendments } = marking;
      const announcements = await announcementsOf(visit.services.db, visit.contest);
      return {
        ...viewOfContest(visit.contest, visit.now),
        minutes: paper.minutes,
        scoring: paper.scoringText,
        puzzles: paper.puzzles.map((puzzle) => ({
          number: puzzle.number,
          name: puzzle.name,
          points: puzzle.points,
          void: amendments.isVoid(puzzle.id),
          edition: marking.editionOf(puzzle),
        })),
        announcements: announcements.map(({ at, text }) => ({ at: isoTime(at), text })),
      };
    },
  }),
  api(post, `${CONTEST}/join`, access.member, {
    summary: "Ask for approval, or take up an invitation",
    input: invitationInput,
    output: empty,
    answer: (visit, { invitation }) => join(visit, invitation).then(done),
  }),
  api(post, `${CONTEST}/start`, access.starter, {
    summary: "Start your clock, unless it has started, and get the password",
    output: attemptView,
    async answer(visit) {
      await start(visit);
      return viewOfAttempt(await access.player(visit));
    },
  }),
  api(get, `${CONTEST}/attempt`, access.player, {
    summary: "Your clock and your stored keys",
    output: attemptView,
    answer: viewOfAttempt,
  }),
  api(post, `${CONTEST}/submit`, access.player, {
    summary: "Store keys. They are durable once this answers 200.",
    input: z.strictObject({
      keys: z.record(numberAsKey, field.key).describe("By puzzle number. An empty key takes the earlier one back."),
      editions: z
        .record(numberAsKey, z.string())
        .optional()
        .describe("The puzzles that the keys are meant for. If one has been replaced, nothing is stored."),
    }),
    limit: "submit",
    output: pressView,
    async answer(visit, { keys, editions = {} }) {
      const { marking } = visit;
      const replaced = Object.keys(keys).find(
        (number) =>
          number in editions && editions[number] !== marking.editionOf(puzzleNumbered(marking.paper, Number(number))),
      );
      if (replaced !== undefined)
        throw new Refusal(409, `Puzzle ${replaced} has been replaced, so nothing was stored.`);
      return viewOfPress(await storePress(visit, "keys", keys));
    },
  }),
  ...(["claim", "finish"] as const).map((kind) =>
    api(post, `${CONTEST}/${kind}`, access.player, {
      summary: kind === "claim" ? "Claim the bonus" : "End a replay",
      limit: "submit",
      output: pressView,
      answer: async (visit) => viewOfPress(await storePress(visit, kind)),
    }),
  ),
];

const resultApi = [
  api(get, `${CONTEST}/results`, access.resultViewer, {
    summary: "The ranking and the right keys, once the contest has closed",
    input: z.object({ country: field.countryFilter }),
    limit: "export",
    output: z.object({
      final: z.boolean(),
      keys: z.array(z.string()),
      ranking: z.array(
        ranked.extend({
          place: z.number().describe("The rank among those that the filter keeps"),
          bonus: z.number(),
          lateCost: z.number(),
          lastRightSeconds: z.number().optional(),
          puzzles: z.array(z.object({ status, points: z.number() })),
        }),
      ),
    }),
    answer: async (visit, { country }) => ({
      final: visit.phase === "final",
      keys: visit.marking.paper.puzzles.map(({ answer }) => answer),
      ranking: filtered((await standingsOf(visit)).ranking, visit.contest, country).map(
        ({ score, attempt: _, ...player }) => ({
          ...player,
          ...score,
          puzzles: score.puzzles.map(({ status, points }) => ({ status, points })),
        }),
      ),
    }),
  }),
  api(post, `${CONTEST}/protest`, access.protester, {
    summary: "Protest a key that was marked wrong",
    input: protestInput,
    output: empty,
    answer: (visit, { puzzle, text }) => fileProtest(visit, puzzle, text).then(done),
  }),
  api(get, "/seasons/:id", access.anyone, {
    summary: "A season's standings",
    output: z.object({
      title: z.string(),
      best: z.number(),
      contests: z.array(z.string()),
      ranking: z.array(ranked).readonly(),
    }),
    async answer({ services, params, now }) {
      const season = await seasonNumbered(services.db, Number(params.id));
      const { contests, ranking } = await seasonTable(services, season, now);
      return { ...season, contests: contests.map(({ slug }) => slug), ranking };
    },
  }),
];

const organiseApi = [
  api(post, "/contests", access.organiser, {
    summary: "Make a draft from a round's bundle, and start its preflight",
    input: bundleInput,
    upload: true,
    output: contestView,
    answer: async ({ services, now }, { bundle }) => viewOfContest(await uploadContest(services, bundle), now),
  }),
  api(get, `${CONTEST}/preflight`, access.manager, {
    summary: "How preflight stands",
    output: z.object({
      busy: z.boolean(),
      ready: z.boolean(),
      faults: z.array(z.string()),
      warnings: z.array(z.string()),
    }),
    async answer({ services, contest, now }) {
      const { faults = [], warnings = [] } = (await storedRound(services.db, contest)).findings ?? {};
      return {
        busy: isBusy(contest, now),
        ready: (await obstacleToPublishing(services, contest)) === undefined,
        faults: [...(contest.failure === null ? [] : [contest.failure]), ...faults.map(findingText)],
        warnings: warnings.map(findingText),
      };
    },
  }),
  api(post, `${CONTEST}/settings`, access.manager, {
    summary: "Set the window and who may play. A new window starts preflight again.",
    input: settingsInput,
    output: empty,
    answer: (visit, input) => changeSettings(visit, input).then(done),
  }),
  api(post, `${CONTEST}/publish`, access.drafter, {
    summary: "Publish a draft that has passed preflight",
    output: empty,
    answer: (visit) => publish(visit).then(done),
  }),
  api(post, `${CONTEST}/announce`, access.manager, {
    summary: "Post an announcement",
    input: announcementInput,
    output: empty,
    answer: ({ services, contest, now }, { text }) => announce(services.db, contest, text, now).then(done),
  }),
];

export const apiRoutes: readonly Route[] = [...accountApi, ...playApi, ...resultApi, ...organiseApi];
