import { closeSync, openSync, statSync } from "node:fs";
import type Sqlite from "better-sqlite3";
import { Kysely, type Driver as KyselyDriver, SqliteAdapter, SqliteDialect } from "kysely";
import { messageOf, SetupError } from "../errors.js";
import type { Database } from "./database.js";
import { nonBlocking } from "./sqlite-driver.js";

const OWNER_ONLY = 0o600;
const MOST_STATEMENTS = 300;

/** SQLite can roll back a change of schema, so a migration that is cut short leaves nothing behind. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new TransactionalAdapter();
  }

  override createDriver(): KyselyDriver {
    return nonBlocking(super.createDriver());
  }
}

async function loadDriver(): Promise<typeof Sqlite> {
  try {
    const { default: Driver } = await import("better-sqlite3");
    // The native part loads only with the first database.
    new Driver(":memory:").close();
    return Driver;
  } catch (error) {
    const cause = messageOf(error).split(/\n|\. /)[0];
    throw new SetupError(
      `SQLite needs the package better-sqlite3, which did not load (${cause}). Run "npm install better-sqlite3@12", or use --database postgres://…`,
    );
  }
}

/** Kysely prepares a statement for each query, which takes longer than running it. */
function reusingStatements(database: Sqlite.Database): Sqlite.Database {
  const prepare = database.prepare.bind(database);
  const statements = new Map<string, Sqlite.Statement>();
  return Object.assign(database, {
    prepare(text: string): Sqlite.Statement {
      if (statements.size >= MOST_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? prepare(text);
      statements.set(text, statement);
      return statement;
    },
  });
}

/** Creates a file that only its owner may read, since the database holds every key. */
export function createPrivately(path: string): void {
  closeSync(openSync(path, "a", OWNER_ONLY));
}

export async function openSqlite(path: string): Promise<Database> {
  const Driver = await loadDriver();
  createPrivately(path);
  const database = new Driver(path);
  database.pragma("journal_mode = wal");
  // A commit returns only once the disk has it. macOS needs the second setting for that.
  database.pragma("synchronous = full");
  database.pragma("fullfsync = on");
  database.pragma("foreign_keys = on");
  database.pragma("secure_delete = fast");
  const [{ file }] = database.pragma("database_list") as { file: string }[];
  database.pragma("schema_version");
  database.pragma("busy_timeout = 0");
  const identity = (): string => [file, `${file}-wal`].map((each) => statSync(each).ino).join();
  const opened = identity();
  return {
    engine: "sqlite",
    db: new Kysely({ dialect: new Dialect({ database: reusingStatements(database) }) }),
    warnings: [],
    now: Date.now,
    // SQLite goes on writing to a deleted file without complaint.
    assertPresent(): void {
      if (identity() !== opened) throw new Error(`The database file ${file} was replaced while in use.`);
    },
  };
}

export async function copySqlite(path: string, target: string): Promise<void> {
  const Driver = await loadDriver();
  const database = new Driver(path, { readonly: true, fileMustExist: true });
  try {
    database.prepare("vacuum into ?").run(target);
  } finally {
    database.close();
  }
}
