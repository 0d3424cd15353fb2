import { sql } from "kysely";
import type { Db, Row } from "../db/schema.js";
import { Refusal } from "../errors.js";
import { matchesPassword } from "./secrets.js";

export const USER_COLUMNS = ["users.id", "users.name", "users.country", "users.organiser"] as const;
export type User = Pick<Row<"users">, "id" | "name" | "country" | "organiser">;
export type Profile = Pick<User, "name" | "country">;

const ONE_MORE_EDIT = sql<number>`edits + 1`;
const DELETED_NAME = "Deleted account";

/** Names that differ only in letter case, width, spacing or invisible characters are one name. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

function nameTaken(): Refusal {
  return new Refusal(409, "Somebody has that name already. Add an initial or a nickname.");
}

export function findUser(db: Db, name: string): Promise<Row<"users"> | undefined> {
  return db.selectFrom("users").selectAll().where("name_key", "=", nameKey(name)).executeTakeFirst();
}

export async function userNamed(db: Db, name: string): Promise<User> {
  const user = await findUser(db, name);
  if (user === undefined) throw new Refusal(400, `No account has the name “${name}”.`);
  return user;
}

export async function createUser(
  db: Db,
  { name, country, organiser }: Omit<User, "id">,
  passwordHash: string,
): Promise<number> {
  const { id } = await db
    .insertInto("users")
    .values({ name, name_key: nameKey(name), country, organiser, password_hash: passwordHash, edits: 0 })
    .onConflict((conflict) => conflict.column("name_key").doNothing())
    .returning("id")
    .executeTakeFirstOrThrow(nameTaken);
  return id;
}

/** The user with this name and password. Names are public, so there is no point in hiding which of the two is wrong. */
export async function authenticate(db: Db, name: string, password: string): Promise<User> {
  const user = await findUser(db, name);
  if (user === undefined) throw new Refusal(400, "No account has that name.");
  if (!(await matchesPassword(password, user.password_hash))) throw new Refusal(400, "That password is not right.");
  return user;
}

export function changeProfile(db: Db, id: number, { name, country }: Profile, now: number): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    if (((await findUser(transaction, name))?.id ?? id) !== id) throw nameTaken();
    await transaction
      .updateTable("users")
      .set({ name, name_key: nameKey(name), country, edits: ONE_MORE_EDIT })
      .where("id", "=", id)
      .execute();
    const unclosed = transaction.selectFrom("contests").select("id").where("closes_at", ">", now);
    await transaction
      .updateTable("attempts")
      .set({ country })
      .where("user_id", "=", id)
      .where("contest_id", "in", unclosed)
      .execute();
  });
}

/** Also signs the user out everywhere. */
export async function changePassword(db: Db, id: number, passwordHash: string): Promise<void> {
  await db.updateTable("users").set({ password_hash: passwordHash }).where("id", "=", id).execute();
  await db.deleteFrom("sessions").where("user_id", "=", id).execute();
  await db.deleteFrom("links").where("user_id", "=", id).execute();
}

export function organisers(db: Db): Promise<User[]> {
  return db.selectFrom("users").select(USER_COLUMNS).where("organiser", "=", 1).orderBy("name").execute();
}

/** Erases everything that names the user. Their keys stay, nameless, so that nobody else's rank moves. */
export function deleteUser(db: Db, user: User): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    if (user.organiser && (await organisers(transaction)).length === 1) {
      throw new Refusal(409, "You are the only organiser. Make somebody else an organiser first.");
    }
    await changePassword(transaction, user.id, "");
    await transaction
      .updateTable("users")
      .set({ name: DELETED_NAME, name_key: null, country: "", organiser: 0, edits: ONE_MORE_EDIT })
      .where("id", "=", user.id)
      .execute();
    await transaction.updateTable("attempts").set({ country: "" }).where("user_id", "=", user.id).execute();
    await transaction.deleteFrom("members").where("user_id", "=", user.id).execute();
    await transaction.deleteFrom("protests").where("user_id", "=", user.id).execute();
  });
}
