import { type Command, InvalidArgumentError } from "commander";

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };
}

export function seconds(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number of seconds above 0.");
}

const MOST_JOBS = 256;

export interface InputOptions {
  readonly genre?: string;
}

export interface BatchOptions extends InputOptions {
  readonly json?: boolean;
  readonly jobs?: number;
}

export function withExample(command: Command, ...examples: string[]): Command {
  return command.addHelpText("after", `\nExample:\n${examples.map((example) => `  gridwright ${example}`).join("\n")}`);
}

export function withInputs(command: Command): Command {
  return command
    .argument("<input...>", "files, folders, links, or - for standard input")
    .option("--genre <genre>", "the genre, where the input does not name it");
}

export function withJobs(command: Command): Command {
  return command.option("--jobs <n>", "threads to use (default: one for each core)", wholeNumber(1, MOST_JOBS));
}

export function withBatch(command: Command): Command {
  return withJobs(withInputs(command)).option("--json", "print one JSON object a line");
}
