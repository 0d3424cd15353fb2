import { counted } from "../../puzzle/counted.js";
import { type Entry, totalPoints } from "../../round/entry.js";
import type { Preflight } from "../../round/preflight.js";
import { print } from "../output.js";
import { jsonLine } from "../report.js";
import { inspect, tellFindings } from "./inspect.js";
import { loadRound } from "./load.js";
import type { RoundOptions } from "./options.js";
import { table } from "./table.js";

export interface PreflightCommandOptions extends RoundOptions {
  readonly json?: boolean;
}

function lineOf({ entries, faults, warnings }: Preflight, puzzle: number) {
  const entry: Entry | undefined = entries.find(({ number }) => number === puzzle);
  const [own, doubts] = [faults, warnings].map((all) =>
    all.filter((each) => each.entry === puzzle).map((each) => each.message),
  );
  const status = entry === undefined || own.length > 0 ? "fault" : entry.kind === "grid" ? "unique" : "not proved";
  return {
    puzzle,
    name: entry?.name,
    points: entry?.points,
    status,
    answer: entry?.answer,
    faults: own,
    warnings: doubts,
  };
}

export async function runPreflight(input: string, options: PreflightCommandOptions): Promise<void> {
  const loaded = loadRound(input);
  const report = await inspect(loaded, options);
  const lines = loaded.round.spec.puzzles.map((_, index) => lineOf(report, index + 1));
  if (options.json) await print(lines.map(jsonLine).join(""));
  else {
    const rows = lines.map(({ puzzle, name, points, status, answer }) => [
      `${puzzle}.`,
      name ?? "",
      `${points ?? ""}`,
      status,
      answer ?? "",
    ]);
    await print(table(rows, "rlrll"));
  }
  tellFindings(report);
  if (options.json) return;
  const { proved, faults, warnings } = report;
  const verdict = proved
    ? `${counted(totalPoints(proved.entries), "point")}, ready to print`
    : counted(faults.length, "fault");
  await print(`${counted(lines.length, "puzzle")}, ${verdict}; ${counted(warnings.length, "warning")}.\n`);
}
