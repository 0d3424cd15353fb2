import type { Command } from "commander";
import { runBatch } from "../batch.js";
import { readInputs } from "../inputs.js";
import { type BatchOptions, withBatch, withExample } from "../options.js";

export const loadsOwnGenres = true;

export function register(program: Command): void {
  const command = withBatch(program.command("check"))
    .description("judge each puzzle's stated solution, and name every rule that it breaks")
    .action((inputs: string[], options: BatchOptions) => runBatch("check", readInputs(inputs, options.genre), options));
  withExample(command, "check examples/tapa.txt");
}
