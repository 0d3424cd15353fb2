import * as z from "zod";
import { nameKey, type Profile, userNamed } from "../../accounts/users.js";
import { progressOf, rankedAttempt, seatOf } from "../../contests/attempts.js";
import { setMembership } from "../../contests/contests.js";
import { withContestLocked, withMarkingLocked } from "../../contests/locking.js";
import { Marking } from "../../contests/marking.js";
import { Amendments, logRepair, namesIn } from "../../contests/repairs.js";
import { attemptsOf, standingsOf } from "../../contests/standings.js";
import { type Attempt, MEMBERSHIPS } from "../../db/schema.js";
import { notFound, Refusal } from "../../errors.js";
import { type Marked, type MemberVisit, manager, managerWhile, marked, repairer } from "../../http/access.js";
import * as field from "../../http/fields.js";
import { absoluteUrl, get, type Outcome, post, type Route, type Visit } from "../../http/route.js";
import { refuseStale } from "../../http/stale-forms.js";
import type { Notice } from "../../pages/notices.js";
import { PlayerPage, PlayersPage, shownGifts } from "../../pages/organise/players.js";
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
  const progress = await progressOf(services.db, marking, attempt, now);
  const names = await namesIn(services.db, marking.amendments.repairs);
  return { page: <PlayerPage visit={visit} name={attempt.name} progress={progress} names={names} /> };
}

function backToPlayer({ contest, attempt }: PlayerCase, notice: Notice): Outcome {
  return { redirect: managePath(contest, `players/${attempt.user_id}`), notice };
}

function refuseIfGivenSince(visit: PlayerCase, marking: Marking, kind: "time" | "points"): void {
  const message = `Nothing was given, because this player's ${kind} had been changed since that page was shown. See the log below.`;
  refuseStale(visit, shownGifts(marking, kind, visit.attempt.user_id), message);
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
    async handle(visit, { name, status }) {
      const { contest } = visit;
      await withContestLocked(visit, async ({ db }) => {
        const user = await userNamed(db, name);
        const seat = await seatOf(db, contest, user);
        refuseStale(
          visit,
          { was: seat.membership },
          `Somebody has decided on ${user.name} since that page was shown, and that stands.`,
        );
        if (status !== "admitted" && rankedAttempt(seat) !== undefined) {
          throw new Refusal(409, `${user.name} has started already. To take them out of the ranking, disqualify them.`);
        }
        await setMembership(db, contest, user.id, status);
      });
      return { redirect: managePath(contest, "players"), notice: "saved" };
    },
  }),

  get(PLAYER, onPlayer(manager), playerPage),

  post(`${PLAYER}/time`, onPlayer(managerWhile(["open"], "Time can be given only while the contest is open.")), {
    input: z.strictObject({ minutes: field.amount("The minutes", 1, 10_000), reason }),
    again: playerPage,
    handle: (visit, { minutes, reason }) =>
      withMarkingLocked(visit, async (locked) => {
        const { db, marking, now, contest } = locked;
        const { attempt } = visit;
        refuseIfGivenSince(visit, marking, "time");
        const { clock, presses } = await progressOf(db, marking, attempt, now);
        if (clock.endsAt >= contest.closes_at) {
          throw new Refusal(
            409,
            "Their clock already runs until the contest closes. Move the closing time under Settings.",
          );
        }
        const grant = { minutes, presses: presses.length, pressedAt: presses.at(-1)?.at };
        await logRepair(db, locked, { kind: "time", user: attempt.user_id, ...grant }, reason);
        const { cutShort } = new Marking(contest, marking.paper, await Amendments.of(db, contest.id)).clock(attempt);
        return backToPlayer(visit, cutShort ? "time-cut" : "time-given");
      }),
  }),

  post(`${PLAYER}/points`, onPlayer(repairer), {
    input: z.strictObject({ points: field.amount("The points", -1_000_000, 1_000_000), reason }),
    again: playerPage,
    handle: (visit, { points, reason }) =>
      withMarkingLocked(visit, async (locked) => {
        refuseIfGivenSince(visit, locked.marking, "points");
        await logRepair(locked.db, locked, { kind: "points", user: visit.attempt.user_id, points }, reason);
        return backToPlayer(visit, "repaired");
      }),
  }),

  post(`${PLAYER}/disqualify`, onPlayer(repairer), {
    input: z.strictObject({ reason }),
    again: playerPage,
    handle: (visit, { reason }) =>
      withMarkingLocked(visit, async (locked) => {
        const user = visit.attempt.user_id;
        if (locked.marking.amendments.isDisqualified(user)) return backToPlayer(visit, "already");
        await logRepair(locked.db, locked, { kind: "disqualify", user }, reason);
        return backToPlayer(visit, "repaired");
      }),
  }),
];
