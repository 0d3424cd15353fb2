import type { Command } from "commander";
import { withExample } from "../options.js";
import { withRound } from "../round/options.js";

export function register(program: Command): void {
  const command = withRound(program.command("preflight"))
    .description("prove a round's puzzles and examples, and list every fault")
    .option("--json", "print one JSON object for each puzzle")
    .action(async (round, options) => (await import("../round/preflight.js")).runPreflight(round, options));
  withExample(command, "preflight my-round/round.yaml");
}
