// Loaded on demand, since the readers of other sites' links are large.
import { type Reading, readAny } from "../../interop/read-any.js";

export async function readInput(source: string | File, genre?: string): Promise<Reading[]> {
  if (typeof source === "string") return readAny(source, { genre });
  return readAny(await source.text(), { genre, file: source.name });
}
