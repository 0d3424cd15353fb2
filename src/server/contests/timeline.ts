import { MINUTE, SECOND } from "./time.js";

/** Time that an organiser gave to one player. */
export interface Grant {
  readonly at: number;
  readonly minutes: number;
  /** How many presses the player had made by then. The first release did not record it. */
  readonly presses?: number;
}

/** A player's own time. If it has run out when more is given, it has stood still in between. */
export class Timeline {
  /** When it ends, if the contest does not close first. */
  readonly endsAt: number;
  private readonly pauses: { readonly from: number; readonly to: number }[] = [];

  constructor(
    private readonly startedAt: number,
    ownMs: number,
    grants: readonly Grant[],
    private readonly extraMs: number,
  ) {
    let end = startedAt + ownMs;
    for (const { at, minutes } of grants) {
      if (at > end) this.pauses.push({ from: end, to: at });
      end = Math.max(end, at) + Math.round(minutes * MINUTE);
    }
    this.endsAt = end;
  }

  get locksAt(): number {
    return this.endsAt + this.extraMs;
  }

  /** Whether keys were taken then. A press can lie outside once the time that it was made in is taken back. */
  takesKeysAt(time: number): boolean {
    return time < this.locksAt && !this.pauses.some(({ from, to }) => time >= from + this.extraMs && time < to);
  }

  /** What the player's clock showed then, in seconds since their start. */
  secondsAt(time: number): number {
    const paused = this.pauses.reduce((sum, { from, to }) => sum + Math.max(0, Math.min(time, to) - from), 0);
    return (time - this.startedAt - paused) / SECOND;
  }
}
