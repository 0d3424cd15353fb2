import type { Command } from "commander";
import { wholeNumber, withExample, withJobs } from "../options.js";
import { withPrinting } from "../round/options.js";
import { withTheme } from "../theme-options.js";

export function register(program: Command): void {
  const command = withJobs(withPrinting(program.command("practice")))
    .description("make a new round in the shape of another, with its booklets")
    .argument(
      "<shape...>",
      "a preset (beginners, classics, gp-2019-bulgaria, swiss-2021, tapa-variants), a round, or genres with optional points",
    )
    .option("--seed <seed>", "the same seed gives the same round (default: a random one)")
    .option("--title <text>", "the round's title (default: the shape's)")
    .option("--minutes <n>", "each player's time (default: the shape's)", wholeNumber(1, 100_000))
    .action(async (shape, options) => (await import("../round/practice.js")).runPractice(shape, options));
  withExample(
    withTheme(command),
    "practice swiss-2021 --seed 1 --out practice",
    "practice tapa:15 cave:40 yajilin --out evening",
  );
}
