import { buffer } from "node:stream/consumers";
import { asText, csvOf } from "../../booklet/answers-csv.js";
import { decodeText } from "../../format/decode.js";
import { contestOf, type ProvedRound, totalPoints } from "../../round/entry.js";
import { proveRound } from "../../round/preflight.js";
import { rank } from "../../round/rank.js";
import { readAnswers } from "../../round/read-answers.js";
import { warningsOfText } from "../../round/round.js";
import { formatScore, type Score, scoreAttempt } from "../../round/score.js";
import { print, printable } from "../output.js";
import { jsonLine } from "../report.js";
import { tell } from "./inspect.js";
import { loadRound, readLimited } from "./load.js";
import type { RoundOptions } from "./options.js";
import { table } from "./table.js";

export interface ScoreOptions extends RoundOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

interface Standing {
  readonly rank: number;
  readonly player: string;
  readonly score: Score;
}

function onePlayer({ entries, scoring }: ProvedRound, { puzzles, bonus, lateCost, total }: Score): string {
  const rows = entries.map(({ number, name, answer }, index) => {
    const { status, points, key } = puzzles[index];
    return [`${number}.`, name, status, String(points), status === "wrong" ? `${key}  (the key is ${answer})` : ""];
  });
  const sum = (label: string, points: number, remark = ""): string[] => [
    "",
    label,
    "",
    formatScore(points, scoring),
    remark,
  ];
  if (bonus > 0) rows.push(sum("Bonus", bonus));
  if (lateCost > 0) rows.push(sum("Extra time", -lateCost));
  return table([...rows, sum("Total", total, `of ${totalPoints(entries)}`)], "rllrl");
}

function ranking({ entries, scoring }: ProvedRound, standings: readonly Standing[]): string {
  const rows = standings.map(({ rank, player, score }) => [
    String(rank),
    player,
    formatScore(score.total, scoring),
    ...score.puzzles.map(({ status, points }) =>
      status === "blank" ? "." : status === "wrong" ? "x" : String(points),
    ),
  ]);
  const listing = table(
    [["Rank", "Player", "Total", ...entries.map(({ number }) => String(number))], ...rows],
    `rlr${"r".repeat(entries.length)}`,
  );
  return `${listing}An x is a wrong key, and a dot is none.\n`;
}

function rankingCsv({ entries }: ProvedRound, standings: readonly Standing[]): string {
  return csvOf([
    ["rank", "player", "total", "bonus", ...entries.map(({ number }) => number)],
    ...standings.map(({ rank, player, score: { total, bonus, puzzles } }) => [
      rank,
      asText(printable(player)),
      total,
      bonus,
      ...puzzles.map(({ status, points }) => (status === "blank" ? "" : points)),
    ]),
  ]);
}

export async function runScore(input: string, answers: string, options: ScoreOptions): Promise<void> {
  const round = proveRound(loadRound(input).round, { timeoutMs: options.timeout && options.timeout * 1000 });
  const contest = contestOf(round);
  const text = decodeText(answers === "-" ? await buffer(process.stdin) : readLimited(answers));
  const file = answers === "-" ? "stdin" : answers;
  const { sheets, warnings } = readAnswers(text, round, file);
  for (const { message } of warningsOfText(round)) tell(`warning: ${message}`);
  for (const warning of warnings) tell(`warning: ${warning}`);
  const standings = rank(
    sheets.map((sheet) => ({ player: sheet.player, score: scoreAttempt(contest, sheet) })),
    contest.rules,
  );
  if (options.json)
    await print(standings.map(({ rank, player, score }) => jsonLine({ rank, player, ...score })).join(""));
  else if (options.csv) await print(rankingCsv(round, standings));
  else await print(standings.length === 1 ? onePlayer(round, standings[0].score) : ranking(round, standings));
}
