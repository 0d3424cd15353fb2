import { bareKey } from "../../puzzle/key.js";
import { isRightAnswer, totalPoints } from "../../round/entry.js";
import { formatScore, type PuzzleScore, type Score, scoreAttempt } from "../../round/score.js";
import { closingSeconds, type Paper, type Sitting } from "./sitting.js";

/** Finishing claims the bonus. */
export function scoreOf({ scoring, minutes, entries }: Paper, { submissions, finished }: Sitting): Score {
  const puzzles = entries.map((entry) => ({
    points: entry.points,
    isRight: (key: string) => isRightAnswer(entry, key),
  }));
  return scoreAttempt(
    { rules: scoring, minutes, puzzles },
    { submissions, claims: finished === undefined ? [] : [finished] },
  );
}

/** Such as "10 of 21 points". */
export function scoreText(paper: Paper, { total }: Score): string {
  return `${formatScore(total, paper.scoring)} of ${totalPoints(paper.entries)} points`;
}

/** The key that stands for each puzzle. Unlike the score, it has those of extra time that do not raise the total. */
export function standingKeys(paper: Paper, sitting: Sitting): readonly PuzzleScore[] {
  return scoreOf({ ...paper, minutes: closingSeconds(paper) / 60 }, sitting).puzzles;
}

/** The keys that are typed and would change something if they were submitted, by their puzzles' numbers. */
export function unsentKeys(paper: Paper, sitting: Sitting): Record<number, string> {
  const unsent = standingKeys(paper, sitting).flatMap(({ key = "", status }, at) => {
    const { number } = paper.entries[at];
    const typed = sitting.typed?.[number] ?? "";
    const isSettled = status === "right" && paper.scoring.instant !== undefined;
    return isSettled || ["", bareKey(key)].includes(bareKey(typed)) ? [] : [[number, typed]];
  });
  return Object.fromEntries(unsent);
}
