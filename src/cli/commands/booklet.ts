import type { Command } from "commander";
import { withExample } from "../options.js";
import { withPrinting, withRound } from "../round/options.js";

export function register(program: Command): void {
  const command = withPrinting(withRound(program.command("booklet")))
    .description("print a round: instructions, puzzles and solutions as PDF, and the keys as CSV")
    .action(async (round, options) => (await import("../round/print.js")).runBooklet(round, options));
  withExample(command, "booklet my-round/round.yaml --out booklets --make-password");
}
