// How a declaration states what its layers look like: by the name of a stock look, by an object of its own, or by a
// name with some parts replaced. `looks/` has the interfaces, and `lookOf` gives the object in each case.
import type { Aid } from "../looks/aid.js";
import type { ClueLook } from "../looks/clue-look.js";
import type { Figure } from "../looks/figure.js";
import type { MarkLook } from "../looks/mark-look.js";

export type FigureName =
  | "blocked"
  | "gray"
  | "cross"
  | "circle"
  | "large-circle"
  | "white-circle"
  | "black-circle"
  | "dot"
  | "star"
  | "tree"
  | "tent"
  | "mine"
  | "goat"
  | "wolf"
  | "plus"
  | "minus"
  | "nought"
  | "ex"
  | "crossing"
  | "path-end"
  | "path-body";

export type DeclaredFigure = FigureName | Figure;
export type Figures = Readonly<Record<string, DeclaredFigure>>;

export type NamedClueLook =
  /**
   * A number, or `?`. With `backdrop` its cell is tinted, or shaded like the solution's cells. With `on` it is written
   * on that figure, and a `?` is the bare figure. With `small` it stands in the top left corner of its cell.
   */
  | {
      readonly kind: "number";
      readonly backdrop?: "gray" | "shaded";
      readonly on?: DeclaredFigure;
      readonly small?: boolean;
    }
  /** One to eight short parts set inside a cell, as in Tapa. */
  | { readonly kind: "ring-list" }
  /** Numbers stacked outside the grid, first one furthest from it. */
  | { readonly kind: "line-list" }
  /** One arrow, whose token is its direction. */
  | { readonly kind: "arrow" }
  | { readonly kind: "arrow-number" }
  /** Arrows in one or more of the four directions. */
  | { readonly kind: "compass" }
  | { readonly kind: "figure"; readonly figures: Figures }
  /** A letter, drawn as its figure where it has one. */
  | { readonly kind: "letter"; readonly alphabet?: string; readonly figures?: Figures }
  /** Where a beam enters or leaves, at a corner: `in-se`, `out-ne`. */
  | { readonly kind: "gate" }
  /** A label; cells with the same label are outlined together. */
  | { readonly kind: "region" }
  /** The same, with a dashed outline inside the cells. */
  | { readonly kind: "cage" }
  /** A broad gray line through cells, with `bulb` a disc at its start. */
  | { readonly kind: "path"; readonly bulb?: boolean }
  | { readonly kind: "border"; readonly style: "bold" | "missing" }
  /** One number for the whole puzzle, printed with its label or figure. With neither it is not printed. */
  | { readonly kind: "total"; readonly label?: string; readonly figure?: DeclaredFigure }
  | { readonly kind: "digits" }
  | { readonly kind: "words" }
  /** Straight lines between corners: `x,y-x,y`. */
  | { readonly kind: "segments" };

export type NamedMarkLook =
  /** On cells: `#` or `.`. */
  | { readonly kind: "shade" }
  /** On cells: a figure for each token but `.`. */
  | { readonly kind: "figure"; readonly figures: Figures }
  /** On cells: a number. Where the layer has them, `.` is an empty cell and `#` a shaded one with no number. */
  | { readonly kind: "number" }
  | { readonly kind: "letter" }
  /** On edges or grid lines: `#` for a line, or a number for so many strands side by side. */
  | { readonly kind: "line" }
  /** On edges, `#` or `.`: a border along the side that the two cells share. */
  | { readonly kind: "border" }
  /** On cells: the direction in which a straight arrow from a clue runs through it. */
  | { readonly kind: "ray" }
  /** On the rim: a direction. */
  | { readonly kind: "arrow" }
  /** On cells: `N` falling, `Z` rising, or `.`. Where two meet at an angle there is a mirror. */
  | { readonly kind: "diagonal" }
  /** On columns: `#` for one that is struck out. */
  | { readonly kind: "strike" }
  /** On the cells of several sheets: `#` where this sheet holds the printed clue. */
  | { readonly kind: "clue-copy" }
  /** On the whole puzzle: a number. */
  | { readonly kind: "total" };

export type DeclaredClueLook = ClueLook & (NamedClueLook | { readonly kind?: undefined });
export type DeclaredMarkLook = MarkLook & (NamedMarkLook | { readonly kind?: undefined });

export type AidName =
  "domino-checklist" | "pentomino-chart" | "line-weights" | "column-letters" | "ring-examples" | "skyline-examples";

export interface GenreLook {
  /** The inner grid lines; solid unless said. With `dots` only the corners are printed. */
  readonly lines?: "solid" | "dashed" | "dots" | "none";
  /** Every so many cells, from the top left, a grid line is heavier, to help with counting. */
  readonly heavierEvery?: number;
  /** Whether the two main diagonals are drawn. */
  readonly diagonals?: boolean;
  /** Whether the grid has its heavy frame; it has unless said. */
  readonly frame?: boolean;
  readonly aids?: readonly (AidName | Aid)[];
}
