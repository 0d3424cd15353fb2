import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { dataOf } from "../../format/puzzle-data.js";
import { genreNamed } from "../../format/read.js";
import { GenerateError, type GenerateOptions, placeOrder } from "../../generate/order.js";
import { genres } from "../../genres/known.js";
import { loadGenres } from "../../genres/load.js";
import { LEVELS } from "../../puzzle/recipe.js";
import { recipeOf } from "../../recipes/searched.js";
import { runBatch } from "../batch.js";
import { fileError } from "../inputs.js";
import { wholeNumber, withExample, withJobs } from "../options.js";
import { UsageError } from "../output.js";
import { draftFile, themeOfFlags } from "../theme-files.js";
import { withTheme } from "../theme-options.js";

interface Flags extends Partial<Omit<GenerateOptions, "settings" | "from" | "onProgress">> {
  /** Like `pattern`, it is the name of a file here. */
  readonly from?: string;
  readonly count: number;
  readonly set?: Record<string, string>;
  readonly shard?: readonly [number, number];
  readonly jobs?: number;
  readonly json?: boolean;
}

function size(text: string): [number, number] {
  const match = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(text);
  if (match === null) throw new InvalidArgumentError("It must be COLUMNSxROWS, such as 10x8.");
  return [Number(match[1]), Number(match[2] ?? match[1])];
}

function shard(text: string): [number, number] {
  const [index, count] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (count > 0 && index <= count) return [index, count];
  throw new InvalidArgumentError("It must be i/n, with i from 0 to n - 1 or from 1 to n.");
}

function setting(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("It must be NAME=VALUE, or NAME=@FILE.");
  try {
    return { ...earlier, [name]: value.startsWith("@") ? readFileSync(value.slice(1), "utf8").trim() : value };
  } catch (error) {
    throw fileError(value.slice(1), error);
  }
}

function* lotsOfNumbers(first: number, last: number, step: number): Generator<number[]> {
  for (let next = first; next <= last; ) {
    const lot: number[] = [];
    for (; next <= last && lot.length < 1024; next += step) lot.push(next);
    yield lot;
  }
}

async function generateAll(
  name: string,
  { count, set: settings, shard: part = [1, 1], ...flags }: Flags,
): Promise<void> {
  await loadGenres([name]);
  const genre = genreNamed(name);
  const [index, shards] = part;
  const first = index === 0 ? shards : index;
  const { pattern } = await themeOfFlags(flags);
  const from = flags.from === undefined ? undefined : await draftFile(flags.from, genre);
  const seed = flags.seed ?? randomBytes(5).toString("hex");
  const options = { ...flags, settings, pattern, from: from && dataOf(from), genre: genre.id, seed, first };
  try {
    placeOrder(genre, { ...options, from });
  } catch (error) {
    throw error instanceof GenerateError ? new UsageError(error.message) : error;
  }
  if (first > count) return;
  // The first puzzle is made alone: if it cannot be had, the run ends there and does not fail a thousand times.
  await runBatch("generate", [[first]], options);
  if (process.exitCode) return;
  await runBatch(
    "generate",
    lotsOfNumbers(first + shards, count, shards),
    options,
    Math.floor((count - first) / shards),
  );
}

function settingsHelp(): string {
  const lines = genres.flatMap((genre) =>
    Object.entries(recipeOf(genre).settings ?? {}).map(([name, help]) => `  ${genre.id} --set ${name}=…  ${help}`),
  );
  return `\nSettings:\n${lines.join("\n")}`;
}

export const loadsOwnGenres = true;

export function register(program: Command): void {
  const command = withJobs(program.command("generate"))
    .description("make new puzzles, each proved unique, with their solutions and keys")
    .argument("<genre>", "the genre")
    .option("--size <CxR>", "columns and rows (default: the genre's contest size)", size)
    .option("--count <n>", "how many puzzles", wholeNumber(1), 1)
    .option(
      "--seed <text>",
      "the same seed and options give the same puzzles (default: a random one, shown in each id)",
    )
    .addOption(new Option("--level <level>", "how hard (default: as it comes)").choices(LEVELS))
    .option("--from <file>", "a draft to finish; its clues and its progress are kept")
    .option("--set <name=value>", "a setting of the genre; @FILE reads the value from a file", setting)
    .option("--shard <i/n>", "make only every nth puzzle of the run, for the ith of n machines", shard)
    .option("--json", "print one JSON object a line, with the puzzle's grade")
    .addHelpText("after", settingsHelp)
    .action(generateAll);
  withExample(
    withTheme(command),
    "generate tapa --size 8x8 --level medium --count 3 --seed club",
    'generate tapa --clues "3 1,5 2,2" --symmetry half-turn',
  );
}
