import { Fit, type Heading } from "./headings.js";
import { clearest, type Table } from "./table.js";
import { looksLikeDate, looksLikeTime, mayBeTimeOfDay, unitOf } from "./times.js";

export interface KeyColumn {
  readonly key: Heading;
  readonly time?: Heading;
}

function holdsTimes(table: Table, heading: Heading): boolean {
  const hasUnit = unitOf(heading.text) !== undefined;
  return table.values(heading).some((cell) => looksLikeTime(cell) || (hasUnit && /^\d[\d.,]*$/.test(cell)));
}

/** The columns that can only count from the player's start. */
function timeColumns(table: Table, keys: readonly Heading[], minutes: number): Heading[] {
  const hasStart = table.withRole("start").length > 0;
  const ends = table.withRole("end").filter((heading) => {
    const cells = table.values(heading).filter((cell) => /\d/.test(cell));
    return !hasStart && !cells.some(looksLikeDate) && !cells.every((cell) => mayBeTimeOfDay(cell, minutes));
  });
  const durations = table.withRole("duration").filter(({ puzzle }) => puzzle === undefined);
  const isOfWholeRound = durations.length === 1 && keys[0].puzzle !== undefined;
  return [...table.withRole("time"), ...ends, ...(isOfWholeRound ? durations : [])].filter(
    (heading) => heading.fit <= Fit.plain || holdsTimes(table, heading),
  );
}

/** Keys can be marked without times, so a tie between headings that are not exact uses neither. */
function clearOne(all: readonly Heading[]): Heading | undefined {
  const [best, tied] = clearest(all);
  return tied === undefined || best.fit <= Fit.exact ? best : undefined;
}

/** Each column of keys with the column of its times. */
export function withTimes(table: Table, keys: readonly Heading[], minutes: number): KeyColumn[] {
  const times = timeColumns(table, keys, minutes);
  const shared = times.filter(({ puzzle }) => puzzle === undefined);
  const followKeys = shared.length > 1 && shared.every(({ at }) => keys.some((key) => key.at === at - 1));
  const rivalsFor = (key: Heading): Heading[] =>
    times.filter(({ puzzle, at }) => (puzzle === undefined ? !followKeys || at === key.at + 1 : puzzle === key.puzzle));
  const columns = keys.map((key) => ({ key, time: clearOne(rivalsFor(key)) }));
  const used = table.take([...new Set(columns.flatMap(({ time }) => time ?? []))]);
  for (const time of used) if (time.fit === Fit.loose) table.tellOfUse(time, "the time since the player's start");
  for (const { key, time } of columns) if (time !== undefined) table.prefer(time, rivalsFor(key), "the time");
  const untimed = columns.find(({ key, time }) => time === undefined && table.values(key).length > 0);
  if (untimed !== undefined && used.length > 0) {
    table.report.warn("these puzzles have no time, so nobody earns a bonus", String(untimed.key.puzzle));
  }
  return columns;
}

/** The column with the time of each claim of the bonus. One of "yes" and "no" is not it. */
export function claimColumn(table: Table): Heading | undefined {
  const all = table.withRole("claim").filter((heading) => holdsTimes(table, heading));
  const claim = clearOne(all);
  if (claim === undefined) return undefined;
  const job = "the time of the claim";
  if (claim.fit === Fit.loose) table.tellOfUse(claim, job);
  return table.prefer(claim, all, job);
}
