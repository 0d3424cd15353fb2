import type { Command } from "commander";
import { wholeNumber, withExample } from "../options.js";
import type { StudioOptions } from "../studio.js";

/** Browsers keep games and drafts by port, so it is the same each time. */
const DEFAULT_PORT = 4343;

export function register(program: Command): void {
  const command = program
    .command("studio")
    .description("play, learn and set puzzles in the browser")
    .option("--port <n>", "the port on this machine; 0 takes any free one", wholeNumber(0, 65535), DEFAULT_PORT)
    .option("--no-open", "do not start a browser")
    .option("--export <folder>", "write the studio as static files for any web host, and serve nothing")
    .action(async (options: StudioOptions) => (await import("../studio.js")).runStudio(options));
  withExample(command, "studio", "studio --export site", "studio --plugin examples/tapa-line.js");
}
