import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { SetupError } from "../errors.js";
import { type Reached, reachPostgres } from "./postgres.js";
import type { Endpoint } from "./postgres-url.js";

/** Other users of the machine can read a command line, so all of this goes by the environment. */
function environment(endpoint: Endpoint, authoritiesFile: string): NodeJS.ProcessEnv {
  const { host, port, user, password, database, tls, settings } = endpoint;
  const own = {
    PGHOST: host,
    PGPORT: port?.toString(),
    PGUSER: user,
    PGPASSWORD: password,
    PGDATABASE: database,
    PGOPTIONS: settings.options,
    PGSSLMODE: tls?.mode ?? "disable",
    PGSSLROOTCERT: authoritiesFile,
    PGSSLCERT: tls?.certificate,
    PGSSLKEY: tls?.key,
  };
  return { ...process.env, ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)) };
}

/** A dump that names the schema "public" would try to create it, so there the other sites are left out instead. */
function schemaOptions({ schema, otherSchemas }: Reached): string[] {
  const pattern = (name: string): string => `"${name.replaceAll('"', '""')}"`;
  if (schema !== "public") return [`--schema=${pattern(schema)}`];
  return otherSchemas.map((other) => `--exclude-schema=${pattern(other)}`);
}

/** Writes one site's tables as an archive for pg_restore, over the very connection settings that the server would use. */
export async function dumpPostgres(url: string, target: string): Promise<void> {
  const reached = await reachPostgres(url);
  await reached.db.destroy();
  const folder = await mkdtemp(join(tmpdir(), "gridwright-"));
  try {
    const authoritiesFile = join(folder, "root.crt");
    const { authorities } = reached.endpoint.tls ?? {};
    if (authorities !== undefined) await writeFile(authoritiesFile, authorities);
    const options = ["--format=custom", "--no-owner", "--no-password", `--file=${target}`, ...schemaOptions(reached)];
    await promisify(execFile)("pg_dump", options, { env: environment(reached.endpoint, authoritiesFile) });
  } catch (error) {
    const { code, stderr } = error as { code?: unknown; stderr?: string };
    if (stderr === undefined) throw error;
    throw new SetupError(code === "ENOENT" ? "pg_dump, which comes with PostgreSQL, is not on PATH" : stderr.trim());
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
