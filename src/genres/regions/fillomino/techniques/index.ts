import { border } from "../../../../puzzle/answers.js";
import { borderTechniques } from "../../../../techniques/areas/borders.js";
import { growthTechniques } from "../../../../techniques/areas/growth.js";
import type { Technique } from "../../../../techniques/technique.js";
import { area, areaRules } from "../areas.js";
import { roomForNeighbours } from "./crowding.js";
import { gapFillings } from "./gap-fillings.js";
import { finishedRegion, tooLarge } from "./neighbours.js";
import { regionGrowth } from "./numbers.js";
import { closedInCell, smallGap } from "./pockets.js";

export const areaTechniques: readonly Technique[] = [
  ...borderTechniques({ labels: area, border, one: "region", label: "number", needs: areaRules }),
  finishedRegion,
  tooLarge,
  ...growthTechniques(regionGrowth),
  closedInCell,
  smallGap,
  gapFillings,
  roomForNeighbours,
];
