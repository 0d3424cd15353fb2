import * as z from "zod";
import { readWindow } from "../../round/window.js";
import { findCountry } from "../accounts/countries.js";
import { ADMISSIONS, type Contest } from "../db/schema.js";
import { Refusal } from "../errors.js";
import { checkbox, line, optional, whole } from "../http/fields.js";
import { startPreflight } from "../rounds/editing.js";
import type { Services } from "../services.js";
import { seasonNumbered } from "./contests.js";
import { type Deed, logRepair } from "./repairs.js";
import { isClosed, type Phase } from "./time.js";

const time = (label: string) => line(label, 30).describe("In the zone, such as 2027-05-14 12:00");

export const settingsInput = z.strictObject({
  zone: line("The time zone", 60).describe("Such as Europe/Zurich or UTC"),
  booklet: time("The booklet's time"),
  opens: time("The opening time"),
  closes: time("The closing time"),
  admission: z.enum(ADMISSIONS).default("open"),
  onScreen: checkbox,
  qualifying: line("The countries", 5000, 0).default("").describe("Codes or English names, with commas between"),
  season: optional(whole("The season")),
});

type Input = z.output<typeof settingsInput>;
type Times = Pick<Contest, "time_zone" | "booklet_at" | "opens_at" | "closes_at">;

function timesOf({ zone, booklet, opens, closes }: Input): Times {
  const read = (first: string, label: string): { opens: number; closes: number } => {
    const labels: Record<string, string> = { zone: "The zone", opens: label, closes: "The closing time" };
    return readWindow({ zone, opens: first, closes }, (field, reason) => {
      throw new Refusal(400, `${labels[field]} ${reason.replace('"opens"', label.toLowerCase())}.`);
    }) as { opens: number; closes: number };
  };
  const window = read(opens, "The opening time");
  const out = read(booklet, "The booklet's time").opens;
  if (out > window.opens) throw new Refusal(400, "The puzzle booklet must be out by the time the contest opens.");
  return { time_zone: zone, booklet_at: out, opens_at: window.opens, closes_at: window.closes };
}

function refuseUnfairTimes(contest: Contest, phase: Phase, now: number, times: Times): void {
  const opensAnew = times.opens_at !== contest.opens_at;
  const closesAnew = times.closes_at !== contest.closes_at;
  if (phase === "draft") return;
  if (phase !== "announced" && opensAnew) throw new Refusal(409, "The contest has opened, so its opening time stays.");
  if (isClosed(phase) && closesAnew)
    throw new Refusal(409, "The solutions are out, so the contest cannot be reopened.");
  if (closesAnew && times.closes_at <= now) throw new Refusal(400, "The closing time must be in the future.");
}

function countryCodes(list: string): string {
  const names = list.split(/[,;]/).filter((name) => name.trim() !== "");
  const codes = names.map((name) => {
    const code = findCountry(name);
    if (code === undefined)
      throw new Refusal(400, `“${name.trim()}” is not a country's English name or two-letter code.`);
    return code;
  });
  return [...new Set(codes)].join(" ");
}

export async function changeSettings(
  visit: Deed & { readonly services: Services; readonly contest: Contest; readonly phase: Phase },
  input: Input,
): Promise<void> {
  const { services, contest, phase, now } = visit;
  const times = timesOf(input);
  refuseUnfairTimes(contest, phase, now, times);
  const settings = {
    ...times,
    admission: input.admission,
    on_screen: Number(input.onScreen),
    qualifying: countryCodes(input.qualifying),
    season_id: input.season === undefined ? null : (await seasonNumbered(services.db, input.season)).id,
  };
  const moved = (["time_zone", "opens_at", "closes_at"] as const).some((column) => times[column] !== contest[column]);
  const changed = await services.db.transaction().execute(async (db) => {
    const window = { opens: times.opens_at, closes: times.closes_at, closed: contest.closes_at };
    if (moved && phase !== "draft") await logRepair(db, visit, { kind: "window", ...window });
    return db
      .updateTable("contests")
      .set(settings)
      .where("id", "=", contest.id)
      .returningAll()
      .executeTakeFirstOrThrow();
  });
  // The booklets print the window. The new times hold at once, without waiting for them.
  if (moved) await startPreflight(services, changed);
}
