/** Counts the seconds for which it runs. */
export class Stopwatch {
  private since: number | undefined;

  constructor(private banked = 0) {}

  get seconds(): number {
    return this.banked + (this.since === undefined ? 0 : (performance.now() - this.since) / 1000);
  }

  set(seconds: number): void {
    this.banked += seconds - this.seconds;
  }

  setRunning(runs: boolean): void {
    this.banked = this.seconds;
    this.since = runs ? performance.now() : undefined;
  }
}
