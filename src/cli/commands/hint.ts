import type { Command } from "commander";
import { runBatch } from "../batch.js";
import { readInputs } from "../inputs.js";
import { withBatch, withExample } from "../options.js";
import { type ReasoningOptions, withSearchLimit } from "../reasoning.js";

export const loadsOwnGenres = true;

export function register(program: Command): void {
  const command = withSearchLimit(withBatch(program.command("hint")))
    .description("give the next step from each puzzle's progress field, or the marks in it that are wrong")
    .action((inputs: string[], options: ReasoningOptions) =>
      runBatch("hint", readInputs(inputs, options.genre), options),
    );
  withExample(command, "hint examples/tapa.txt");
}
