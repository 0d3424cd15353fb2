import type { Paint } from "../drawing/shape.js";

/** In SVG any CSS colour will do, `var(--ink)` too. */
export type Palette = Readonly<Record<Paint, string>>;

/** Opaque grays only: some printers turn anything transparent black. */
export const PRINT: Palette = {
  paper: "#ffffff",
  ink: "#000000",
  white: "#ffffff",
  black: "#000000",
  grid: "#404040",
  gray: "#d6d6d6",
  shade: "#9e9e9e",
  mark: "#222222",
  trial: "#777777",
  highlight: "#e8e8e8",
  error: "#000000",
};
