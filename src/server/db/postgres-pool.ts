import type { PostgresPool, PostgresPoolClient } from "kysely";
import pg from "pg";

const CONNECT_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 20_000;

/** The error of a write to a server that has become a standby. */
const READ_ONLY = "25006";
const IDLE = "I";

/**
 * Commits wait for the disk whatever the default. The limits free the locks of a session that we have given up on, in
 * case the database never hears of that.
 */
const SESSION_SETTINGS = `
  select set_config(name, wanted, false)
  from (values
    ('synchronous_commit', 'off', 'on'),
    ('statement_timeout', '0', $1),
    ('idle_in_transaction_session_timeout', '0', $1)
  ) as settings (name, unwanted, wanted)
  where current_setting(name) = unwanted`;

/**
 * A pool that never hands out a connection in doubt. The driver's time limit only stops the waiting: the query may yet
 * run, and if it is a BEGIN, nothing that is written on that connection later is ever committed.
 */
export class GuardedPool implements PostgresPool {
  private readonly pool: pg.Pool;
  private readonly timeoutMs: number;
  /** Counts the failures. What silenced one connection, such as a failover, has most likely silenced all of its age. */
  private failures = 0;
  private readonly failuresAtOpening = new WeakMap<pg.PoolClient, number>();

  constructor(config: pg.ClientConfig) {
    this.timeoutMs = Number(config.query_timeout) || QUERY_TIMEOUT_MS;
    const limits = { connectionTimeoutMillis: CONNECT_TIMEOUT_MS, query_timeout: this.timeoutMs };
    this.pool = new pg.Pool({ ...config, ...limits, keepAlive: true, allowExitOnIdle: true });
    // A broken connection fails the query that is using it. Unheard, the event would also end the process.
    this.pool.on("error", () => {});
    this.pool.on("connect", (client) => client.on("error", () => {}));
  }

  async connect(): Promise<PostgresPoolClient> {
    for (;;) {
      const client = await this.pool.connect();
      const opened = this.failuresAtOpening.get(client);
      if (opened === undefined) return this.setUp(client);
      if (opened === this.failures) return this.guard(client);
      discard(client);
    }
  }

  end(): Promise<void> {
    return this.pool.end();
  }

  private async setUp(client: pg.PoolClient): Promise<PostgresPoolClient> {
    this.failuresAtOpening.set(client, this.failures);
    const guarded = this.guard(client);
    try {
      await guarded.query(SESSION_SETTINGS, [String(this.timeoutMs)]);
      return guarded;
    } catch (error) {
      discard(client);
      throw error;
    }
  }

  private guard(client: pg.PoolClient): PostgresPoolClient {
    let failure: unknown;
    const query = async (text: string, values: unknown[]): Promise<pg.QueryResult> => {
      if (failure !== undefined) throw failure;
      try {
        return await client.query(text, values);
      } catch (error) {
        if (!(error instanceof pg.DatabaseError) || error.code === READ_ONLY) {
          failure = error;
          if (this.failuresAtOpening.get(client) === this.failures) this.failures++;
        }
        throw error;
      }
    };
    const release = (destroy?: boolean): void =>
      destroy || failure !== undefined || client.getTransactionStatus() !== IDLE ? discard(client) : client.release();
    // Kysely's type also has a form for cursors, which we never use.
    return { query, release } as unknown as PostgresPoolClient;
  }
}

/** Hangs up at once, since a silent server would never answer a goodbye. */
function discard(client: pg.PoolClient): void {
  client.release(true);
  (client as unknown as pg.Client).connection.stream.destroy();
}
