import type { Command } from "commander";
import { withExample } from "../options.js";
import { withForce } from "../round/options.js";

export function register(program: Command): void {
  const command = withForce(program.command("init"))
    .description("start a round file, with a first puzzle and a schema for editors")
    .argument("[folder]", "where to put it", ".")
    .action(async (folder, options) => (await import("../round/init.js")).runInit(folder, options));
  withExample(command, "init my-round");
}
