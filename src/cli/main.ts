import { Command, CommanderError } from "commander";
import { loadAllGenres } from "../genres/load.js";
import { PuzzleError } from "../puzzle/puzzle-error.js";
import { BAD_INPUT, endWithoutOutput, printable, raiseStatus, UsageError } from "./output.js";
import { pluginMistake, withPlugins } from "./plugins.js";

declare const GRIDWRIGHT_VERSION: string;
/** The names of the files in `commands/`, which the build fills in. */
declare const GRIDWRIGHT_COMMANDS: readonly string[];

/** A module of `commands/`. It imports heavy libraries only inside its action, so that `--help` stays quick. */
interface CommandModule {
  register(program: Command): void;
  /** It loads the genres that it needs, as `readInputs` does. Help may list them all. */
  readonly loadsOwnGenres?: boolean;
}

const program = new Command("gridwright")
  .description("Solve, prove, explain, generate, print and play championship grid puzzles.")
  .version(GRIDWRIGHT_VERSION)
  .showHelpAfterError("Add --help to see how it is used.")
  .exitOverride();

process.stdout.on("error", endWithoutOutput);
// The results can still be written, but a lost warning must not pass for success.
process.stderr.on("error", () => raiseStatus(BAD_INPUT));

try {
  // Only the command that was asked for is loaded, which keeps start-up short.
  const asked = GRIDWRIGHT_COMMANDS.filter((name) => name === process.argv[2]);
  const wantsHelp = process.argv.some((word) => /^(--help$|-[a-z]*h)/.test(word));
  for (const name of asked.length > 0 ? asked : GRIDWRIGHT_COMMANDS) {
    const command: CommandModule = await import(new URL(`./command-${name}.js`, import.meta.url).href);
    command.register(program);
    if (!command.loadsOwnGenres || wantsHelp) await loadAllGenres();
  }
  program.commands.forEach(withPlugins);
  await program.parseAsync();
} catch (error) {
  const message = error instanceof PuzzleError || error instanceof UsageError ? error.message : pluginMistake(error);
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  else if (message !== undefined) {
    process.stderr.write(`gridwright: ${printable(message)}\n`);
    process.exitCode = BAD_INPUT;
  } else throw error;
}
