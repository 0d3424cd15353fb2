import { unprintable } from "../../booklet/unprintable.js";
import { counted } from "../../puzzle/counted.js";
import type { ProvedRound } from "../../round/entry.js";
import type { Finding } from "../../round/fault.js";
import { generateMissing } from "../../round/generated.js";
import { type Preflight, preflight } from "../../round/preflight.js";
import { withFiles } from "../../round/round.js";
import { BAD_INPUT, FAILURE, printable, raiseStatus } from "../output.js";
import { writeWhole } from "../write-file.js";
import { type LoadedRound, pathInside } from "./load.js";
import type { RoundOptions } from "./options.js";

export function tell(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Makes and stores the puzzles that are requested for the first time, then runs preflight and sets the exit status. */
export async function inspect({ round: loaded, folder }: LoadedRound, { timeout }: RoundOptions): Promise<Preflight> {
  const made = folder === undefined ? undefined : generateMissing(loaded);
  for (const [inner, bytes] of made?.files ?? []) {
    const path = pathInside(folder ?? "", inner);
    await writeWhole(path, bytes);
    tell(`Generated ${path}. It is read from there from now on.`);
  }
  const round = withFiles(loaded, made?.files ?? new Map());
  const report = preflight(round, { timeoutMs: timeout && timeout * 1000, strictZone: true });
  const unmade = made?.faults ?? [];
  const faults: Finding[] = [
    ...unmade,
    ...report.faults.filter(({ entry }) => !unmade.some((fault) => fault.entry === entry)),
    ...unprintable(round, report.entries),
  ].sort((a, b) => (a.entry ?? 0) - (b.entry ?? 0));
  if (faults.length === 0) return report;
  raiseStatus(faults.some((fault) => fault.malformed) ? BAD_INPUT : FAILURE);
  return { ...report, faults, proved: undefined };
}

export function tellFindings({ faults, warnings }: Preflight): void {
  for (const { message } of warnings) tell(`warning: ${message}`);
  for (const { message } of faults) tell(`fault: ${message}`);
}

/** The round if it passes preflight. Otherwise every fault has been listed. */
export async function provedOrTold(loaded: LoadedRound, options: RoundOptions): Promise<ProvedRound | undefined> {
  const report = await inspect(loaded, options);
  tellFindings(report);
  for (const { kind, number, name } of report.entries) {
    if (kind === "picture") tell(`note: puzzle ${number} (${name}) is a guest puzzle: not proved`);
  }
  if (report.proved === undefined) tell(`The round has ${counted(report.faults.length, "fault")}, so it is not used.`);
  return report.proved;
}
