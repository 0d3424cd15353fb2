import { existsSync } from "node:fs";
import { counted } from "../../puzzle/counted.js";
import { PuzzleError } from "../../puzzle/puzzle-error.js";
import { openBundle, packBundle } from "../../round/bundle.js";
import { print, printable } from "../output.js";
import { writeWhole } from "../write-file.js";
import { provedOrTold } from "./inspect.js";
import { loadRound } from "./load.js";
import type { RoundOptions } from "./options.js";
import { contentOf, refuseToOverwrite } from "./save.js";

export interface PackOptions extends RoundOptions {
  readonly out: string;
  readonly force?: boolean;
}

/** Whether the file is an earlier bundle of the round with this title, just as it was packed. */
function isEarlierBundle(path: string, title: string): boolean {
  const bytes = contentOf(path) ?? Buffer.alloc(0);
  try {
    const round = openBundle(bytes);
    return round.spec.title === title && bytes.equals(packBundle(round));
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}

export async function runPack(input: string, options: PackOptions): Promise<void> {
  const { out, force } = options;
  const round = await provedOrTold(loadRound(input), options);
  if (round === undefined) return;
  if (!force && existsSync(out) && !isEarlierBundle(out, round.spec.title)) refuseToOverwrite([out]);
  await writeWhole(out, packBundle(round));
  await print(
    printable(
      `Wrote ${out}: ${counted(round.entries.length, "puzzle")}. It is not encrypted, so keep it from the players.\n`,
    ),
  );
}
