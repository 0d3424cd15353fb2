import { bareKey } from "../../puzzle/key.js";
import { isRightAnswer } from "../../round/entry.js";
import { type Score, type ScoredPuzzle, scoreAttempt } from "../../round/score.js";
import type { Attempt, Contest, Row } from "../db/schema.js";
import type { Paper, PaperPuzzle } from "../rounds/paper.js";
import type { Amendments } from "./repairs.js";
import { DAY, MINUTE, SECOND } from "./time.js";

/** One press of Submit, Claim bonus or Finish. */
export interface Press {
  readonly at: number;
  readonly kind: Row<"submissions">["kind"];
  /** Puzzles that have since left the round are left out. */
  readonly keys: readonly { readonly puzzle: PaperPuzzle; readonly key: string }[];
}

export interface Clock {
  /** When the round's own time ends. */
  readonly endsAt: number;
  /** From when nothing more is taken. It is later only if the round has extra time. */
  readonly locksAt: number;
  readonly cutShort: boolean;
}

/** Test solvers are timed but not hurried. */
const TEST_MS = 3650 * DAY;

/** A contest's rules with its repairs applied: all that is needed to time and score its attempts. */
export class Marking {
  private judges: readonly ScoredPuzzle[] | undefined;

  constructor(
    private readonly contest: Contest,
    readonly paper: Paper,
    readonly amendments: Amendments,
  ) {}

  /** Made only when asked for, since storing a key needs no judge. */
  private get puzzles(): readonly ScoredPuzzle[] {
    this.judges ??= this.paper.puzzles.map((puzzle) => this.scored(puzzle));
    return this.judges;
  }

  puzzleWithId(id: string): PaperPuzzle | undefined {
    return this.paper.puzzles.find((puzzle) => puzzle.id === id);
  }

  press({ at, kind, keys }: Pick<Row<"submissions">, "at" | "kind" | "keys">): Press {
    const typed: Record<string, string> = JSON.parse(keys);
    const known = this.paper.puzzles.filter(({ id }) => Object.hasOwn(typed, id));
    return { at, kind, keys: known.map((puzzle) => ({ puzzle, key: typed[puzzle.id] })) };
  }

  isRight({ number }: PaperPuzzle, typed: string): boolean {
    return this.puzzles[number - 1].isRight(typed);
  }

  clock(attempt: Pick<Attempt, "kind" | "started_at" | "user_id">, closesAt = this.contest.closes_at): Clock {
    const { kind, started_at, user_id } = attempt;
    const { minutes, scoring } = this.paper;
    const own = kind === "test" ? TEST_MS : minutes * MINUTE;
    const end = started_at + own + (kind === "ranked" ? this.amendments.addedMs(user_id) : 0);
    const close = kind === "replay" || this.contest.published_at === null ? Infinity : closesAt;
    const lock = end + (scoring.extraTime?.minutes ?? 0) * MINUTE;
    return { endsAt: Math.min(end, close), locksAt: Math.min(lock, close), cutShort: close < end };
  }

  score(attempt: Attempt, presses: readonly Press[]): Score {
    const { minutes, scoring } = this.paper;
    const since = (time: number): number => (time - attempt.started_at) / SECOND;
    const ranked = attempt.kind === "ranked";
    // Closing sooner stops the clocks, but takes no bonus from those who had started.
    const promisedClose = Math.max(this.contest.closes_at, this.amendments.formerClose(attempt.started_at));
    return scoreAttempt(
      { rules: scoring, minutes, puzzles: ranked ? this.puzzlesFor(attempt.user_id) : this.puzzles },
      {
        submissions: presses.flatMap(({ at, keys }) =>
          keys.map(({ puzzle, key }) => ({ puzzle: puzzle.number, key, seconds: since(at) })),
        ),
        claims: presses.filter(({ kind }) => kind !== "keys").map(({ at }) => since(at)),
        // Below 0 where the window cuts the clock short, since the bonus is for the minutes that were really left.
        addedSeconds: since(this.clock(attempt, promisedClose).endsAt) - minutes * 60,
        addedPoints: ranked ? this.amendments.addedPoints(attempt.user_id) : 0,
      },
    );
  }

  private puzzlesFor(user: number): readonly ScoredPuzzle[] {
    if (!this.amendments.hasOwnKeys(user)) return this.puzzles;
    return this.paper.puzzles.map((puzzle) => this.scored(puzzle, this.amendments.acceptedKeys(puzzle.id, user)));
  }

  /** Thousands of players send the same few keys, so each is judged once. */
  private scored(puzzle: PaperPuzzle, ownKeys: readonly string[] = []): ScoredPuzzle {
    const { amendments } = this;
    const accepted = [...amendments.acceptedKeys(puzzle.id), ...ownKeys].map(bareKey);
    const judged = new Map<string, boolean>();
    const judge = (typed: string): boolean =>
      accepted.includes(bareKey(typed)) || isRightAnswer(puzzle, typed) || amendments.solvesFormer(puzzle.id, typed);
    return {
      points: puzzle.points,
      void: amendments.isVoid(puzzle.id),
      isRight(typed: string): boolean {
        const right = judged.get(typed) ?? judge(typed);
        judged.set(typed, right);
        return right;
      },
    };
  }
}
