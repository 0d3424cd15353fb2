import { Duration } from "luxon";
import { compiled } from "../db/compiled.js";
import type { Db } from "../db/schema.js";
import { digest, newToken } from "./secrets.js";
import { USER_COLUMNS, type User } from "./users.js";

const LIFETIME_MS = Duration.fromObject({ days: 30 }).toMillis();

export async function openSession(db: Db, userId: number, now: number): Promise<string> {
  const token = newToken();
  await db.deleteFrom("sessions").where("user_id", "=", userId).where("expires_at", "<=", now).execute();
  await db
    .insertInto("sessions")
    .values({ token_hash: digest(token), user_id: userId, expires_at: now + LIFETIME_MS })
    .execute();
  return token;
}

const sessionUsers = compiled((db, hash: string, now: number) =>
  db
    .selectFrom("sessions")
    .innerJoin("users", "users.id", "sessions.user_id")
    .select(USER_COLUMNS)
    .where("token_hash", "=", hash)
    .where("expires_at", ">", now),
);

export async function userOfSession(db: Db, token: string, now: number): Promise<User | undefined> {
  return (await sessionUsers(db, digest(token), now))[0];
}

/** Keeps a session from running out in the middle of a contest. */
export async function prolongSession(db: Db, token: string, now: number): Promise<void> {
  await db
    .updateTable("sessions")
    .set({ expires_at: now + LIFETIME_MS })
    .where("token_hash", "=", digest(token))
    .where("expires_at", "<", now + LIFETIME_MS / 2)
    .execute();
}

export async function closeSession(db: Db, token: string): Promise<void> {
  await db.deleteFrom("sessions").where("token_hash", "=", digest(token)).execute();
}
