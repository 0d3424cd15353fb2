import { MINUTE, SECOND } from "./time.js";

/** Time that an organiser gave to one player. Databases of version 1 hold neither of the last two fields. */
export interface Grant {
  readonly at: number;
  readonly minutes: number;
  /** How many presses the player had made by then, and when the last. */
  readonly presses?: number;
  readonly pressedAt?: number;
}

interface Pause {
  readonly from: number;
  /** Keys were still taken until then, as extra time. */
  readonly lockedAt: number;
  readonly to: number;
}

/**
 * A player's own time. If it has run out when more is given, it has stood still since then or, if the player went on into
 * extra time, since their last press.
 */
export class Timeline {
  /** When it ends, if the contest does not close first. For a player who is still in extra time, that is in the past. */
  readonly endsAt: number;
  /** How long it is, pauses left out. */
  readonly seconds: number;
  private readonly pauses: Pause[] = [];

  constructor(
    private readonly startedAt: number,
    ownMs: number,
    grants: readonly Grant[],
    private readonly extraMs: number,
  ) {
    let end = startedAt + ownMs;
    let length = ownMs;
    for (const { at, minutes, pressedAt = 0 } of grants) {
      const lockedAt = end + extraMs;
      const from = Math.max(end, pressedAt < lockedAt ? pressedAt : 0, this.pauses.at(-1)?.to ?? 0);
      if (at > from) this.pauses.push({ from, lockedAt, to: at });
      const ms = Math.round(minutes * MINUTE);
      end += Math.max(0, at - from) + ms;
      length += ms;
    }
    this.endsAt = end;
    this.seconds = length / SECOND;
  }

  get locksAt(): number {
    return this.endsAt + this.extraMs;
  }

  /** Whether keys were taken then. A press can lie outside once the time that it was made in is taken back. */
  takesKeysAt(time: number): boolean {
    return time < this.locksAt && !this.pauses.some(({ lockedAt, to }) => time >= lockedAt && time < to);
  }

  /** What the player's clock showed then, in seconds since their start. */
  secondsAt(time: number): number {
    const paused = this.pauses.reduce((sum, { from, to }) => sum + Math.max(0, Math.min(time, to) - from), 0);
    return (time - this.startedAt - paused) / SECOND;
  }
}
