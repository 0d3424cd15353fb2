// A rough count of steps, so that the clock is read now and then, not always.
import { now } from "./host";

let work: i64 = 0;
let pauseAt: i64 = 0;
let stride: i64 = 0;
let deadline: f64 = 0;

export function clearWork(): void {
  work = 0;
  pauseAt = i64.MAX_VALUE;
}

export function countWork(steps: i32): void {
  work += steps;
}

export function steps(): f64 {
  return f64(work);
}

/** From now on the clock is compared with `time` after so many steps. */
export function limitTime(time: f64, stepsBetweenReads: i32): void {
  deadline = time;
  stride = stepsBetweenReads;
  pauseAt = time === Infinity ? i64.MAX_VALUE : work + stride;
}

export function isPauseDue(): bool {
  return work > pauseAt;
}

export function isLate(): bool {
  pauseAt = work + stride;
  return now() >= deadline;
}
