import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import { messageOf, SetupError } from "../errors.js";
import { type Engine, migrate } from "./migrations.js";
import type { Db } from "./schema.js";
import { copySqlite, createPrivately, openSqlite } from "./sqlite.js";

export interface Database {
  readonly engine: Engine;
  readonly db: Db;
  /** On PostgreSQL, the schema that holds this site's tables. */
  readonly schema?: string;
  /** What whoever runs the server should know about its address. */
  readonly warnings: readonly string[];
  /** The only clock that counts. */
  now(): number;
  /** Throws if what is written would be lost although the driver reports no fault. */
  assertPresent(): void;
}

function isPostgres(address: string): boolean {
  return /^postgres(ql)?:\/\//i.test(address);
}

function fileOf(address: string): string {
  const path = address.replace(/^sqlite:(\/\/)?/i, "");
  if (/^[a-z][a-z0-9+]+:\/\//i.test(path) || path === "" || path === ":memory:") {
    throw new SetupError("it must be the path of an SQLite file, or start with postgres://");
  }
  return path;
}

/** An address that is fit to show: it has no password. */
export function describeAddress(address: string): string {
  return address.includes("://") ? address.replace(/\/\/.*@/, "//").replace(/\?.*/, "") : address;
}

/** Opens a PostgreSQL URL or an SQLite file, and migrates it. */
export async function openDatabase(address: string): Promise<Database> {
  let database: Database | undefined;
  try {
    database = isPostgres(address)
      ? await (await import("./postgres.js")).openPostgres(address)
      : await openSqlite(fileOf(address));
    await migrate(database.db, database.engine, database.schema);
    return database;
  } catch (error) {
    await database?.db.destroy();
    throw new SetupError(`cannot open the database ${describeAddress(address)}: ${messageOf(error)}`);
  }
}

/** Writes a consistent copy of a database that may be in use. The target appears whole or not at all. */
export async function backUp(address: string, target: string): Promise<void> {
  if (existsSync(target)) throw new SetupError(`${target} is there already. Choose another name.`);
  const partial = `${target}.${process.pid}.partial`;
  try {
    createPrivately(partial);
    if (isPostgres(address)) await (await import("./postgres-dump.js")).dumpPostgres(address, partial);
    else await copySqlite(fileOf(address), partial);
    const descriptor = openSync(partial, "r+");
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(partial, target);
  } catch (error) {
    rmSync(partial, { force: true });
    throw new SetupError(`cannot back up ${describeAddress(address)} to ${target}: ${messageOf(error)}`);
  }
}
