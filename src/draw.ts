export type { Item, Layout } from "./render/layout.js";
export type { Palette } from "./render/palette.js";
export { type Picture, type Scene, type SceneOptions, sceneOf } from "./render/scene.js";
export type { Box, Paint, Shape } from "./render/shape.js";
export { type SvgOptions, toSvg } from "./render/svg.js";
