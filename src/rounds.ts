import "./genres/index.js";

export { MAX_BUNDLE_BYTES, openBundle, packBundle } from "./round/bundle.js";
export {
  contestOf,
  type Entry,
  type GuestPicture,
  hasKeyForm,
  isRightAnswer,
  type ProvedGrid,
  type ProvedRound,
  puzzleOf,
  unsolvedPuzzleOf,
} from "./round/entry.js";
export { type Finding, RoundError } from "./round/fault.js";
export { generateMissing } from "./round/generated.js";
export { type PracticeOptions, practiceRound } from "./round/practice.js";
export { type Preflight, type PreflightOptions, preflight, proveRound } from "./round/preflight.js";
export { PRESETS } from "./round/presets.js";
export { type Ranked, rank, rankSeason, type SeasonStanding } from "./round/rank.js";
export { makeRound, type Round, type RoundFiles, readRound, withFiles } from "./round/round.js";
export type { EntrySpec, RoundFile, ScoringSpec } from "./round/schema.js";
export {
  type Attempt,
  type Contest,
  formatScore,
  type PuzzleScore,
  type Score,
  type ScoredPuzzle,
  type Submission,
  scoreAttempt,
} from "./round/score.js";
export { type ScoringRules, scoringRules } from "./round/scoring-rules.js";
export { type RoundShape, shapeOfGenres, shapeOfRound } from "./round/shape.js";
