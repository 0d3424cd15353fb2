import { bordersPartRegions } from "../../../../techniques/areas/plot-techniques.js";
import type { Technique } from "../../../../techniques/technique.js";
import { needs, noThirdNumber, oneWayOut, tooClose, tooLarge } from "./neighbours.js";
import { onlyPartner, tooLittleRoom, whicheverPartner, whoTakesTheCell } from "./partners.js";
import { everyShape } from "./shapes.js";
import { partnerNeeded, partnersThenShapes, strandNoCell, tooFewPartners } from "./sifting.js";
import { areasMustAddUp } from "./totals.js";

export const pairTechniques: readonly Technique[] = [
  tooClose,
  noThirdNumber,
  bordersPartRegions(needs),
  tooLarge,
  oneWayOut,
  tooLittleRoom,
  onlyPartner,
  whicheverPartner,
  whoTakesTheCell,
  everyShape,
  partnerNeeded,
  strandNoCell,
  tooFewPartners,
  areasMustAddUp,
  partnersThenShapes,
];
