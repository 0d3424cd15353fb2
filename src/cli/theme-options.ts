import { type Command, Option } from "commander";
import { SYMMETRIES } from "../puzzle/symmetry.js";
import type { PuzzleTheme } from "../round/generated.js";

/** As a theme, but `pattern` is the name of a file. */
export type ThemeFlags = Omit<PuzzleTheme, "settings">;

function tokens(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(/\s+/).filter(Boolean)];
}

export function withTheme(command: Command): Command {
  return command
    .addOption(
      new Option("--symmetry <kind>", "how the clues lie (default: as in published puzzles)").choices(SYMMETRIES),
    )
    .option("--pattern <file>", "a grid with o on exactly the cells that hold a clue, and . on the others")
    .option("--clues <tokens>", 'the only clues to use, such as "3 1,5 2,2"', tokens)
    .option("--technique <id>", "a technique that must be needed; the techniques command lists them")
    .option("--allow-search", "let a puzzle need search, or many what-ifs");
}
