import { growthTechniques } from "../../../../techniques/areas/growth.js";
import type { Technique } from "../../../../techniques/technique.js";
import { islandGrowth } from "./chart.js";
import { onlyOneReaches, outOfReach, reachIntoBlock } from "./reach.js";
import { betweenIslands, finishedIsland, lastCellCorner, tooLarge, walledIn, wayToNumber } from "./shores.js";

export const islandTechniques: readonly Technique[] = [
  finishedIsland,
  betweenIslands,
  walledIn,
  wayToNumber,
  tooLarge,
  lastCellCorner,
  ...growthTechniques(islandGrowth),
  outOfReach,
  onlyOneReaches,
  reachIntoBlock,
];
