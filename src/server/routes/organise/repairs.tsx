import * as z from "zod";
import { bareKey } from "../../../puzzle/key.js";
import { protestsOf, RULINGS, ruleOnProtest } from "../../contests/protests.js";
import { type Action, logRepair, namesIn } from "../../contests/repairs.js";
import { standingsOf } from "../../contests/standings.js";
import { Refusal } from "../../errors.js";
import { type Marked, type MemberVisit, manager, managerWhile, marked, repairer } from "../../http/access.js";
import * as field from "../../http/fields.js";
import { get, type Outcome, post, type Route, type Visit } from "../../http/route.js";
import { KeysPage, ProtestsPage, RepairsPage } from "../../pages/organise/repairs.js";
import { MANAGE, managePath } from "../../paths.js";
import { replacePuzzle } from "../../rounds/editing.js";
import { additionOf, puzzleInput } from "../../rounds/inputs.js";
import { puzzleNumbered } from "../../rounds/paper.js";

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
  return { page: <ProtestsPage visit={visit} protests={await protestsOf(visit.services.db, visit.contest)} /> };
}

async function repair(visit: Inspection, action: Action, reason = ""): Promise<Outcome> {
  await logRepair(visit.services.db, visit, action, reason);
  return { redirect: managePath(visit.contest, action.kind === "accept" ? "keys" : "repairs"), notice: "repaired" };
}

const { reason, puzzleNumber: puzzle } = field;
const idOf = ({ marking }: Inspection, number: number): string => puzzleNumbered(marking.paper, number).id;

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
    handle: (visit, { puzzle, key, reason }) =>
      repair(visit, { kind: "accept", puzzle: idOf(visit, puzzle), key }, reason),
  }),

  post(`${MANAGE}/void`, repairer, {
    input: z.strictObject({ puzzle, reason }),
    again: repairsPage,
    handle: (visit, { puzzle, reason }) => repair(visit, { kind: "void", puzzle: idOf(visit, puzzle) }, reason),
  }),

  post(`${MANAGE}/replace`, async (visit) => marked(await beforeClose(visit)), {
    input: puzzleInput({ puzzle, keep: field.checkbox, reason }),
    upload: true,
    again: repairsPage,
    async handle(visit, input) {
      const { puzzle: number, keep, reason } = input;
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
    handle(visit, input) {
      const { amendments } = visit.marking;
      const found = amendments.repairs.find(({ id }) => id === input.repair);
      if (found === undefined || !amendments.canUndo(found)) throw new Refusal(409, "That cannot be undone.");
      return repair(visit, { kind: "undo", repair: found.id });
    },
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
