import * as z from "zod";
import { withoutFlags } from "../../../format/flag-advice.js";
import { PuzzleError } from "../../../puzzle/puzzle-error.js";
import { PRESETS } from "../../../round/presets.js";
import { type RoundShape, shapeOfGenres } from "../../../round/shape.js";
import { makeLink } from "../../accounts/links.js";
import { organisers, userNamed } from "../../accounts/users.js";
import { listSeasons, seasonNumbered } from "../../contests/contests.js";
import { logRepair, namesIn, repairsOf } from "../../contests/repairs.js";
import { setRole } from "../../contests/roles.js";
import { Refusal } from "../../errors.js";
import { organiser, type UserVisit } from "../../http/access.js";
import * as field from "../../http/fields.js";
import { absoluteUrl, get, type Outcome, post, type Route } from "../../http/route.js";
import { formId } from "../../http/sent-forms.js";
import { refuseStale } from "../../http/stale-forms.js";
import { ContestsPage, NewContestPage, PeoplePage, SeasonsPage } from "../../pages/organise/site.js";
import { managePath } from "../../paths.js";
import { createContest, generateContest, uploadContest } from "../../rounds/editing.js";
import { bundleInput, minutes, scoringPreset, title } from "../../rounds/inputs.js";

const newContestPage = (): Outcome => ({ page: <NewContestPage /> });

async function seasonsPage({ services }: UserVisit): Promise<Outcome> {
  return { page: <SeasonsPage seasons={await listSeasons(services.db)} /> };
}

async function peoplePage({ services: { db } }: UserVisit, reset?: { name: string; link: string }): Promise<Outcome> {
  const repairs = await repairsOf(db, null);
  return {
    page: (
      <PeoplePage
        organisers={await organisers(db)}
        repairs={repairs}
        names={await namesIn(db, repairs)}
        reset={reset}
      />
    ),
  };
}

function linkPage(visit: UserVisit, name: string, token: string | undefined): Promise<Outcome> {
  return peoplePage(visit, { name, link: absoluteUrl(visit, `/link/${token}`) });
}

function shapeOfList(list: string): RoundShape {
  try {
    return shapeOfGenres(list.split(/\s*[,;]\s*/).flatMap((item) => item.replace(/\s*:\s*/, ":") || []));
  } catch (error) {
    throw error instanceof PuzzleError
      ? new Refusal(400, `In the list of genres, ${withoutFlags(error.message)}`)
      : error;
  }
}

export const organiseRoutes: readonly Route[] = [
  get("/organise", organiser, async ({ services: { db } }) => ({
    page: <ContestsPage contests={await db.selectFrom("contests").selectAll().orderBy("id", "desc").execute()} />,
  })),

  get("/organise/new", organiser, newContestPage),
  post("/organise/new/empty", organiser, {
    input: z.strictObject({ title, minutes, preset: scoringPreset }),
    again: newContestPage,
    async handle({ services }, { preset, ...details }) {
      const spec = { ...details, scoring: { preset }, puzzles: [] };
      return { redirect: managePath(await createContest(services, { spec, files: new Map() }), "puzzles") };
    },
  }),
  post("/organise/new/upload", organiser, {
    input: bundleInput,
    upload: true,
    again: newContestPage,
    handle: async ({ services }, { bundle }) => ({ redirect: managePath(await uploadContest(services, bundle)) }),
  }),
  post("/organise/new/generate", organiser, {
    input: z.strictObject({
      title,
      shape: z.enum(Object.keys(PRESETS)),
      genres: field.optional(field.line("The genres", 5000)),
    }),
    again: newContestPage,
    async handle({ services }, { title, shape, genres }) {
      const { contest } = await generateContest(services, {
        ...(genres === undefined ? PRESETS[shape] : shapeOfList(genres)),
        title,
      });
      return { redirect: managePath(contest) };
    },
  }),

  get("/organise/seasons", organiser, seasonsPage),
  post("/organise/seasons", organiser, {
    input: z.strictObject({
      id: field.optional(field.whole("The season")),
      title,
      best: field.whole("The rounds that count", 1, 100),
    }),
    again: seasonsPage,
    async handle(visit, { id, ...season }) {
      const { db } = visit.services;
      if (id === undefined) await db.insertInto("seasons").values(season).execute();
      else {
        const { title, best } = await seasonNumbered(db, id);
        refuseStale(visit, { title, best });
        await db.updateTable("seasons").set(season).where("id", "=", id).execute();
      }
      return { redirect: "/organise/seasons", notice: "saved" };
    },
  }),

  get("/organise/people", organiser, (visit) => peoplePage(visit)),
  post("/organise/people/reset", organiser, {
    input: z.strictObject({ name: field.name }),
    again: peoplePage,
    async handle(visit, input) {
      const { id, name } = await userNamed(visit.services.db, input.name);
      await logRepair(visit.services.db, visit, { kind: "reset-password", user: id });
      return linkPage(visit, name, await makeLink(visit.services.db, id, visit.now, formId(visit, "link")));
    },
    repeated: (visit, { name }) => linkPage(visit, name, formId(visit, "link")),
  }),
  post("/organise/people/role", organiser, {
    input: z.strictObject({ name: field.name, organiser: field.checkbox }),
    again: peoplePage,
    async handle(visit, { name, organiser }) {
      const changed = await visit.services.db
        .transaction()
        .execute(async (db) => setRole(db, visit, await userNamed(db, name), organiser));
      return { redirect: "/organise/people", notice: !changed ? "already" : organiser ? "saved" : "demoted" };
    },
  }),
];
