import { isRightAnswer } from "../../round/entry.js";
import { type Score, scoreAttempt } from "../../round/score.js";
import type { Paper, Sitting } from "./sitting.js";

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
