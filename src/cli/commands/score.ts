import { type Command, Option } from "commander";
import { withExample } from "../options.js";
import { withRound } from "../round/options.js";

export function register(program: Command): void {
  const command = withRound(program.command("score"))
    .description("mark typed keys by a round's scoring rules, and rank the players")
    .argument("<answers>", 'lines such as "3: 121, 4", or a CSV table; - for standard input')
    .option("--json", "print one JSON object for each player")
    .addOption(new Option("--csv", "print the ranking as a table for a spreadsheet").conflicts("json"))
    .action(async (round, answers, options) => (await import("../round/score.js")).runScore(round, answers, options));
  withExample(command, "score practice/round.yaml my-keys.txt");
}
