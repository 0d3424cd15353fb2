export { regionsIn } from "../../../puzzle/shapes.js";
export * from "../../../recipes/apart-shading.js";
export * from "../../../recipes/cages.js";
export * from "../../../recipes/counted-regions.js";
export * from "../../../recipes/domino-tiling.js";
export * from "../../../recipes/drawn-marks.js";
export * from "../../../recipes/fillings.js";
export * from "../../../recipes/growth.js";
export * from "../../../recipes/judging.js";
export * from "../../../recipes/labelled-regions.js";
export * from "../../../recipes/latin-grids.js";
export * from "../../../recipes/leg-clues.js";
export * from "../../../recipes/loop-regions.js";
export * from "../../../recipes/loops.js";
export * from "../../../recipes/numbered-division/recipe.js";
export * from "../../../recipes/numbered-shading.js";
export {
  cellsAgainstMarks,
  isRectangle,
  type Partition,
  type PartitionStyle,
  partition,
  repartitioned,
} from "../../../recipes/partitions.js";
export * from "../../../recipes/redraw.js";
export * from "../../../recipes/reveal.js";
export * from "../../../recipes/rivals.js";
export * from "../../../recipes/searched.js";
export * from "../../../recipes/variant.js";
export * from "../../../recipes/winding-path.js";
