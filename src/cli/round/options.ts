import { type Command, Option } from "commander";
import { seconds } from "../options.js";

export interface RoundOptions {
  readonly timeout?: number;
}

export interface PrintOptions {
  readonly out: string;
  readonly password?: string;
  readonly makePassword?: boolean;
  readonly paper?: "a4" | "letter";
  readonly force?: boolean;
}

export function withRound(command: Command): Command {
  return command
    .argument("<round>", "a round file, a folder with a round.yaml, or a bundle")
    .option("--timeout <seconds>", "how long the proof of one puzzle may take (default: 60)", seconds);
}

export function withForce(command: Command): Command {
  return command.option("--force", "overwrite files that are in the way");
}

export function withPrinting(command: Command): Command {
  return withForce(command)
    .requiredOption("--out <folder>", "where to write the files")
    .option("--password <password>", "encrypt puzzles.pdf with AES-256")
    .addOption(
      new Option("--make-password", "encrypt it with a strong new password, and print that").conflicts("password"),
    )
    .addOption(new Option("--paper <size>", "the paper, if not the round's own").choices(["a4", "letter"]));
}
