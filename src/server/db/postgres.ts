import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { CompiledQuery, Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { SetupError } from "../errors.js";
import type { Database } from "./database.js";
import type { Tables } from "./schema.js";

const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 20_000;

const COMMIT_DURABLY = CompiledQuery.raw(
  "select set_config('synchronous_commit', 'on', false) where current_setting('synchronous_commit') = 'off'",
);

export async function openPostgres(url: string): Promise<Database> {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    keepAlive: true,
    types,
  });
  // A broken connection fails the query that is using it. Unheard, the event would also end the process.
  pool.on("error", () => {});
  pool.on("connect", (client) => client.on("error", () => {}));
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool,
      onCreateConnection: async (connection) => void (await connection.executeQuery(COMMIT_DURABLY)),
    }),
  });
  // Every instance keeps the database's time, so that they agree even if their machines do not.
  const time = await sql<{ ms: number }>`select (extract(epoch from clock_timestamp()) * 1000)::bigint as ms`.execute(
    db,
  );
  const ahead = time.rows[0].ms - Date.now();
  return { engine: "postgres", db, now: () => Date.now() + ahead, assertPresent: () => {} };
}

export async function dumpPostgres(address: string, target: string): Promise<void> {
  // Other users of the machine can read a command line, so the password goes by the environment.
  const url = new URL(address);
  const env = { ...process.env, ...(url.password !== "" && { PGPASSWORD: decodeURIComponent(url.password) }) };
  url.password = "";
  try {
    const options = ["--format=custom", "--no-owner", "--no-password", `--file=${target}`, `--dbname=${url}`];
    await promisify(execFile)("pg_dump", options, { env });
  } catch (error) {
    const { code, stderr } = error as { code?: unknown; stderr: string };
    throw new SetupError(code === "ENOENT" ? "pg_dump, which comes with PostgreSQL, is not on PATH" : stderr.trim());
  }
}
