import type { FastifyBaseLogger } from "fastify";
import type { Insertable } from "kysely";
import { type Assets, loadAssets } from "./assets.js";
import { Cache } from "./cache.js";
import type { Standings } from "./contests/standings.js";
import type { Database } from "./db/database.js";
import { GroupCommit } from "./db/group-commit.js";
import { Health } from "./db/health.js";
import type { Tables } from "./db/schema.js";
import type { Paper } from "./rounds/paper.js";
import { Workshop } from "./rounds/workshop.js";

export interface Settings {
  /** The address that players use, such as https://contest.example.org. */
  readonly publicUrl?: string;
  /** The proxies whose X-Forwarded-For is believed, as addresses or ranges with commas between. */
  readonly trustProxy?: string;
  /** The base-2 logarithm of scrypt's N. */
  readonly passwordCost: number;
  /** The URL of the built module that worker threads run. */
  readonly workerFile: string;
}

/** What one instance shares between requests. All that matters is in the database; the rest can be made again. */
export interface Services extends Database {
  readonly settings: Settings;
  readonly log: FastifyBaseLogger;
  readonly workshop: Workshop;
  readonly health: Health;
  readonly assets: Assets;
  readonly starts: GroupCommit<Insertable<Tables["attempts"]>>;
  readonly submissions: GroupCommit<Insertable<Tables["submissions"]>>;
  readonly papers: Cache<Paper | undefined>;
  readonly files: Cache<Buffer>;
  readonly standings: Cache<Standings>;
}

export async function createServices(
  database: Database,
  settings: Settings,
  log: FastifyBaseLogger,
): Promise<Services> {
  const health = new Health(database.db);
  return {
    ...database,
    settings,
    log,
    health,
    assets: await loadAssets(settings.workerFile),
    workshop: new Workshop(settings.workerFile),
    // The order keeps two instances that got the same double clicks from waiting for each other.
    starts: new GroupCommit((rows) =>
      database.db
        .insertInto("attempts")
        .values(rows.sort((a, b) => a.user_id - b.user_id))
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    ),
    submissions: new GroupCommit((rows) =>
      health.watch(
        database.db
          .insertInto("submissions")
          .values(rows.sort((a, b) => a.attempt_id - b.attempt_id))
          .onConflict((conflict) => conflict.doNothing())
          .execute(),
      ),
    ),
    papers: new Cache(64),
    files: new Cache(128),
    standings: new Cache(24),
  };
}
