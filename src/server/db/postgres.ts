import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { messageOf, SetupError } from "../errors.js";
import type { Database } from "./database.js";
import { GuardedPool } from "./postgres-pool.js";
import { clientConfig, type Endpoint, readPostgresUrl } from "./postgres-url.js";
import type { Db, Tables } from "./schema.js";

/** A site's place in a PostgreSQL database, and the way there that works. */
export interface Reached {
  readonly db: Db;
  readonly endpoint: Endpoint;
  readonly schema: string;
  /** The schemas that hold the tables of other sites. */
  readonly otherSchemas: readonly string[];
  /** How far the database's clock is ahead of this machine's, in milliseconds. */
  readonly ahead: number;
  readonly warnings: readonly string[];
}

interface Survey {
  readonly ms: number;
  readonly current: string | null;
  /** The first schema on the search path with a site that this user may use. */
  readonly used: string | null;
  readonly sites: string[];
}

const SURVEY = sql<Survey>`
  with sites as (
    select nspname::text as name, pg_table_is_visible(pg_class.oid) and has_table_privilege(pg_class.oid, 'select') as used
    from pg_class join pg_namespace on pg_namespace.oid = relnamespace
    where relname = 'kysely_migration'
  )
  select (extract(epoch from clock_timestamp()) * 1000)::bigint as ms, current_schema() as current,
    (select name from sites where used) as used, array(select name from sites) as sites`;

async function reachBy(endpoint: Endpoint): Promise<Reached> {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new GuardedPool({ ...clientConfig(endpoint), types });
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  try {
    const [{ ms, current, used, sites }] = (await SURVEY.execute(db)).rows;
    const schema = used ?? current;
    if (schema === null) throw new SetupError("no schema on its search_path exists. Create the schema first");
    const shared = `This site's tables are those in the schema "${schema}". For a new site in "${current}", take "${schema}" off the search_path.`;
    const otherSchemas = sites.filter((name) => name !== schema);
    return { db, endpoint, schema, otherSchemas, ahead: ms - Date.now(), warnings: schema === current ? [] : [shared] };
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

/** Connects in the first way that works, of those that the URL allows. The caller closes `db`. */
export async function reachPostgres(url: string): Promise<Reached> {
  const { endpoints, warnings } = readPostgresUrl(url);
  const errors: unknown[] = [];
  for (const endpoint of endpoints) {
    try {
      const reached = await reachBy(endpoint);
      return { ...reached, warnings: [...warnings, ...reached.warnings] };
    } catch (error) {
      if (error instanceof SetupError) throw error;
      errors.push(error);
    }
  }
  // That the other way of the two was turned down says nothing of why the right one failed.
  throw errors.find((error) => !/does not support SSL|no pg_hba\.conf entry/.test(messageOf(error))) ?? errors[0];
}

export async function openPostgres(url: string): Promise<Database> {
  const { db, schema, ahead, warnings } = await reachPostgres(url);
  // Every instance keeps the database's time, so that they agree even if their machines do not.
  return { engine: "postgres", db, schema, warnings, now: () => Date.now() + ahead, assertPresent: () => {} };
}
