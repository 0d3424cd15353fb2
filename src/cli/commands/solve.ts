import type { Command } from "commander";
import { runBatch } from "../batch.js";
import { readInputs } from "../inputs.js";
import { seconds, wholeNumber, withBatch, withExample } from "../options.js";
import type { SolveTaskOptions } from "../tasks/solve.js";

export const loadsOwnGenres = true;

export function register(program: Command): void {
  const command = withBatch(program.command("solve"))
    .description("solve puzzles, and prove whether each has no solution, one, or several")
    .option("--count <n>", "count the solutions, up to n", wholeNumber(1))
    .option("--timeout <seconds>", "give up on a puzzle after this long", seconds)
    .action((inputs: string[], options: SolveTaskOptions) =>
      runBatch("solve", readInputs(inputs, options.genre), options),
    );
  withExample(command, "solve examples/tapa.txt");
}
