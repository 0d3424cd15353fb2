// The page's side of the workers. The solver cannot be interrupted, so a job is cancelled by ending its worker.
import { loadedParts, type Part } from "../../genres/load.js";
import type { JOBS } from "./jobs.js";

type Jobs = typeof JOBS;

export interface Order {
  readonly job: keyof Jobs;
  readonly input: unknown[];
  /** The page has loaded whatever genres the input names, so the worker loads the same. */
  readonly parts: readonly Part[];
}

export interface Reply {
  readonly result?: unknown;
  readonly error?: string;
}

/** A cancelled job gets this long to end by itself, since a warm worker is several times as fast as a new one. */
const GRACE_MS = 250;
const MOST_IDLE = 2;
const idle: Worker[] = [];

function hire(): Worker {
  const worker = new Worker("worker.js", { type: "module" });
  worker.onerror = () => idle.includes(worker) && idle.splice(idle.indexOf(worker), 1);
  return worker;
}

/** Starts a worker ahead of the next job. */
export function warmUp(): void {
  if (idle.length === 0) idle.push(hire());
}

/** Runs a job on a worker of its own. Rejects with the job's error, or with the signal's reason once it is aborted. */
export function run<Job extends keyof Jobs>(
  signal: AbortSignal,
  job: Job,
  ...input: Parameters<Jobs[Job]>
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = idle.pop() ?? hire();
    const listening = new AbortController();
    const untilDone = { signal: listening.signal };
    const release = (isSound: boolean): void => {
      if (listening.signal.aborted) return;
      listening.abort();
      if (isSound && idle.length < MOST_IDLE) idle.push(worker);
      else worker.terminate();
    };
    const answered = ({ data }: MessageEvent<Reply>): void => {
      release(true);
      if (data.error === undefined) resolve(data.result as Awaited<ReturnType<Jobs[Job]>>);
      else reject(new Error(data.error));
    };
    const failed = (): void => {
      release(false);
      reject(new Error("The solver could not be started. Reload the page."));
    };
    const cancelled = (): void => {
      setTimeout(release, GRACE_MS, false);
      reject(signal.reason);
    };
    worker.addEventListener("message", answered, untilDone);
    worker.addEventListener("error", failed, untilDone);
    signal.addEventListener("abort", cancelled, untilDone);
    worker.postMessage({ job, input, parts: loadedParts() } satisfies Order);
  });
}
