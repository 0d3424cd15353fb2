export * from "../../../codecs/arrow-numbers.js";
export * from "../../../codecs/bank.js";
export * from "../../../codecs/body.js";
export * from "../../../codecs/fields.js";
export * from "../../../codecs/packings.js";
export * from "../../../codecs/regions.js";
export * from "../../../codecs/sections.js";
