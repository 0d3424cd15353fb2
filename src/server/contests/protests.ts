import type { User } from "../accounts/users.js";
import type { Attempt, Contest, Db, Row } from "../db/schema.js";
import { notFound, Refusal } from "../errors.js";
import { puzzleNumbered } from "../rounds/paper.js";
import type { Services } from "../services.js";
import { progressOf } from "./attempts.js";
import type { Marking } from "./marking.js";
import { logRepair } from "./repairs.js";

interface Acting {
  readonly services: Services;
  readonly now: number;
  readonly user: User;
  readonly contest: Contest;
}

export type Protest = Row<"protests"> & { readonly name: string };

/** Oldest first: everybody's, or one user's. */
export function protestsOf(db: Db, contest: Contest, userId?: number): Promise<Protest[]> {
  const all = db
    .selectFrom("protests")
    .innerJoin("users", "users.id", "protests.user_id")
    .selectAll("protests")
    .select("name")
    .where("contest_id", "=", contest.id)
    .orderBy("protests.id");
  return (userId === undefined ? all : all.where("user_id", "=", userId)).execute();
}

export async function fileProtest(
  { services: { db }, now, user, contest, marking, attempt }: Acting & { marking: Marking; attempt: Attempt },
  number: number,
  text: string,
): Promise<void> {
  const puzzle = puzzleNumbered(marking.paper, number);
  const { presses } = await progressOf(db, marking, attempt, now);
  const { status, key = "" } = marking.score(attempt, presses).puzzles[number - 1];
  if (status !== "wrong") throw new Refusal(409, "Only a key that was marked wrong can be protested.");
  await db
    .insertInto("protests")
    .values({ contest_id: contest.id, user_id: user.id, puzzle: puzzle.id, key, at: now, text })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirstOrThrow(() => new Refusal(409, "You have protested this key already."));
}

export const RULINGS = ["everyone", "player", "reject"] as const;

/** Upholding a protest accepts its key, for everyone who sent it or for that player alone. */
export function ruleOnProtest(
  visit: Acting,
  id: number,
  ruling: (typeof RULINGS)[number],
  reply: string,
): Promise<void> {
  return visit.services.db.transaction().execute(async (db) => {
    if (!(await protestsOf(db, visit.contest)).some((protest) => protest.id === id)) throw notFound();
    const upheld = ruling !== "reject";
    const {
      puzzle,
      key,
      user_id: user,
    } = await db
      .updateTable("protests")
      .set({ ruling: upheld ? "upheld" : "rejected", reply })
      .where("id", "=", id)
      .where("ruling", "is", null)
      .returningAll()
      .executeTakeFirstOrThrow(() => new Refusal(409, "This protest has been ruled on already."));
    await logRepair(db, visit, { kind: "ruling", user, puzzle, upheld }, reply);
    if (upheld)
      await logRepair(db, visit, { kind: "accept", puzzle, key, ...(ruling === "player" && { user }) }, reply);
  });
}
