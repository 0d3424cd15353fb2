import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import { Progress, print, printable, raiseStatus } from "./output.js";
import type { Report } from "./report.js";
import runLot, { type Lot } from "./worker.js";

/** Items cross to a thread in lots that take about this long, so that the crossing costs little and results flow. */
const LOT_MS = 20;
const LARGEST_LOT = 64;
/** Lots that may wait behind a slow one, for each thread. It bounds memory, since output keeps the input's order. */
const LOTS_AHEAD = 128;

/** Runs lots on this thread until there is a second item, and from then on in a pool if `jobs` allows one. */
class Threads {
  private pool: Promise<Piscina> | undefined;
  private items = 0;

  constructor(private readonly jobs: number) {}

  expect(items: number): void {
    this.items += items;
    if (this.jobs === 1 || this.items < 2) return;
    this.pool ??= import("piscina").then(
      ({ Piscina }) =>
        new Piscina({
          filename: new URL("./worker.js", import.meta.url).href,
          minThreads: Math.min(this.jobs, this.items),
          maxThreads: this.jobs,
          idleTimeout: Infinity,
          recordTiming: false,
        }),
    );
  }

  async run(lot: Lot): Promise<Report[]> {
    return this.pool === undefined ? runLot(lot) : (await this.pool).run(lot);
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }
}

async function show(reports: readonly Report[], progress: Progress): Promise<void> {
  if (process.stdout.isTTY || reports.some((report) => report.message !== undefined)) progress.hide();
  for (const { message, status } of reports) {
    if (message !== undefined) process.stderr.write(`${printable(message)}\n`);
    raiseStatus(status);
  }
  await print(reports.map((report) => report.output).join(""));
  progress.advance(reports.length);
}

/** Runs the named module of `tasks/` on every item, on all cores, and prints the reports in the items' order as they become ready. */
export async function runBatch<Item, Options extends { readonly jobs?: number }>(
  task: string,
  arrivals: AsyncIterable<readonly Item[]> | Iterable<readonly Item[]>,
  options: Options,
  total?: number,
): Promise<void> {
  const jobs = options.jobs ?? availableParallelism();
  const threads = new Threads(jobs);
  const progress = new Progress(total);
  const running = new Set<Promise<unknown>>();
  const unprinted: Promise<void>[] = [];
  let lotSize = 1;
  try {
    for await (const items of arrivals) {
      threads.expect(items.length);
      for (let at = 0; at < items.length; ) {
        const lot = items.slice(at, at + lotSize);
        at += lot.length;
        const start = performance.now();
        const reports = threads.run({ task, items: lot, options });
        const finished = reports.then(() => {
          running.delete(finished);
          const quick = performance.now() - start < 2 * LOT_MS;
          lotSize = quick ? Math.min(LARGEST_LOT, lotSize + 1) : Math.ceil(lotSize / 2);
        });
        running.add(finished);
        unprinted.push(Promise.all([reports, unprinted.at(-1)]).then(([ready]) => show(ready, progress)));
        if (jobs === 1) await unprinted.shift();
        while (running.size >= 2 * jobs) await Promise.race(running);
        if (unprinted.length > LOTS_AHEAD * jobs) await unprinted.shift();
      }
    }
  } finally {
    await unprinted.at(-1);
    progress.hide();
    await threads.close();
  }
}
