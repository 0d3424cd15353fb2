import { drafter, type MemberVisit, manager } from "../../http/access.js";
import { get, type Outcome, post, type Route } from "../../http/route.js";
import { refuseStale } from "../../http/stale-forms.js";
import { PuzzlesPage } from "../../pages/organise/puzzles.js";
import { MANAGE, managePath } from "../../paths.js";
import { editDraft, spliced } from "../../rounds/editing.js";
import {
  additionOf,
  bundleInput,
  detailsInput,
  entryInput,
  indexOfTag,
  points,
  puzzleInput,
  ROUND_CHANGED,
  shownDetails,
  shownRound,
  tagInput,
  withDetails,
} from "../../rounds/inputs.js";
import { type Draft, paperOf, storedRound } from "../../rounds/store.js";

async function puzzlesPage(visit: MemberVisit): Promise<Outcome> {
  const { services, contest } = visit;
  const round = await storedRound(services.db, contest);
  return { page: <PuzzlesPage visit={visit} round={round} paper={await paperOf(services, contest)} /> };
}

async function edit({ services, contest }: MemberVisit, change: (draft: Draft) => Draft): Promise<Outcome> {
  await editDraft(services, contest, change);
  return { redirect: managePath(contest, "puzzles"), notice: "saved" };
}

export const puzzleRoutes: readonly Route[] = [
  get(`${MANAGE}/puzzles`, manager, puzzlesPage),

  post(`${MANAGE}/puzzles/add`, drafter, {
    input: puzzleInput({ points }),
    upload: true,
    again: puzzlesPage,
    async handle(visit, input) {
      const { entries, files } = await additionOf(visit.services, input);
      const addition = { files, entries: entries.map((entry) => ({ ...entry, points: input.points })) };
      return edit(visit, (draft) => spliced(draft, draft.spec.puzzles.length, 0, addition));
    },
  }),

  post(`${MANAGE}/puzzles/change`, drafter, {
    input: entryInput,
    again: puzzlesPage,
    handle: (visit, { entry: tag, position, ...fields }) =>
      edit(visit, (draft) => {
        const index = indexOfTag(draft.spec, tag);
        const entries = [{ ...draft.spec.puzzles[index], ...fields }];
        return spliced(spliced(draft, index, 1), position - 1, 0, { entries, files: new Map() });
      }),
  }),

  post(`${MANAGE}/puzzles/remove`, drafter, {
    input: tagInput,
    again: puzzlesPage,
    handle: (visit, { entry }) => edit(visit, (draft) => spliced(draft, indexOfTag(draft.spec, entry), 1)),
  }),

  post(`${MANAGE}/details`, drafter, {
    input: detailsInput,
    again: puzzlesPage,
    handle: (visit, details) =>
      edit(visit, ({ spec, files }) => {
        refuseStale(visit, shownDetails(spec));
        return { spec: withDetails(spec, details), files };
      }),
  }),

  post(`${MANAGE}/upload`, drafter, {
    input: bundleInput,
    upload: true,
    again: puzzlesPage,
    async handle(visit, { bundle }) {
      const draft = await visit.services.workshop.run("unpackBundle", bundle);
      return edit(visit, ({ spec }) => {
        refuseStale(visit, shownRound(spec), ROUND_CHANGED);
        return draft;
      });
    },
  }),
];
