export * from "../../../recipes/domino-tiling.js";
export * from "../../../recipes/drawn-marks.js";
export * from "../../../recipes/fillings.js";
export * from "../../../recipes/growth.js";
export * from "../../../recipes/judging.js";
export * from "../../../recipes/labelled-regions.js";
export * from "../../../recipes/loops.js";
export {
  isRectangle,
  type Partition,
  type PartitionStyle,
  partition,
  regionsIn,
  repartitioned,
} from "../../../recipes/partitions.js";
export * from "../../../recipes/redraw.js";
export * from "../../../recipes/reveal.js";
export * from "../../../recipes/searched.js";
export * from "../../../recipes/variant.js";
