import { booklets } from "../../booklet/booklets.js";
import { makePassword } from "../../booklet/password.js";
import { counted } from "../../puzzle/counted.js";
import { type ProvedRound, totalPoints } from "../../round/entry.js";
import { print, printable } from "../output.js";
import { provedOrTold } from "./inspect.js";
import { loadRound } from "./load.js";
import type { PrintOptions, RoundOptions } from "./options.js";
import { type Files, save } from "./save.js";

/** Writes a round's booklets, with any other files, and says what was written. */
export async function printRound(round: ProvedRound, options: PrintOptions, sources: Files = new Map()): Promise<void> {
  const password = options.makePassword ? makePassword() : options.password;
  const spec = { ...round.spec, paper: options.paper ?? round.spec.paper };
  const built = new Map(Object.entries(await booklets({ ...round, spec }, { password })));
  await save(options.out, sources, built, options.force);
  const contents = `${counted(round.entries.length, "puzzle")}, ${counted(totalPoints(round.entries), "point")}`;
  await print(printable(`Wrote ${[...built.keys()].join(", ")} to ${options.out}: ${contents}.\n`));
  if (options.makePassword) await print(`The password of puzzles.pdf is ${password}\nKeep it: it is stored nowhere.\n`);
}

export async function runBooklet(input: string, options: PrintOptions & RoundOptions): Promise<void> {
  const round = await provedOrTold(loadRound(input), options);
  if (round !== undefined) await printRound(round, options);
}
