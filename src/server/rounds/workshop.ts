import { Piscina } from "piscina";
import { withoutFlags } from "../../format/flag-advice.js";
import { MINUTE, SECOND } from "../contests/time.js";
import { Refusal } from "../errors.js";
import type * as work from "./work.js";

type Work = typeof work;

export const TIME_LIMITS: Readonly<Record<keyof Work, number>> = {
  unpackBundle: 30 * SECOND,
  readPasted: 30 * SECOND,
  prepareRound: 10 * MINUTE,
  generateRound: 20 * MINUTE,
};

const THREADS = 3;
const THREAD_MEMORY_MB = 2048;

/** Reads, solves and prints in worker threads, so that no puzzle can hold up a request. */
export class Workshop {
  private readonly pool: Piscina;
  private readonly background = new Map<number, { stop: AbortController; done: Promise<void> }>();

  constructor(
    filename: string,
    private readonly limits = TIME_LIMITS,
  ) {
    this.pool = new Piscina({
      filename,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: MINUTE,
      recordTiming: false,
      resourceLimits: { maxOldGenerationSizeMb: THREAD_MEMORY_MB },
    });
  }

  /** Throws a `Refusal` if the input is at fault or the time runs out. */
  async run<Name extends keyof Work>(
    name: Name,
    input: Parameters<Work[Name]>[0],
    stopped?: AbortSignal,
  ): Promise<Awaited<ReturnType<Work[Name]>>> {
    stopped?.throwIfAborted();
    const stop = new AbortController();
    const tooLong = new Refusal(400, `This took more than ${this.limits[name] / SECOND} seconds, so it was stopped.`);
    const timer = setTimeout(() => stop.abort(tooLong), this.limits[name]);
    stopped?.addEventListener("abort", () => stop.abort());
    try {
      const { result, fault } = await this.pool.run({ name, input }, { signal: stop.signal });
      if (fault !== undefined) throw new Refusal(400, withoutFlags(fault));
      return result;
    } catch (error) {
      throw stop.signal.reason ?? error;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Runs a job that outlasts its request, in place of any earlier one for the same contest. It must not reject. */
  inBackground(contestId: number, job: (stopped: AbortSignal) => Promise<void>): Promise<void> {
    this.stopBackground(contestId);
    const stop = new AbortController();
    const done = job(stop.signal).finally(() => {
      if (this.background.get(contestId)?.stop === stop) this.background.delete(contestId);
    });
    this.background.set(contestId, { stop, done });
    return done;
  }

  stopBackground(contestId: number): void {
    this.background.get(contestId)?.stop.abort();
  }

  async close(): Promise<void> {
    const jobs = [...this.background.values()];
    for (const { stop } of jobs) stop.abort();
    await Promise.all(jobs.map(({ done }) => done));
    await this.pool.destroy();
  }
}
