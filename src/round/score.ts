import { bareKey } from "../puzzle/key.js";
import type { ScoringRules } from "./scoring-rules.js";

export interface ScoredPuzzle {
  readonly points: number;
  /** A void puzzle earns and costs nothing, and is not needed for the bonus. */
  readonly void?: boolean;
  isRight(typed: string): boolean;
}

/** All that scoring needs to know of a round. */
export interface Contest {
  readonly rules: ScoringRules;
  readonly minutes: number;
  readonly puzzles: readonly ScoredPuzzle[];
}

export interface Submission {
  /** The puzzle's number, from 1. */
  readonly puzzle: number;
  /** As typed. An empty key takes the earlier one back. */
  readonly key: string;
  /** Since the player's start. */
  readonly seconds: number;
}

/** What one player did. Submissions at the same time count in the order given. */
export interface Attempt {
  readonly submissions: readonly Submission[];
  /** When "Claim bonus" was clicked, in seconds since the start. A later change of a key cancels a claim. */
  readonly claims?: readonly number[];
  /** Time that the organiser added to this player's clock. */
  readonly addedSeconds?: number;
  /** Points that the organiser gave or took. */
  readonly addedPoints?: number;
}

export interface PuzzleScore {
  readonly status: "right" | "wrong" | "blank" | "void";
  /** Below 0 after a penalty. */
  readonly points: number;
  /** The key that counts, and when it came. */
  readonly key?: string;
  readonly seconds?: number;
  /** How many different wrong keys were tried. */
  readonly wrongTries: number;
}

export interface Score {
  readonly total: number;
  readonly puzzles: readonly PuzzleScore[];
  /** Rounded to one decimal. */
  readonly bonus: number;
  /** What the extra time that counts has cost. */
  readonly lateCost: number;
  /** When the last of the right keys came. */
  readonly lastRightSeconds?: number;
}

/** Rounds away the noise of binary fractions, so that equal scores compare equal. */
export function sumOf(amounts: readonly number[]): number {
  return Math.round(amounts.reduce((sum, amount) => sum + amount, 0) * 1e6) / 1e6 + 0;
}

/** One puzzle's keys, as they come in. */
class Box {
  private readonly wrong = new Set<string>();
  private standing: Submission | undefined;
  private bare = "";
  private right = false;

  constructor(
    private readonly puzzle: ScoredPuzzle,
    private readonly rules: ScoringRules,
  ) {}

  /** Whether this changes anything: sending the same key again does not. */
  take(submission: Submission): boolean {
    const bare = bareKey(submission.key);
    if (bare === this.bare || this.puzzle.void || (this.right && this.rules.instant)) return false;
    this.bare = bare;
    this.standing = bare === "" ? undefined : submission;
    this.right = bare !== "" && this.puzzle.isRight(submission.key);
    if (bare !== "" && !this.right) this.wrong.add(bare);
    return true;
  }

  score(): PuzzleScore {
    const wrongTries = this.wrong.size;
    if (this.standing === undefined) return { status: this.puzzle.void ? "void" : "blank", points: 0, wrongTries };
    const { key, seconds } = this.standing;
    const { instant, penalty } = this.rules;
    if (!this.right) return { status: "wrong", points: 0 - penalty, key, seconds, wrongTries };
    const percent = instant === undefined || wrongTries === 0 ? 100 : (instant[wrongTries - 1] ?? 0);
    return { status: "right", points: (this.puzzle.points * percent) / 100, key, seconds, wrongTries };
  }
}

function bonusOf({ bonus, claimAfter }: ScoringRules, claims: readonly number[], final: number, end: number): number {
  const claimed = claims.reduce((first, claim) => (claim >= final ? Math.min(first, claim) : first), Infinity);
  const stopped = Math.floor(Math.min(claimed, final + claimAfter * 60));
  return Math.round((Math.max(0, end - stopped) * bonus) / 6) / 10;
}

/** Scores one player. Submissions after their time, extra time included, are ignored. */
export function scoreAttempt({ rules, minutes, puzzles }: Contest, attempt: Attempt): Score {
  const end = minutes * 60 + (attempt.addedSeconds ?? 0);
  const boxes = puzzles.map((puzzle) => new Box(puzzle, rules));
  let lastChange = 0;

  const take = (submission: Submission): void => {
    if (boxes[submission.puzzle - 1]?.take(submission)) lastChange = submission.seconds;
  };
  const scoreAt = (seconds: number): Score => {
    const scores = boxes.map((box) => box.score());
    const rightAt = scores.flatMap((score) => (score.status === "right" ? (score.seconds ?? []) : []));
    const complete = rightAt.length > 0 && scores.every(({ status }) => status === "right" || status === "void");
    const bonus = complete ? bonusOf(rules, attempt.claims ?? [], lastChange, end) : 0;
    const lateCost = Math.ceil((seconds - end) / 60) * (rules.extraTime?.cost ?? 0);
    const total = sumOf([...scores.map((score) => score.points), bonus, -lateCost, attempt.addedPoints ?? 0]);
    const last = rightAt.length > 0 && { lastRightSeconds: Math.max(...rightAt) };
    return { total, puzzles: scores, bonus, lateCost, ...last };
  };

  const inOrder = [...attempt.submissions].sort((a, b) => a.seconds - b.seconds);
  for (const submission of inOrder) if (submission.seconds <= end) take(submission);
  let best = scoreAt(end);
  const late = inOrder.filter(({ seconds }) => seconds > end && seconds <= end + (rules.extraTime?.minutes ?? 0) * 60);
  late.forEach((submission, index) => {
    take(submission);
    if (late[index + 1]?.seconds === submission.seconds) return;
    const score = scoreAt(submission.seconds);
    if (score.total > best.total) best = score;
  });
  return best;
}

/** A score as results show it: to one decimal where the rules give a bonus. */
export function formatScore(points: number, rules: ScoringRules): string {
  return rules.bonus > 0 ? points.toFixed(1) : String(sumOf([points]));
}
