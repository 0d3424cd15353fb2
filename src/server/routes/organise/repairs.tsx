import * as z from "zod";
import { bareKey } from "../../../puzzle/key.js";
import { withMarkingLocked } from "../../contests/locking.js";
import type { Marking } from "../../contests/marking.js";
import { protestsOf, RULINGS, ruleOnProtest } from "../../contests/protests.js";
import { type Action, logRepair, namesIn } from "../../contests/repairs.js";
import { becameOrganiser } from "../../contests/roles.js";
import { standingsOf } from "../../contests/standings.js";
import { Refusal } from "../../errors.js";
import { type Marked, type MemberVisit, manager, managerWhile, marked, repairer } from "../../http/access.js";
import * as field from "../../http/fields.js";
import { get, type Outcome, post, type Route, type Visit } from "../../http/route.js";
import { refuseStale } from "../../http/stale-forms.js";
import { KeysPage, ProtestsPage, RepairsPage, shownPuzzles } from "../../pages/organise/repairs.js";
import { MANAGE, managePath } from "../../paths.js";
import { replacePuzzle } from "../../rounds/editing.js";
import { additionOf, puzzleInput } from "../../rounds/inputs.js";
import { type PaperPuzzle, puzzleNumbered } from "../../rounds/paper.js";

type Inspection = Marked<MemberVisit>;

const inspector = async (visit: Visit): Promise<Inspection> => marked(await manager(visit));
const beforeClose = managerWhile(
  ["announced", "open"],
  "A puzzle can be replaced from publishing until the contest closes.",
);

async function repairsPage(visit: Inspection): Promise<Outcome> {
  return {
    page: <RepairsPage visit={visit} names={await namesIn(visit.services.db, visit.marking.amendments.repairs)} />,
  };
}

async function protestsPage(visit: Inspection): Promise<Outcome> {
  return { page: <ProtestsPage visit={visit} protests={await protestsOf(visit.services.db, visit)} /> };
}

/** The forms name a puzzle by its number, which a replacement passes on to another. */
function puzzleMeant(visit: Inspection, number: number): PaperPuzzle {
  const { paper } = visit.marking;
  refuseStale(
    visit,
    shownPuzzles(paper),
    "Nothing was done, because a puzzle has been replaced since that page was shown.",
  );
  return puzzleNumbered(paper, number);
}

/** Logs a repair, unless what it would bring about is so already. */
function repair(
  visit: Inspection,
  action: Action,
  reason: string,
  isSo: (marking: Marking) => boolean,
): Promise<Outcome> {
  return withMarkingLocked(visit, async (locked) => {
    const redirect = managePath(visit.contest, action.kind === "accept" ? "keys" : "repairs");
    if (isSo(locked.marking)) return { redirect, notice: "already" };
    await logRepair(locked.db, locked, action, reason);
    return { redirect, notice: "repaired" };
  });
}

const { reason, puzzleNumber: puzzle } = field;

export const repairRoutes: readonly Route[] = [
  get(`${MANAGE}/keys`, inspector, async (visit) => ({
    page: <KeysPage visit={visit} standings={await standingsOf(visit)} />,
  })),
  get(`${MANAGE}/repairs`, inspector, repairsPage),
  get(`${MANAGE}/protests`, inspector, protestsPage),

  post(`${MANAGE}/accept`, repairer, {
    input: z.strictObject({
      puzzle,
      key: field.key.refine((key) => bareKey(key) !== "", "The key is missing."),
      reason,
    }),
    again: repairsPage,
    handle(visit, { puzzle: number, key, reason }) {
      const puzzle = puzzleMeant(visit, number);
      return repair(visit, { kind: "accept", puzzle: puzzle.id, key }, reason, (marking) =>
        marking.isRight(puzzle, key),
      );
    },
  }),

  post(`${MANAGE}/void`, repairer, {
    input: z.strictObject({ puzzle, reason }),
    again: repairsPage,
    handle(visit, { puzzle, reason }) {
      const { id } = puzzleMeant(visit, puzzle);
      return repair(visit, { kind: "void", puzzle: id }, reason, ({ amendments }) => amendments.isVoid(id));
    },
  }),

  post(`${MANAGE}/replace`, async (visit) => marked(await beforeClose(visit)), {
    input: puzzleInput({ puzzle, keep: field.checkbox, reason }),
    upload: true,
    again: repairsPage,
    async handle(visit, input) {
      const { keep, reason } = input;
      const { number } = puzzleMeant(visit, input.puzzle);
      await replacePuzzle(visit, visit.marking.paper, {
        ...(await additionOf(visit.services, input)),
        number,
        keep,
        reason,
      });
      return { redirect: managePath(visit.contest, "repairs"), notice: "replaced" };
    },
  }),

  post(`${MANAGE}/undo`, repairer, {
    input: z.strictObject({ repair: field.whole("The repair") }),
    again: repairsPage,
    handle: (visit, input) =>
      withMarkingLocked(visit, async (locked) => {
        const { db, contest, marking } = locked;
        const found = marking.amendments.repairs.find(({ id }) => id === input.repair);
        if (found === undefined || !marking.amendments.canUndo(found)) {
          throw new Refusal(
            409,
            marking.amendments.undone.has(input.repair) ? "That is undone already." : "That cannot be undone.",
          );
        }
        if (found.action.kind === "disqualify" && (await becameOrganiser(db, contest, found.action.user, found.at))) {
          throw new Refusal(
            409,
            "They were made an organiser while the contest was open, so they cannot be ranked in it.",
          );
        }
        await logRepair(db, locked, { kind: "undo", repair: found.id });
        return { redirect: managePath(contest, "repairs"), notice: "repaired" };
      }),
  }),

  post(`${MANAGE}/rule`, repairer, {
    input: z.strictObject({ protest: field.whole("The protest"), ruling: z.enum(RULINGS), reason }),
    again: protestsPage,
    async handle(visit, { protest, ruling, reason }) {
      await ruleOnProtest(visit, protest, ruling, reason);
      return { redirect: managePath(visit.contest, "protests"), notice: "repaired" };
    },
  }),
];
