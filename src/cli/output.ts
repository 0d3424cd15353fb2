import { once } from "node:events";
import { fstatSync, writeFileSync } from "node:fs";

export const SUCCESS = 0;
/** Some puzzle is not unique, not valid, or timed out. */
export const FAILURE = 1;
export const BAD_INPUT = 2;
/** What a shell reports of a program that a closed pipe has ended. */
const PIPE_CLOSED = 141;

/** A fault of the user's that needs a message and no stack trace. */
export class UsageError extends Error {}

/** Keeps a puzzle's text from driving the terminal. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, "\uFFFD");
}

/** Ends the command, whose other results can reach nobody. A reader such as `head` may leave early, which needs no message. */
export function endWithoutOutput({ code, message }: NodeJS.ErrnoException): never {
  if (code === "EPIPE" || code === "ECONNRESET") process.exit(PIPE_CLOSED);
  const cause = code === "ENOSPC" || code === "EDQUOT" ? "the disk is full" : message;
  process.stderr.write(`gridwright: standard output could not be written, so it is incomplete: ${cause}\n`);
  process.exit(BAD_INPUT);
}

let isFile: boolean | undefined;

/** Writes to standard output, and waits if the reader is behind. */
export async function print(text: string): Promise<void> {
  try {
    isFile ??= fstatSync(process.stdout.fd).isFile();
    // Node's stream does not notice when a file takes only part of a text.
    if (isFile) writeFileSync(process.stdout.fd, text);
    else if (!process.stdout.write(text)) await once(process.stdout, "drain");
  } catch (error) {
    endWithoutOutput(error as NodeJS.ErrnoException);
  }
}

/** The highest status wins. */
export function raiseStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? SUCCESS), status);
}

const PROGRESS_EVERY_MS = 100;

let isProgressVisible = false;

/** Takes the progress line away, as must be done before anything else is written to the terminal. */
export function hideProgress(): void {
  if (isProgressVisible) process.stderr.write("\r\x1b[K");
  isProgressVisible = false;
}

/** Writes to standard output from the middle of work that cannot wait. */
export function printAtOnce(text: string): void {
  if (process.stdout.isTTY) hideProgress();
  void print(text);
  if (process.stdout.errored) endWithoutOutput(process.stdout.errored);
}

/** A line on standard error that counts finished puzzles. It shows only on a terminal, and only after a moment. */
export class Progress {
  private readonly start = performance.now();
  private shownAt = this.start;
  private done = 0;

  constructor(private readonly total?: number) {}

  advance(count: number): void {
    this.done += count;
    const now = performance.now();
    if (!process.stderr.isTTY || now - this.shownAt < PROGRESS_EVERY_MS) return;
    const rate = ((this.done * 1000) / (now - this.start)).toFixed(1);
    process.stderr.write(`\r\x1b[K${this.done}${this.total ? ` of ${this.total}` : ""} done, ${rate} a second`);
    this.shownAt = now;
    isProgressVisible = true;
  }
}

/** Between two reports of one puzzle's work: on a terminal, and in a log. */
const WORK_EVERY_MS = { terminal: 1000, log: 10_000 };

/** Tells on standard error how much of its allowance a slow puzzle has used. */
export function workReporter(id: string): (share: number) => void {
  const { isTTY } = process.stderr;
  let shownAt = performance.now();
  return (share) => {
    if (performance.now() - shownAt < WORK_EVERY_MS[isTTY ? "terminal" : "log"]) return;
    shownAt = performance.now();
    const text = printable(`${id}: still looking, with ${Math.floor(100 * share)}% of the allowed work done`);
    process.stderr.write(isTTY ? `\r\x1b[K${text}` : `${text}\n`);
    isProgressVisible ||= isTTY;
  };
}
