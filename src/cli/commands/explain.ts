import { type Command, Option } from "commander";
import { runBatch } from "../batch.js";
import { readInputs } from "../inputs.js";
import { withBatch, withExample } from "../options.js";
import { type ReasoningOptions, withSearchLimit } from "../reasoning.js";

export const loadsOwnGenres = true;

export function register(program: Command): void {
  const command = withSearchLimit(withBatch(program.command("explain")))
    .description("show how to solve a puzzle, step by step, with the reason for each step")
    .addOption(new Option("--html <file>", "write the steps as one page of pictures instead").conflicts("json"))
    .action(async (inputs: string[], options: ReasoningOptions & { readonly html?: string }) =>
      options.html === undefined
        ? runBatch("explain", readInputs(inputs, options.genre), options)
        : (await import("../explain-page.js")).writeExplanations(options.html, inputs, options),
    );
  withExample(command, "explain examples/tapa.txt", "explain examples/tapa.txt --html tapa.html");
}
