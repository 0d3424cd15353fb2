export * from "../../../drawing/arrow.js";
export * from "../../../drawing/hits.js";
export * from "../../../drawing/shape.js";
export * from "../../../drawing/text.js";
export * from "../../../drawing/tiles.js";
