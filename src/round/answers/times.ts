import { quoted } from "../../puzzle/puzzle-error.js";
import { wordsOf } from "./puzzle-names.js";

const UNITS: readonly (readonly [RegExp, number])[] = [
  [/ (?:ms|milliseconds?) /, 0.001],
  [/ (?:s|secs?|seconds?|sek|sekunden) /, 1],
  [/ (?:m|mins?|minutes?|minuten) /, 60],
  [/ (?:h|hrs?|hours?|std|stunden) /, 3600],
];
const CLOCK = /^(?:(\d{1,9}):(?=[0-5]?\d:))?(\d{1,9}):([0-5]\d(?:[.,]\d+)?)$/;
const WITH_UNITS =
  /^(?=\d)(?:(\d{1,9}) ?h[a-z]* ?)?(?:(\d{1,9}) ?(?:m|min[a-z]*|') ?)?(?:(\d{1,9}) ?(?:s[a-z]*|"|''))?$/i;
/** A time that is this many rounds long is no late key, but one that a spreadsheet took for hours. */
const ABSURDLY_LATE = 4;

export function looksLikeTime(cell: string): boolean {
  return CLOCK.test(cell) || WITH_UNITS.test(cell);
}

export function looksLikeDate(cell: string): boolean {
  return /\d[-/.]\d\d?[-/.]\d|\d ?[ap]m\b|\b(?:19|20)\d\d\b.{0,20}\d:\d/i.test(cell);
}

/** 14:30 may be one, and so may 14:30:05. But 0:45:10 lies within a round of an hour, and is taken to count from 0. */
export function mayBeTimeOfDay(cell: string, minutes: number): boolean {
  const [, hour, minute, seconds] = /^([01]?\d|2[0-3]):([0-5]\d)(:[0-5]\d(?:[.,]\d+)?)?$/.exec(cell) ?? [];
  return hour !== undefined && (seconds === undefined || Number(hour) * 60 + Number(minute) > minutes);
}

function decimal(text = "0"): number {
  return Number(text.replace(",", "."));
}

/** The seconds in the one unit that a heading names. */
export function unitOf(heading: string): number | undefined {
  const words = wordsOf(heading.replace(/['’]s\b/g, ""));
  const units = UNITS.filter(([pattern]) => pattern.test(words));
  return units.length === 1 && !/ (?:mm|ss) /.test(words) ? units[0][1] : undefined;
}

/** Reads the cells under a heading as seconds. For a cell that it cannot read, it gives the reason. */
export function timeReader(heading: string, minutes: number): (cell: string) => number | string {
  const unit = unitOf(heading);
  const hasNoSeconds = unit === 3600 || / (?:hh?|hours?) (?:mm|min|minutes?) (?!s)/.test(wordsOf(heading));
  return (cell) => {
    const clock = CLOCK.exec(cell);
    const [, hours, ...rest] = clock ?? WITH_UNITS.exec(cell) ?? [];
    if (rest.length > 0) {
      const seconds = decimal(hours) * 3600 + decimal(rest[0]) * 60 + decimal(rest[1]);
      if (clock !== null && hours === undefined) return hasNoSeconds ? seconds * 60 : seconds;
      const isStretched = cell.endsWith(":00") && seconds > ABSURDLY_LATE * minutes * 60 && seconds <= minutes * 3600;
      if (!isStretched) return seconds;
      return `a spreadsheet may have made the time ${cell} of ${cell.slice(0, -3)}. Format its column as text`;
    }
    const isNumber = /^\d{1,9}(?:[.,]\d+)?(?:e[+-]?0?\d)?$/i.test(cell);
    if (unit !== undefined && unit <= 1 && /^[1-9][.,]\d{3}$/.test(cell)) {
      return `the time ${cell} may have a decimal mark or a mark of thousands. Write it without`;
    }
    if (isNumber && unit !== undefined) return Math.round(decimal(cell) * unit * 1000) / 1000;
    const advice = isNumber ? '. For plain numbers, head the column "minutes" or "seconds"' : "";
    return `the time must be like 45:54 or 1:19:03, counted from the player's start, not ${quoted(cell)}${advice}`;
  };
}
