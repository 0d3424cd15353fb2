import { DateTime } from "luxon";
import type { Contest } from "../db/schema.js";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

export const PHASES = ["draft", "announced", "open", "preliminary", "final"] as const;
export type Phase = (typeof PHASES)[number];

export function phaseOf(contest: Contest, now: number): Phase {
  if (contest.published_at === null) return "draft";
  if (now < contest.opens_at) return "announced";
  if (now < contest.closes_at) return "open";
  return contest.final_at === null ? "preliminary" : "final";
}

export function isClosed(phase: Phase): boolean {
  return phase === "preliminary" || phase === "final";
}

export function bookletIsOut(contest: Contest, now: number): boolean {
  return contest.published_at !== null && now >= contest.booklet_at;
}

export function isoTime(time: number): string {
  return new Date(time).toISOString();
}

/** As a date-and-time field of a form holds it. */
export function wallTime(time: number, zone: string): string {
  return DateTime.fromMillis(time, { zone }).toFormat("yyyy-MM-dd'T'HH:mm", { locale: "en" });
}

/** A contest that was closed by hand may have lasted less than the minute that forms and booklets can show. */
export function wallWindow({ opens_at, closes_at, time_zone }: Contest): { opens: string; closes: string } {
  return { opens: wallTime(opens_at, time_zone), closes: wallTime(Math.max(closes_at, opens_at + MINUTE), time_zone) };
}
