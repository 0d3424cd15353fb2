// Each form on a page has a random token. The database remembers what came of it, so that it is carried out only once.
import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { DAY, MINUTE, SECOND } from "../contests/time.js";
import { Refusal } from "../errors.js";
import type { Outcome, Redirect, Visit } from "./route.js";

export const ONCE_FIELD = "once";

const KEPT_MS = 30 * DAY;
const PATIENCE_MS = 30 * SECOND;
const POLL_MS = 50;
/** A double click must still sign its user in, but a form that is sent again much later must not. */
const SIGNS_IN_FOR_MS = MINUTE;

/** What came of a form's first sending. Only a redirect is kept, since a page may hold a secret. */
export interface Earlier {
  readonly earlier: Redirect | null;
}

/** Stands for one form of one browser, with what was typed. `purpose` gives a token of its own for another use. */
export function formId({ request, token }: Visit, purpose = "id"): string | undefined {
  const fields = (request.body ?? {}) as Record<string, unknown>;
  if (typeof fields[ONCE_FIELD] !== "string") return undefined;
  const hash = createHash("sha256").update(JSON.stringify([purpose, token, request.url]));
  for (const [name, value] of Object.entries(fields)) {
    hash.update(JSON.stringify(name)).update(value instanceof Uint8Array ? value : JSON.stringify(value));
  }
  return hash.digest("base64url");
}

/** Waits for the first sending if it is under way. Undefined if there was none, or it failed. */
export async function earlierSending({ services, now }: Visit, id: string): Promise<Earlier | undefined> {
  for (const start = performance.now(); ; await sleep(POLL_MS)) {
    const sent = await services.db.selectFrom("sent_forms").selectAll().where("id", "=", id).executeTakeFirst();
    if (sent === undefined) return undefined;
    const age = now - sent.at + performance.now() - start;
    if (sent.outcome !== null) {
      const first: Redirect | null = JSON.parse(sent.outcome);
      return { earlier: first && { ...first, signIn: age < SIGNS_IN_FOR_MS ? first.signIn : undefined } };
    }
    if (age > PATIENCE_MS) {
      throw new Refusal(
        409,
        "This form was sent before, and may be under way still. See whether it has been carried out before you send it again.",
      );
    }
  }
}

/** Acts, unless this very form has been carried out. One that was refused or failed may be sent again. */
export async function actOnce(visit: Visit, id: string, act: () => Promise<Outcome>): Promise<Outcome | Earlier> {
  const { db, log } = visit.services;
  const isFirst = await db
    .insertInto("sent_forms")
    .values({ id, at: visit.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!isFirst) return (await earlierSending(visit, id)) ?? actOnce(visit, id, act);
  const record = (query: { execute(): Promise<unknown> }): Promise<unknown> =>
    query.execute().catch((err) => log.error({ err }, "what came of a form could not be recorded"));
  try {
    const outcome = await act();
    const kept = JSON.stringify("redirect" in outcome ? outcome : null);
    await record(db.updateTable("sent_forms").set({ outcome: kept }).where("id", "=", id));
    await record(db.deleteFrom("sent_forms").where("at", "<", visit.now - KEPT_MS));
    return outcome;
  } catch (error) {
    await record(db.deleteFrom("sent_forms").where("id", "=", id));
    throw error;
  }
}
