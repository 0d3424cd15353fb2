import { type Score, sumOf } from "./score.js";
import type { ScoringRules } from "./scoring-rules.js";

/** Players who tie share a rank, and the next rank is left out: 1, 2, 2, 4. */
export type Ranked<T> = T & { readonly rank: number };

function ranked<T extends object>(players: readonly T[], compare: (a: T, b: T) => number): Ranked<T>[] {
  let rank = 1;
  return [...players].sort(compare).map((player, index, sorted) => {
    if (index > 0 && compare(sorted[index - 1], player) !== 0) rank = index + 1;
    return { ...player, rank };
  });
}

/** The players from first to last. Those who tie keep their order. */
export function rank<T extends { readonly score: Score }>(players: readonly T[], rules: ScoringRules): Ranked<T>[] {
  const finish = ({ score }: T): number =>
    rules.ties === "earlier" ? (score.lastRightSeconds ?? Number.MAX_SAFE_INTEGER) : 0;
  return ranked(players, (a, b) => b.score.total - a.score.total || finish(a) - finish(b));
}

export interface SeasonStanding<Player> {
  readonly player: Player;
  readonly total: number;
  /** For each round: the player's points, and whether they are among the best. Undefined if they did not play. */
  readonly rounds: readonly ({ readonly points: number; readonly counted: boolean } | undefined)[];
}

/** Ranks a season by the sum of each player's `best` rounds. Each round maps players to their totals. */
export function rankSeason<Player>(
  rounds: readonly ReadonlyMap<Player, number>[],
  best: number = rounds.length,
): Ranked<SeasonStanding<Player>>[] {
  const players = new Set(rounds.flatMap((round) => [...round.keys()]));
  const standings = [...players].map((player) => {
    const results = rounds.map((round) => {
      const points = round.get(player);
      return points === undefined ? undefined : { points, counted: false };
    });
    const played = results.filter((result) => result !== undefined);
    const counted = played.sort((a, b) => b.points - a.points).slice(0, best);
    for (const result of counted) result.counted = true;
    return { player, total: sumOf(counted.map((result) => result.points)), rounds: results };
  });
  return ranked(standings, (a, b) => b.total - a.total);
}
