import { setImmediate as pause } from "node:timers/promises";
import { type Ranked, rank, rankSeason, type SeasonStanding } from "../../round/rank.js";
import type { Score } from "../../round/score.js";
import type { Profile } from "../accounts/users.js";
import type { Attempt, Contest, Db, Row } from "../db/schema.js";
import type { Services } from "../services.js";
import { markingOf } from "./contests.js";
import type { Marking, Press } from "./marking.js";

export interface Result extends Profile {
  readonly attempt: Attempt;
  readonly score: Score;
}

export interface Standings {
  /** From first to last. */
  readonly ranking: readonly Ranked<Result>[];
  readonly disqualified: readonly Result[];
}

/** Players are scored in lots, with pauses between in which submissions get through. */
const LOT = 250;

async function scoreLot(db: Db, marking: Marking, lot: readonly (Attempt & Profile)[]): Promise<Result[]> {
  const presses = new Map<number, Press[]>(lot.map(({ id }) => [id, []]));
  const rows = await db
    .selectFrom("submissions")
    .select(["attempt_id", "at", "kind", "keys"])
    .where("attempt_id", "in", [...presses.keys()])
    .orderBy("at")
    .orderBy("id")
    .execute();
  for (const row of rows) presses.get(row.attempt_id)?.push(marking.press(row));
  return lot.map(({ name, ...attempt }) => ({
    name,
    country: attempt.country,
    attempt,
    score: marking.score(attempt, presses.get(attempt.id) ?? []),
  }));
}

export function attemptsOf(db: Db, contest: Contest, kind: Attempt["kind"]) {
  return db
    .selectFrom("attempts")
    .innerJoin("users", "users.id", "attempts.user_id")
    .where("contest_id", "=", contest.id)
    .where("kind", "=", kind);
}

async function derive(db: Db, contest: Contest, marking: Marking): Promise<Standings> {
  const attempts = await attemptsOf(db, contest, "ranked")
    .selectAll("attempts")
    .select("name")
    .orderBy("name_key")
    .execute();
  const results: Result[] = [];
  for (let at = 0; at < attempts.length; at += LOT) {
    results.push(...(await scoreLot(db, marking, attempts.slice(at, at + LOT))));
    await pause();
  }
  const isOut = ({ attempt }: Result): boolean => marking.amendments.isDisqualified(attempt.user_id);
  const counted = results.filter((result) => !isOut(result));
  return { ranking: rank(counted, marking.paper.scoring), disqualified: results.filter(isOut) };
}

/** Scores are derived from the submissions, again whenever anything that they rest on has changed on any instance. */
export async function standingsOf(of: { services: Services; contest: Contest; marking: Marking }): Promise<Standings> {
  const { services, contest, marking } = of;
  const { db } = services;
  const counts = await attemptsOf(db, contest, "ranked")
    .select(({ fn, selectFrom }) => [
      fn.countAll().as("players"),
      fn.sum("edits").as("edits"),
      selectFrom("submissions").select(fn.countAll().as("all")).where("contest_id", "=", contest.id).as("presses"),
    ])
    .executeTakeFirst();
  const version = JSON.stringify([contest.revision, contest.closes_at, marking.amendments.repairs.length, counts]);
  return services.standings.get(contest.id, version, () => derive(db, contest, marking));
}

/** The rank that a score from outside the contest would have had. */
export function wouldRank({ ranking }: Standings, score: Score, marking: Marking): number {
  const guest = { score, isGuest: true };
  const all = rank<{ score: Score; isGuest?: boolean }>([...ranking, guest], marking.paper.scoring);
  return all.find(({ isGuest }) => isGuest)?.rank ?? 1;
}

export const QUALIFYING = "qualifying";

export function qualifyingCountries(contest: Contest): string[] {
  return contest.qualifying.split(" ").filter((code) => code !== "");
}

/** The players of one country, or of those that qualify, with their `place` among themselves. */
export function filtered(
  ranking: Standings["ranking"],
  contest: Contest,
  country: string | undefined,
): (Ranked<Result> & { readonly place: number })[] {
  const wanted = country === QUALIFYING ? qualifyingCountries(contest) : country ? [country] : [];
  let place = 1;
  return ranking
    .filter((result) => wanted.length === 0 || wanted.includes(result.country))
    .map((result, index, kept) => {
      if (result.rank !== kept[index - 1]?.rank) place = index + 1;
      return { ...result, place };
    });
}

export interface SeasonTable {
  /** The season's rounds that have closed, oldest first. */
  readonly contests: readonly Contest[];
  readonly ranking: readonly (Ranked<SeasonStanding<number>> & Profile)[];
}

export async function seasonTable(services: Services, season: Row<"seasons">, now: number): Promise<SeasonTable> {
  const contests = await services.db
    .selectFrom("contests")
    .selectAll()
    .where("season_id", "=", season.id)
    .where("published_at", "is not", null)
    .where("closes_at", "<=", now)
    .orderBy("closes_at")
    .execute();
  const profiles = new Map<number, Profile>();
  const rounds: Map<number, number>[] = [];
  for (const contest of contests) {
    const { ranking } = await standingsOf({ services, contest, marking: await markingOf(services, contest) });
    for (const { attempt, name, country } of ranking) profiles.set(attempt.user_id, { name, country });
    rounds.push(new Map(ranking.map(({ attempt, score }) => [attempt.user_id, score.total])));
  }
  const ranking = rankSeason(rounds, season.best).map((standing) => ({
    ...standing,
    ...(profiles.get(standing.player) as Profile),
  }));
  return { contests, ranking };
}
