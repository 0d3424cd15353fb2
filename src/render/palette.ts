import type { Paint } from "../drawing/shape.js";

type Named = "white" | "black";

/** In SVG any CSS colour will do, `var(--ink)` too. Unless they are given, `white` and `black` are `paper` and `ink`. */
export type Palette = Readonly<Record<Exclude<Paint, Named>, string> & Partial<Record<Named, string>>>;

export type FullPalette = Required<Palette>;

/** Opaque grays only: some printers turn anything transparent black. */
export const PRINT: Palette = {
  paper: "#ffffff",
  ink: "#000000",
  grid: "#404040",
  gray: "#d6d6d6",
  shade: "#9e9e9e",
  mark: "#222222",
  trial: "#777777",
  highlight: "#e8e8e8",
  error: "#000000",
};

export function fullPalette(colours: Partial<Palette>): FullPalette {
  const palette = { ...PRINT, ...colours };
  return { ...palette, white: palette.white ?? palette.paper, black: palette.black ?? palette.ink };
}
