import { type Command, Option } from "commander";
import { SetupError } from "../server/errors.js";
import { UsageError } from "./output.js";

export function withDatabase(command: Command): Command {
  const option = new Option("--database <url>", "an SQLite file, or postgres://user:password@host/name");
  return command.addOption(option.env("GRIDWRIGHT_DATABASE").default("gridwright.sqlite"));
}

/** Lets a fault in the server's set-up end the command with a plain message. */
export function asUsageError(error: unknown): never {
  throw error instanceof SetupError ? new UsageError(error.message) : error;
}
