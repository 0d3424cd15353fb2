import * as z from "zod";
import { nameKey, type Profile, userNamed } from "../../accounts/users.js";
import { progressOf, rankedAttempt, seatOf } from "../../contests/attempts.js";
import { setMembership } from "../../contests/contests.js";
import { type Action, logRepair } from "../../contests/repairs.js";
import { attemptsOf, standingsOf } from "../../contests/standings.js";
import { MINUTE } from "../../contests/time.js";
import { type Attempt, MEMBERSHIPS } from "../../db/schema.js";
import { notFound, Refusal } from "../../errors.js";
import { type Marked, type MemberVisit, manager, managerWhile, marked, repairer } from "../../http/access.js";
import * as field from "../../http/fields.js";
import { absoluteUrl, get, type Outcome, post, type Route, type Visit } from "../../http/route.js";
import { PlayerPage, PlayersPage } from "../../pages/organise/players.js";
import { contestPath, MANAGE, managePath } from "../../paths.js";

async function playersPage(visit: MemberVisit, { search = "", page = 1 } = {}): Promise<Outcome> {
  const { services, contest, phase } = visit;
  const found = <T extends Profile>(people: readonly T[]): T[] =>
    people.filter(({ name }) => nameKey(name).includes(nameKey(search)));
  const all = await services.db
    .selectFrom("members")
    .innerJoin("users", "users.id", "members.user_id")
    .select(["name", "country", "status"])
    .where("contest_id", "=", contest.id)
    .orderBy("name_key")
    .execute();
  const members = found(all).sort((a, b) => Number(b.status === "requested") - Number(a.status === "requested"));
  const live = phase === "draft" ? undefined : await marked(visit);
  const standings = live && (await standingsOf(live));
  const started = live &&
    standings && { marking: live.marking, results: found([...standings.ranking, ...standings.disqualified]) };
  const invitationLink = absoluteUrl(visit, `${contestPath(contest)}?invitation=${contest.invitation}`);
  return { page: <PlayersPage {...{ visit, members, started, invitationLink, search, page }} /> };
}

type PlayerCase = Marked<MemberVisit> & { readonly attempt: Attempt & { readonly name: string } };

/** Adds the ranked attempt of the player whom the address names. */
function onPlayer(access: (visit: Visit) => Promise<MemberVisit>) {
  return async (visit: Visit): Promise<PlayerCase> => {
    const seen = await access(visit);
    const attempt = await attemptsOf(seen.services.db, seen.contest, "ranked")
      .selectAll("attempts")
      .select("name")
      .where("user_id", "=", field.whole("").safeParse(seen.params.user).data ?? 0)
      .executeTakeFirstOrThrow(notFound);
    return { ...(await marked(seen)), attempt };
  };
}

async function playerPage(visit: PlayerCase): Promise<Outcome> {
  const { services, marking, attempt, now } = visit;
  return {
    page: (
      <PlayerPage visit={visit} name={attempt.name} progress={await progressOf(services.db, marking, attempt, now)} />
    ),
  };
}

async function repair(visit: PlayerCase, action: Action, reason: string): Promise<Outcome> {
  await logRepair(visit.services.db, visit, action, reason);
  return { redirect: managePath(visit.contest, `players/${visit.attempt.user_id}`), notice: "repaired" };
}

const PLAYER = `${MANAGE}/players/:user`;
const { reason } = field;

export const playerRoutes: readonly Route[] = [
  get(`${MANAGE}/players`, manager, {
    input: z.object({ search: field.line("The name", 100, 0).optional(), page: field.page }),
    handle: playersPage,
  }),

  post(`${MANAGE}/members`, manager, {
    input: z.strictObject({ name: field.name, status: z.enum(MEMBERSHIPS) }),
    again: playersPage,
    async handle({ services: { db }, contest }, { name, status }) {
      const user = await userNamed(db, name);
      if (status !== "admitted" && rankedAttempt(await seatOf(db, contest, user)) !== undefined) {
        throw new Refusal(409, `${user.name} has started already. To take them out of the ranking, disqualify them.`);
      }
      await setMembership(db, contest, user.id, status);
      return { redirect: managePath(contest, "players"), notice: "saved" };
    },
  }),

  get(PLAYER, onPlayer(manager), playerPage),

  post(`${PLAYER}/time`, onPlayer(managerWhile(["open"], "Time can be given only while the contest is open.")), {
    input: z.strictObject({ minutes: field.amount("The minutes", 1, 10_000), reason }),
    again: playerPage,
    handle(visit, { minutes, reason }) {
      const { marking, attempt, now, contest } = visit;
      const { endsAt } = marking.clock(attempt);
      if (endsAt >= contest.closes_at) {
        throw new Refusal(
          409,
          "Their clock already runs until the contest closes. Move the closing time under Settings.",
        );
      }
      const ms = Math.max(0, now - endsAt) + Math.round(minutes * MINUTE);
      return repair(visit, { kind: "time", user: attempt.user_id, minutes, ms }, reason);
    },
  }),

  post(`${PLAYER}/points`, onPlayer(repairer), {
    input: z.strictObject({ points: field.amount("The points", -1_000_000, 1_000_000), reason }),
    again: playerPage,
    handle: (visit, { points, reason }) =>
      repair(visit, { kind: "points", user: visit.attempt.user_id, points }, reason),
  }),

  post(`${PLAYER}/disqualify`, onPlayer(repairer), {
    input: z.strictObject({ reason }),
    again: playerPage,
    handle: (visit, { reason }) => repair(visit, { kind: "disqualify", user: visit.attempt.user_id }, reason),
  }),
];
