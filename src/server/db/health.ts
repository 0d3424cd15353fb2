import { GroupCommit } from "./group-commit.js";
import type { Db } from "./schema.js";

/** More than a whole answer form, so that it needs room of its own on the disk. */
const FILLER = " ".repeat(16 << 10);
const POSTGRES_DISK_FULL = "53100";
const DISK_FULL_REMEMBERED_MS = 60_000;

/** Finds out whether a submission would be stored. A database with a full disk still answers every read. */
export class Health {
  private diskFull: { readonly error: unknown; readonly at: number } | undefined;
  private readonly probes: GroupCommit<undefined>;

  constructor(db: Db) {
    this.probes = new GroupCommit(async () => {
      await db.insertInto("probes").values({ filler: FILLER }).execute();
      await db.deleteFrom("probes").execute();
    });
  }

  /** PostgreSQL keeps free room for each table, so a probe may fit where submissions no longer do. */
  async watch(write: Promise<unknown>): Promise<void> {
    try {
      await write;
      this.diskFull = undefined;
    } catch (error) {
      if ((error as { code?: unknown }).code === POSTGRES_DISK_FULL) this.diskFull = { error, at: performance.now() };
      throw error;
    }
  }

  /** Rejects with the cause if nothing can be stored. */
  async check(): Promise<void> {
    if (this.diskFull && performance.now() - this.diskFull.at < DISK_FULL_REMEMBERED_MS) throw this.diskFull.error;
    await this.probes.add(undefined);
  }
}
