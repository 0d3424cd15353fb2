import type { Command } from "commander";
import { withExample } from "../options.js";
import { withForce, withRound } from "../round/options.js";

export function register(program: Command): void {
  const command = withForce(withRound(program.command("pack")))
    .description("pack a round into one file, for the studio and the contest server")
    .option("--out <file>", "the bundle to write", "round.zip")
    .action(async (round, options) => (await import("../round/pack.js")).runPack(round, options));
  withExample(command, "pack my-round/round.yaml --out my-round.zip");
}
