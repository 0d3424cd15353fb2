import { PRESETS } from "../round/presets.js";
import { contestNamed, listContests } from "./contests/contests.js";
import { DAY, MINUTE, phaseOf } from "./contests/time.js";
import type { Contest } from "./db/schema.js";
import { SetupError } from "./errors.js";
import { generateContest } from "./rounds/editing.js";
import { paperOf, revise } from "./rounds/store.js";
import type { Services } from "./services.js";

const TITLE = "Demo contest";
const PUZZLES = 5;

/** A short practice contest that is open now: the one from an earlier start, or else a new one. */
export async function addDemo(services: Services): Promise<Contest> {
  const { db, now } = services;
  const open = (await listContests(db)).find(
    (contest) => contest.title === TITLE && phaseOf(contest, now()) === "open",
  );
  if (open !== undefined) return open;
  const { scoring, puzzles } = PRESETS["gp-2019-bulgaria"];
  const oneOfEach = puzzles.filter((slot, index) => slot.genre !== puzzles[index - 1]?.genre);
  const easiest = oneOfEach.sort((a, b) => a.points - b.points).slice(0, PUZZLES);
  const shape = {
    title: TITLE,
    notes: "gridwright made these puzzles for trying the site out.",
    minutes: 30,
    scoring,
    puzzles: easiest,
  };
  const opens = Math.floor(now() / MINUTE) * MINUTE;
  const window = { booklet_at: opens, opens_at: opens, closes_at: opens + 7 * DAY };
  const { contest, done } = await generateContest(services, shape, { ...window, on_screen: 1 });
  await done;
  const made = await contestNamed(db, contest.slug);
  if ((await paperOf(services, made)) === undefined)
    throw new SetupError(`the demo could not be made: ${made.failure ?? "it failed preflight"}`);
  return revise(db, made, { published_at: now() });
}
