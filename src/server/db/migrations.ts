import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Migration, Migrator, sql } from "kysely";
import { messageOf, SetupError } from "../errors.js";
import type { Db } from "./schema.js";

export type Engine = "sqlite" | "postgres";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const refersTo = (table: string) => (column: ColumnDefinitionBuilder) => column.notNull().references(`${table}.id`);

/** Makes the database itself refuse to change or delete a table's rows, but for those that go with a deleted draft. */
async function appendOnly(db: Db, engine: Engine, table: string): Promise<void> {
  const message = `${table} are never changed or deleted`;
  const stays = "old.contest_id is null or exists (select 1 from contests where id = old.contest_id)";
  const statements =
    engine === "sqlite"
      ? ["update", "delete"].map(
          (verb) =>
            `create trigger ${table}_no_${verb} before ${verb} on ${table} when ${stays} begin select raise(abort, '${message}'); end`,
        )
      : [
          `create function ${table}_stay() returns trigger language plpgsql as $$ begin if ${stays} then raise '${message}'; end if; return old; end $$`,
          `create trigger ${table}_stay before update or delete on ${table} for each row execute function ${table}_stay()`,
        ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

async function createTables(db: Db, engine: Engine): Promise<void> {
  const numbered = (name: string): CreateTableBuilder<string, string> =>
    db.schema
      .createTable(name)
      .addColumn("id", engine === "sqlite" ? "integer" : "serial", (column) => column.primaryKey());
  const ofContest = (table: CreateTableBuilder<string, string>): CreateTableBuilder<string, string> =>
    table.addColumn("contest_id", "integer", (column) => refersTo("contests")(column).onDelete("cascade"));
  const tables = [
    numbered("users")
      .addColumn("name", "text", required)
      .addColumn("name_key", "text", (column) => column.unique())
      .addColumn("country", "text", required)
      .addColumn("password_hash", "text", required)
      .addColumn("organiser", "integer", required)
      .addColumn("edits", "integer", required),
    db.schema
      .createTable("sessions")
      .addColumn("token_hash", "text", (column) => column.primaryKey())
      .addColumn("user_id", "integer", refersTo("users"))
      .addColumn("expires_at", "bigint", required),
    db.schema
      .createTable("links")
      .addColumn("token_hash", "text", (column) => column.primaryKey())
      .addColumn("user_id", "integer", (column) => column.references("users.id"))
      .addColumn("expires_at", "bigint", required),
    numbered("seasons").addColumn("title", "text", required).addColumn("best", "integer", required),
    numbered("contests")
      .addColumn("slug", "text", (column) => column.notNull().unique())
      .addColumn("title", "text", required)
      .addColumn("revision", "text", required)
      .addColumn("password", "text", required)
      .addColumn("invitation", "text", required)
      .addColumn("admission", "text", required)
      .addColumn("on_screen", "integer", required)
      .addColumn("qualifying", "text", required)
      .addColumn("season_id", "integer", (column) => column.references("seasons.id").onDelete("set null"))
      .addColumn("time_zone", "text", required)
      .addColumn("booklet_at", "bigint", required)
      .addColumn("opens_at", "bigint", required)
      .addColumn("closes_at", "bigint", required)
      .addColumn("published_at", "bigint")
      .addColumn("final_at", "bigint")
      .addColumn("busy_until", "bigint")
      .addColumn("failure", "text"),
    ofContest(db.schema.createTable("rounds"))
      .addColumn("spec", "text", required)
      .addColumn("findings", "text")
      .addColumn("paper", "text")
      .addPrimaryKeyConstraint("rounds_key", ["contest_id"]),
    ofContest(db.schema.createTable("files"))
      .addColumn("kind", "text", required)
      .addColumn("name", "text", required)
      .addColumn("bytes", engine === "sqlite" ? "blob" : "bytea", required)
      .addPrimaryKeyConstraint("files_key", ["contest_id", "kind", "name"]),
    ofContest(db.schema.createTable("members"))
      .addColumn("user_id", "integer", refersTo("users"))
      .addColumn("status", "text", required)
      .addPrimaryKeyConstraint("members_key", ["contest_id", "user_id"]),
    ofContest(numbered("attempts"))
      .addColumn("user_id", "integer", refersTo("users"))
      .addColumn("kind", "text", required)
      .addColumn("number", "integer", required)
      .addColumn("started_at", "bigint", required)
      .addColumn("country", "text", required)
      .addUniqueConstraint("one_clock", ["contest_id", "user_id", "kind", "number"]),
    ofContest(numbered("submissions"))
      .addColumn("attempt_id", "integer", (column) => refersTo("attempts")(column).onDelete("cascade"))
      .addColumn("at", "bigint", required)
      .addColumn("kind", "text", required)
      .addColumn("keys", "text", required),
    numbered("repairs")
      .addColumn("contest_id", "integer", (column) => column.references("contests.id"))
      .addColumn("organiser_id", "integer", refersTo("users"))
      .addColumn("at", "bigint", required)
      .addColumn("action", "text", required)
      .addColumn("reason", "text", required),
    ofContest(numbered("protests"))
      .addColumn("user_id", "integer", refersTo("users"))
      .addColumn("puzzle", "text", required)
      .addColumn("key", "text", required)
      .addColumn("at", "bigint", required)
      .addColumn("text", "text", required)
      .addColumn("ruling", "text")
      .addColumn("reply", "text")
      .addUniqueConstraint("one_protest", ["contest_id", "user_id", "puzzle"]),
    ofContest(numbered("announcements")).addColumn("at", "bigint", required).addColumn("text", "text", required),
  ];
  for (const table of tables) await table.execute();
  const indexes = [
    ["sessions", "user_id"],
    ["attempts", "user_id"],
    ["submissions", "attempt_id"],
    ["submissions", "contest_id"],
    ["repairs", "contest_id"],
    ["announcements", "contest_id"],
  ];
  for (const [table, column] of indexes) {
    await db.schema.createIndex(`${table}_by_${column}`).on(table).column(column).execute();
  }
  await appendOnly(db, engine, "submissions");
  await appendOnly(db, engine, "repairs");
}

async function addSafeguards(db: Db): Promise<void> {
  await db.schema
    .createTable("sent_forms")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("at", "bigint", required)
    .addColumn("outcome", "text")
    .execute();
  await db.schema.createIndex("sent_forms_by_at").on("sent_forms").column("at").execute();
  await db.schema.alterTable("rounds").addColumn("upload_warnings", "text").execute();
  await db.schema.createTable("probes").addColumn("filler", "text", required).execute();
  await db.schema.alterTable("submissions").addColumn("fingerprint", "text").execute();
  await db.schema.createIndex("one_press").unique().on("submissions").columns(["attempt_id", "fingerprint"]).execute();
}

/** A released migration is never edited. A change is a new entry at the end. */
function migrations(engine: Engine): Record<string, Migration> {
  return { "001-tables": { up: (db) => createTables(db, engine) }, "002-safeguards": { up: addSafeguards } };
}

/** Brings the database up to date. Instances that start together take turns. */
export async function migrate(db: Db, engine: Engine, schema?: string): Promise<void> {
  const provider = { getMigrations: async () => migrations(engine) };
  // With no schema named, another site's table of migrations would be taken for ours.
  const { error } = await new Migrator({ db, provider, migrationTableSchema: schema }).migrateToLatest();
  if (error === undefined) return;
  if (!messageOf(error).includes("previously executed migration")) throw error;
  throw new SetupError("it was made by a later version of gridwright. Upgrade gridwright to use it.");
}
