import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { nameKey } from "../accounts/users.js";
import { Refusal } from "../errors.js";
import type { Visit } from "./route.js";

/** Enough for 200 keys, each with what it was before. */
export const BODY_BYTES = 256 << 10;

interface Limit {
  readonly perMinute: number;
  /** By default the address, of which IPv6 users are given a whole range. */
  readonly by?: (visit: Visit) => string;
}

const byUser = ({ user }: Visit): string => String(user?.id);

function byAccountAndAddress({ request, user }: Visit): string {
  const name = user?.name ?? (request.body as { name?: unknown } | undefined)?.name;
  return `${normalizeIP(request.ip)} ${typeof name === "string" ? nameKey(name.slice(0, 100)) : ""}`;
}

/** Whoever has signed in is counted alone, so a room of players behind one address never shares a tight limit. */
const LIMITS = {
  user: { perMinute: 1200, by: byUser },
  address: { perMinute: 20_000 },
  submit: { perMinute: 60, by: byUser },
  export: { perMinute: 120 },
  hashing: { perMinute: 600 },
  guessing: { perMinute: 10, by: byAccountAndAddress },
} satisfies Record<string, Limit>;

export type LimitName = keyof typeof LIMITS;
export type Limiter = (name: LimitName, visit: Visit) => Promise<void>;

const COUNTERS = 50_000;

/** Counts are kept by each instance, in memory. */
export function createLimiter(app: FastifyInstance): Limiter {
  const visits = new WeakMap<FastifyRequest, Visit>();
  const checks = new Map(
    Object.entries<Limit>(LIMITS).map(([name, { perMinute, by }]) => {
      const keyed = by && { keyGenerator: (request: FastifyRequest) => by(visits.get(request) as Visit) };
      const options = { max: perMinute, timeWindow: "1 minute", cache: COUNTERS, ...keyed };
      return [name, app.createRateLimit(options)];
    }),
  );
  return async function limit(name, visit): Promise<void> {
    visits.set(visit.request, visit);
    const count = await checks.get(name)?.(visit.request);
    if (count?.isAllowed === false && count.isExceeded) {
      visit.reply.header("retry-after", count.ttlInSeconds);
      throw new Refusal(429, `That was too many requests. Please wait ${count.ttlInSeconds} seconds.`);
    }
    if (name === "guessing") await limit("hashing", visit);
  };
}
