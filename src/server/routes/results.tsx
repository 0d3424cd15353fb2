import * as z from "zod";
import { progressOf } from "../contests/attempts.js";
import { resultsCsv } from "../contests/csv.js";
import { fileProtest, protestsOf } from "../contests/protests.js";
import { filtered, standingsOf } from "../contests/standings.js";
import { finisher, protester, resultViewer } from "../http/access.js";
import * as field from "../http/fields.js";
import { get, type Outcome, post, type Route } from "../http/route.js";
import { ResultsPage, ReviewPage, SolutionsPage } from "../pages/results.js";
import { CONTEST, contestPath } from "../paths.js";

export const protestInput = z.strictObject({ puzzle: field.puzzleNumber, text: field.message });

async function reviewPage(visit: Awaited<ReturnType<typeof finisher>>): Promise<Outcome> {
  const { services, marking, attempt, user, now } = visit;
  const protests = await protestsOf(services.db, visit, user.id);
  const { presses } = await progressOf(services.db, marking, attempt, now);
  return {
    page: <ReviewPage visit={visit} standings={await standingsOf(visit)} protests={protests} presses={presses} />,
  };
}

export const resultRoutes: readonly Route[] = [
  get(`${CONTEST}/results`, resultViewer, {
    input: z.object({ country: field.countryFilter, page: field.page }),
    handle: async (visit, query) => ({
      page: <ResultsPage visit={visit} standings={await standingsOf(visit)} {...query} />,
    }),
  }),

  get(`${CONTEST}/results.csv`, resultViewer, {
    input: z.object({ country: field.countryFilter }),
    limit: "export",
    async handle(visit, { country }) {
      const { contest, marking, phase } = visit;
      const results = filtered((await standingsOf(visit)).ranking, contest, country);
      const bytes = resultsCsv(results, marking.paper, phase === "final");
      return { file: { bytes, type: "text/csv; charset=utf-8", name: `${contest.slug}-results.csv` } };
    },
  }),

  get(`${CONTEST}/solutions`, resultViewer, async (visit) => ({
    page: <SolutionsPage visit={visit} standings={await standingsOf(visit)} />,
  })),

  get(`${CONTEST}/review`, finisher, reviewPage),

  post(`${CONTEST}/protest`, protester, {
    input: protestInput,
    again: reviewPage,
    async handle(visit, { puzzle, text }) {
      await fileProtest(visit, puzzle, text);
      return { redirect: contestPath(visit.contest, "review"), notice: "protested" };
    },
  }),
];
