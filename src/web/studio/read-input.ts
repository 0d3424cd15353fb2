// Loaded on demand, since the readers of other sites' links are large.
import { decodeText } from "../../format/decode.js";
import { type Reading, readAny } from "../../interop/read-any.js";
import { messageOf } from "../view/words.js";

export async function readInput(source: string | File, genre?: string): Promise<Reading[]> {
  try {
    if (typeof source === "string") return readAny(source, { genre });
    return readAny(decodeText(new Uint8Array(await source.arrayBuffer())), { genre, file: source.name });
  } catch (cause) {
    // The readers' advice is for the command line.
    if (!messageOf(cause).includes("--genre")) throw cause;
    throw new Error("This does not name its genre. Choose the genre in the list above.", { cause });
  }
}
