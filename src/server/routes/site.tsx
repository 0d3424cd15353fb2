import * as z from "zod";
import { listContests, listSeasons, seasonNumbered } from "../contests/contests.js";
import { seasonTable } from "../contests/standings.js";
import { notFound } from "../errors.js";
import { anyone } from "../http/access.js";
import * as field from "../http/fields.js";
import { API, get, type Route } from "../http/route.js";
import { HomePage } from "../pages/home.js";
import { SeasonPage } from "../pages/results.js";

export const siteRoutes: readonly Route[] = [
  get("/", anyone, async ({ services: { db }, user }) => ({
    page: <HomePage contests={await listContests(db, user?.id)} seasons={await listSeasons(db)} />,
  })),

  get("/seasons/:id", anyone, {
    input: z.object({ page: field.page }),
    async handle({ services, params, now }, { page }) {
      const season = await seasonNumbered(services.db, Number(params.id));
      return { page: <SeasonPage season={season} table={await seasonTable(services, season, now)} page={page} /> };
    },
  }),

  get("/assets/:name", anyone, {
    sessionless: true,
    handle({ params, services }) {
      const file = services.assets.files.get(params.name);
      if (file === undefined) throw notFound();
      return { file };
    },
  }),

  get("/health", anyone, {
    sessionless: true,
    async handle({ services }) {
      await services.health.check();
      services.assertPresent();
      return { json: { status: "ok" } };
    },
  }),

  get(`${API}/openapi.json`, anyone, {
    sessionless: true,
    handle: ({ request }) => ({ json: request.server.swagger() }),
  }),
];
