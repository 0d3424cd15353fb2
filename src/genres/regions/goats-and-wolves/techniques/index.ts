import type { Technique } from "../../../../techniques/technique.js";
import { dotsUsedUp, noLooseEnd, oneFencePerDot, waysAtDot } from "./dots.js";
import { keepApart, noEmptyField, noRing, straightOn } from "./one-line.js";

export const fenceTechniques: readonly Technique[] = [
  straightOn,
  oneFencePerDot,
  noLooseEnd,
  keepApart,
  noRing,
  noEmptyField,
  waysAtDot,
  dotsUsedUp,
];
