import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../output.js";
import { writeWhole } from "../write-file.js";

/** Lists the fingerprints of the booklets that were last built into a folder, to tell them from the user's own files. */
const RECORD = ".gridwright-built";
const MOST_LISTED = 5;

export type Files = ReadonlyMap<string, Uint8Array>;

function fingerprint(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** Undefined if there is no file to read. */
export function contentOf(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

export function refuseToOverwrite(paths: readonly string[]): void {
  if (paths.length === 0) return;
  const more = paths.length > MOST_LISTED ? ` and ${paths.length - MOST_LISTED} more` : "";
  const names = paths.slice(0, MOST_LISTED).join(", ") + more;
  throw new UsageError(`${names} would be overwritten, so nothing was written. Choose another place, or add --force.`);
}

/**
 * Writes files into a folder, or none if one would replace something of the user's. `sources` may replace only their
 * like; `built` files may also replace an earlier build that nobody has changed since.
 */
export async function save(folder: string, sources: Files, built: Files, force = false): Promise<void> {
  const record = join(folder, RECORD);
  const earlier = contentOf(record)?.toString().split("\n") ?? [];
  const files = [...sources, ...built];
  const inTheWay = files.filter(([name, bytes]) => {
    const present = contentOf(join(folder, name));
    if (present === undefined) return existsSync(join(folder, name));
    return !present.equals(bytes) && !(built.has(name) && earlier.includes(fingerprint(present)));
  });
  if (!force) refuseToOverwrite(inTheWay.map(([name]) => join(folder, name)));
  const prints = [...built.values()].map(fingerprint);
  // Both builds are on record while the files change, so that an interrupted one can be run again.
  if (built.size > 0) await writeWhole(record, [...earlier, ...prints].join("\n"));
  for (const [name, bytes] of files) await writeWhole(join(folder, name), bytes);
  if (built.size > 0) await writeWhole(record, prints.join("\n"));
}
