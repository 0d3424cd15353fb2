import { allWithinReach, mustExtend, oneDirectionLeft, oneMoreIsTooMany, viewComplete } from "./bounds.js";
import { limitedBySmallerClue, stoppingShort } from "./limits.js";
import { cannotMeet, sharedLine } from "./two-clues.js";
import { waysToSee } from "./ways-to-see.js";

/** Those that need no second number in view. */
export const ONE_VIEW_TECHNIQUES = [
  viewComplete,
  allWithinReach,
  oneDirectionLeft,
  oneMoreIsTooMany,
  mustExtend,
  stoppingShort,
  waysToSee,
];

export const SIGHT_TECHNIQUES = [...ONE_VIEW_TECHNIQUES, limitedBySmallerClue, cannotMeet, sharedLine];
