import type { Command } from "commander";
import { withExample } from "../options.js";
import { print } from "../output.js";
import { asUsageError, withDatabase } from "../server-options.js";

export function register(program: Command): void {
  const command = withDatabase(program.command("backup"))
    .description("copy the contest server's database, even while the server runs")
    .argument("<file>", "the new file: an SQLite database, or for PostgreSQL an archive for pg_restore")
    .action(async (file: string, { database }: { database: string }) => {
      const { backUp } = await import("../../server/db/database.js");
      await backUp(database, file).catch(asUsageError);
      await print(`Wrote ${file}. It holds every key and password hash, so keep it private.\n`);
    });
  withExample(command, "backup before-the-final.sqlite");
}
