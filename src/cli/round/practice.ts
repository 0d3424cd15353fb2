import { randomInt } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Piscina } from "piscina";
import { refuseUnsafePassword } from "../../booklet/password.js";
import { genreNamed } from "../../format/read.js";
import { GenerateError, placeOrder } from "../../generate/order.js";
import { didYouMean, quoted } from "../../puzzle/puzzle-error.js";
import type { PuzzleTheme } from "../../round/generated.js";
import { assemblePractice, type PracticeJob, pointsWarnings, practiceJobs } from "../../round/practice.js";
import { PRESETS } from "../../round/presets.js";
import { ROUND_FILE } from "../../round/round.js";
import { type RoundShape, shapeOfGenres, shapeOfRound } from "../../round/shape.js";
import { hideProgress, Progress, print, printable, UsageError } from "../output.js";
import type { Report } from "../report.js";
import { themeOfFlags } from "../theme-files.js";
import type { ThemeFlags } from "../theme-options.js";
import runLot from "../worker.js";
import { provedOrTold, tell } from "./inspect.js";
import { loadRound } from "./load.js";
import type { PrintOptions } from "./options.js";
import { printRound } from "./print.js";
import { contentOf, refuseToOverwrite } from "./save.js";

export interface PracticeCommandOptions extends PrintOptions, ThemeFlags {
  readonly seed?: string;
  readonly jobs?: number;
  readonly title?: string;
  readonly minutes?: number;
}

function namesRound(input: string): boolean {
  if (/\.(ya?ml|zip)$/i.test(input) || /[\\/]/.test(input)) return true;
  return existsSync(input) && (statSync(input).isFile() || existsSync(join(input, ROUND_FILE)));
}

function shapeOf(inputs: readonly string[]): RoundShape {
  const [first] = inputs;
  if (inputs.length === 1 && Object.hasOwn(PRESETS, first)) return PRESETS[first];
  if (inputs.length === 1 && namesRound(first)) {
    const { round } = loadRound(first);
    round.spec.puzzles.forEach(({ picture }, index) => {
      if (picture !== undefined) tell(`warning: puzzle ${index + 1} is a guest puzzle, so it is left out`);
    });
    return shapeOfRound(round);
  }
  const presets = Object.keys(PRESETS);
  const meant =
    didYouMean(first, presets) || (/^(swiss|gp)\b/.test(first) && ` The presets are ${presets.join(", ")}.`);
  if (meant && !presets.includes(first)) throw new UsageError(`there is no preset ${quoted(first)}.${meant}`);
  return shapeOfGenres(inputs.flatMap((input) => input.split(",")).filter((name) => name !== ""));
}

/** Gives a theme to each puzzle whose genre can take it, and names those that cannot. */
function themed(shape: RoundShape, theme: PuzzleTheme): RoundShape {
  if (Object.keys(theme).length === 0) return shape;
  const refusals = new Set<string>();
  const puzzles = shape.puzzles.map((slot) => {
    try {
      placeOrder(genreNamed(slot.genre), { ...slot.theme, ...theme });
      return { ...slot, theme: { ...slot.theme, ...theme } };
    } catch (error) {
      if (!(error instanceof GenerateError)) throw error;
      refusals.add(error.message);
      return slot;
    }
  });
  if (puzzles.every((slot, index) => slot === shape.puzzles[index])) throw new UsageError([...refusals][0]);
  for (const refusal of refusals) tell(`warning: ${refusal} Its puzzles are made as usual.`);
  return { ...shape, puzzles };
}

/** The text of each job's puzzle. The dearest puzzles start first, so that no thread is left with one at the end. */
async function makePuzzles(jobs: readonly PracticeJob[], threads: number): Promise<string[]> {
  const filename = new URL("./worker.js", import.meta.url).href;
  const pool = threads > 1 ? new Piscina({ filename, minThreads: threads, maxThreads: threads }) : undefined;
  const progress = new Progress(jobs.length);
  const texts = new Map<PracticeJob, string>();
  const make = async (job: PracticeJob): Promise<void> => {
    const lot = { task: "practice", items: [job], options: {} };
    const [{ output, message }]: Report[] = await (pool?.run(lot) ?? runLot(lot));
    if (message !== undefined) throw new UsageError(message);
    texts.set(job, output);
    progress.advance(1);
  };
  const waiting = [...jobs].sort((a, b) => a.slot.points - b.slot.points);
  const work = async (): Promise<void> => {
    for (let job = waiting.pop(); job !== undefined; job = waiting.pop()) await make(job);
  };
  try {
    await Promise.all(Array.from({ length: threads }, work));
  } finally {
    hideProgress();
    await pool?.destroy();
  }
  return jobs.map((job) => texts.get(job) ?? "");
}

function jobsOf(shape: RoundShape, seed: string): PracticeJob[] {
  try {
    return practiceJobs(shape, seed);
  } catch (error) {
    throw error instanceof GenerateError ? new UsageError(error.message) : error;
  }
}

/** Spares the wait where it is plain beforehand that another round is in the way. */
function refuseOtherRound(shape: RoundShape, { out, seed, force }: PracticeCommandOptions): void {
  const file = join(out, ROUND_FILE);
  const present = contentOf(file)?.toString();
  if (force || present === undefined) return;
  if (seed === undefined || present !== assemblePractice(shape, []).text) refuseToOverwrite([file]);
}

export async function runPractice(inputs: readonly string[], options: PracticeCommandOptions): Promise<void> {
  const { seed = String(randomInt(2 ** 47)), jobs: threads = availableParallelism(), paper, title, minutes } = options;
  const shape = {
    ...themed(shapeOf(inputs), await themeOfFlags(options)),
    ...(paper && { paper }),
    ...(title && { title }),
    ...(minutes && { minutes }),
  };
  if (options.password !== undefined) refuseUnsafePassword(options.password);
  const jobs = jobsOf(shape, seed);
  refuseOtherRound(shape, options);
  const made = assemblePractice(shape, await makePuzzles(jobs, Math.min(threads, jobs.length)));
  const round = await provedOrTold({ round: made }, {});
  if (round === undefined) return;
  for (const warning of pointsWarnings(round.entries)) tell(`warning: ${warning}`);
  await printRound(round, options, new Map([...round.files, [ROUND_FILE, new TextEncoder().encode(round.text)]]));
  await print(printable(`Its ${ROUND_FILE} and puzzle files are there too. The seed is ${seed}.\n`));
}
