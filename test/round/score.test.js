import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rank, rankSeason } from "../../src/round/rank.ts";
import { formatScore, scoreAttempt } from "../../src/round/score.ts";
import { scoringRules } from "../../src/round/scoring-rules.ts";

const at = (minutes, seconds = 0) => minutes * 60 + seconds;
const right = (puzzle, seconds) => ({ puzzle, key: "yes", seconds });
const wrong = (puzzle, seconds, key = "no") => ({ puzzle, key, seconds });

function contest(spec, points = [700, 19]) {
  const puzzles = points.map((each) => ({ points: each, isRight: (key) => key.toLowerCase() === "yes" }));
  return { rules: scoringRules(spec), minutes: 90, puzzles };
}

const total = (rules, submissions, more) => scoreAttempt(contest(rules), { submissions, ...more }).total;
const GP = { preset: "grand-prix" };

describe("Swiss", () => {
  test("gives points for a right key, nothing for a wrong one, and no bonus", () => {
    expect(total({}, [right(1, 5), wrong(2, 9)])).toBe(700);
    expect(total({}, [right(1, 5), right(2, 9)], { claims: [10] })).toBe(719);
  });

  test("counts the last key in time, and lets an empty one take a key back", () => {
    expect(total({}, [wrong(1, 9), right(1, 5)])).toBe(0);
    expect(total({}, [right(1, at(90)), wrong(1, at(90, 1))])).toBe(700);
    expect(total({ penalty: 5 }, [wrong(1, 5), wrong(1, 9, " ")])).toBe(0);
  });
});

describe("Grand Prix", () => {
  test.each([
    [at(45), [at(45, 54)], "1160.0"],
    [at(55), [at(55, 46)], "1061.3"],
    [at(79, 3), [], "778.5"],
    [at(79, 3), [at(89)], "778.5"],
    [at(79, 3), [at(20)], "778.5"],
    [at(86), [], "719.0"],
  ])("a final submission at %i s with claims %j scores %s", (final, claims, shown) => {
    const score = total(GP, [right(1, 60), right(2, final)], { claims });
    expect(score).toBe(Number(shown));
    expect(formatScore(score, scoringRules(GP))).toBe(shown);
  });

  test("gives no bonus with a key wrong, but does with a puzzle void", () => {
    const attempt = { submissions: [right(1, 60), wrong(2, 60)], claims: [60] };
    const { puzzles, ...rest } = contest(GP);
    expect(scoreAttempt({ ...rest, puzzles }, attempt).total).toBe(700);
    expect(scoreAttempt({ ...rest, puzzles: [puzzles[0], { ...puzzles[1], void: true }] }, attempt).total).toBe(1590);
  });

  test("sending the same keys again loses neither the claim nor the tie-break", () => {
    const submissions = [right(1, 60), right(2, 60), { puzzle: 1, key: " YES", seconds: 900 }];
    expect(scoreAttempt(contest(GP), { submissions, claims: [60] })).toMatchObject({
      bonus: 890,
      lastRightSeconds: 60,
    });
  });

  test("breaks ties by the last right answer, where Swiss rules share the rank", () => {
    const ranks = (spec) => {
      const attempts = { late: [right(1, 500)], idle: [], early: [right(1, 100), wrong(2, 900)], absent: [] };
      const players = Object.entries(attempts).map(([name, submissions]) => ({
        name,
        score: scoreAttempt(contest(spec), { submissions }),
      }));
      return rank(players, scoringRules(spec)).map((player) => `${player.rank} ${player.name}`);
    };
    expect(ranks(GP)).toEqual(["1 early", "2 late", "3 idle", "3 absent"]);
    expect(ranks({})).toEqual(["1 late", "1 early", "3 idle", "3 absent"]);
  });
});

describe("further settings", () => {
  const extra = { "extra-time": { minutes: 10, cost: 8 } };

  test("a penalty is for a key that stands wrong", () => {
    expect(total({ penalty: 4 }, [wrong(1, 1), right(1, 2), wrong(2, 3)])).toBe(696);
  });

  test.each([
    [[right(1, 5), right(2, at(91))], 711],
    [[right(1, 5), right(2, at(91, 1))], 703],
    [[right(1, 5), right(2, at(92, 1))], 700],
    [[right(1, 5), wrong(1, at(91))], 700],
    [[right(1, at(100))], 620],
    [[right(1, at(100, 1))], 0],
    [[right(2, 5), right(1, at(91)), wrong(2, at(91))], 692],
  ])("extra time: %j scores %i", (submissions, expected) => {
    expect(total(extra, submissions)).toBe(expected);
  });

  test("a key in extra time never lowers a score", () => {
    const submission = fc.record({
      puzzle: fc.integer({ min: 1, max: 2 }),
      key: fc.constantFrom("yes", "no", ""),
      seconds: fc.nat(at(105)),
    });
    const property = fc.property(fc.array(submission), (submissions) => {
      const inTime = submissions.filter(({ seconds }) => seconds <= at(90));
      return total({ ...extra, penalty: 3 }, submissions) >= total({ penalty: 3 }, inTime);
    });
    fc.assert(property, { seed: 1 });
  });

  test("instant grading cuts a puzzle for each different wrong try, and a right key stays", () => {
    const after = (tries) =>
      total({ instant: [90, 70, 40] }, [...tries.map((key, i) => wrong(1, i, key)), right(1, 50), wrong(1, 60)]);
    expect(["", "a", "ab", "abc", "abcd", "aba"].map((tries) => after([...tries]))).toEqual([
      700, 630, 490, 280, 0, 490,
    ]);
  });

  test("an organiser can add time and points", () => {
    expect(total({}, [right(1, at(92))], { addedSeconds: 120, addedPoints: 0.1 })).toBe(700.1);
  });
});

test("a season adds each player's best rounds", () => {
  const rounds = [
    { a: 10, b: 30 },
    { a: 25, c: 45 },
    { a: 20, b: 5 },
  ].map((round) => new Map(Object.entries(round)));
  const standings = rankSeason(rounds, 2);
  expect(standings.map(({ rank, player, total }) => [rank, player, total])).toEqual([
    [1, "a", 45],
    [1, "c", 45],
    [3, "b", 35],
  ]);
  expect(standings[0].rounds.map((round) => round.counted)).toEqual([false, true, true]);
  expect(standings[1].rounds[0]).toBeUndefined();
});
