import { allWithinReach, mustExtend, oneDirectionLeft, oneMoreIsTooMany, viewComplete } from "./bounds.js";
import { limitedBySmallerClue, stoppingShort } from "./limits.js";
import { cannotMeet, sharedLine } from "./two-clues.js";
import { waysToSee } from "./ways-to-see.js";

export const SIGHT_TECHNIQUES = [
  viewComplete,
  allWithinReach,
  oneDirectionLeft,
  oneMoreIsTooMany,
  mustExtend,
  stoppingShort,
  limitedBySmallerClue,
  cannotMeet,
  sharedLine,
  waysToSee,
];
