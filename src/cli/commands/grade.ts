import type { Command } from "commander";
import { runBatch } from "../batch.js";
import { readInputs } from "../inputs.js";
import { withBatch, withExample } from "../options.js";
import { type ReasoningOptions, withSearchLimit } from "../reasoning.js";

export const loadsOwnGenres = true;

export function register(program: Command): void {
  const command = withSearchLimit(withBatch(program.command("grade")))
    .description("give each puzzle a score, a level and suggested points, by the reasoning that it needs")
    .action((inputs: string[], options: ReasoningOptions) =>
      runBatch("grade", readInputs(inputs, options.genre), options),
    );
  withExample(command, "grade examples/tapa.txt");
}
