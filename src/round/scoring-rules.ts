import type { ScoringSpec } from "./schema.js";
import type { Phrase } from "./words.js";

export interface ScoringRules {
  /** Points for each minute left, for a player with everything right. 0 for no bonus. */
  readonly bonus: number;
  /** Minutes after the final submission at which the bonus is claimed unasked. */
  readonly claimAfter: number;
  /** With `earlier`, the earlier last right answer breaks a tie. */
  readonly ties: "shared" | "earlier";
  /** Points lost for each key that stands wrong at the end. */
  readonly penalty: number;
  /** Minutes past the round's own in which keys are still taken, and the cost of each started one. */
  readonly extraTime?: { readonly minutes: number; readonly cost: number };
  /** Present for instant grading: the percent of its points that a puzzle keeps after 1, 2, … wrong tries. Then 0. */
  readonly instant?: readonly number[];
}

const PRESETS = {
  swiss: { bonus: 0, ties: "shared" },
  "grand-prix": { bonus: 10, ties: "earlier" },
} as const;

/** The rules that a round file's `scoring` stands for. */
export function scoringRules(spec: ScoringSpec = {}): ScoringRules {
  const preset = PRESETS[spec.preset ?? "swiss"];
  return {
    bonus: spec.bonus ?? preset.bonus,
    claimAfter: spec["claim-after"] ?? 5,
    ties: spec.ties ?? preset.ties,
    penalty: spec.penalty ?? 0,
    ...(spec["extra-time"] && { extraTime: spec["extra-time"] }),
    ...(spec.instant && { instant: spec.instant }),
  };
}

/** The rules in sentences for the players. */
export function describeScoring(rules: ScoringRules, say: Phrase): string[] {
  const { bonus, claimAfter, ties, penalty, extraTime, instant } = rules;
  return [
    say("scoring-keys"),
    instant ? say("scoring-instant", { shares: instant.map((share) => `${share}%`).join(", ") }) : say("scoring-last"),
    penalty > 0 ? say("scoring-penalty", { points: penalty }) : !instant && say("scoring-no-penalty"),
    bonus > 0 && say("scoring-bonus", { points: bonus, minutes: claimAfter }),
    extraTime && say("scoring-extra-time", { points: extraTime.cost, minutes: extraTime.minutes }),
    ties === "earlier" && say("scoring-ties"),
  ].filter((sentence) => typeof sentence === "string");
}
