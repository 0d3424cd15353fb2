export * from "../../../codecs/penpa-drawing.js";
export * from "../../../codecs/penpa-glyphs.js";
export * from "../../../codecs/penpa-tools.js";
