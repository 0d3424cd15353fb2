export type { Layout } from "./drawing/layout.js";
export type { Box, Paint, Shape } from "./drawing/shape.js";
export type { Item } from "./drawing/tiles.js";
export type { Palette } from "./render/palette.js";
export { type Picture, type Scene, type SceneOptions, sceneOf } from "./render/scene.js";
export { type SvgOptions, toSvg } from "./render/svg.js";
