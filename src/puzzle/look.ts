/** The pictures that a token can stand for. */
export type Figure =
  | "blocked"
  | "gray"
  | "cross"
  | "circle"
  | "large-circle"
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

export type Figures = Readonly<Record<string, Figure>>;

/** What a clue looks like. Drawing, editing and link export go by this alone, never by the genre. */
export type ClueLook =
  /** A number, or `?`. With `backdrop` its cell is tinted, or shaded like the solution's cells. */
  | { readonly kind: "number"; readonly backdrop?: "gray" | "shaded" }
  /** One to eight short parts set inside a cell, as in Tapa. */
  | { readonly kind: "ring-list" }
  /** Numbers stacked outside the grid, first one furthest from it. */
  | { readonly kind: "line-list" }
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
  | { readonly kind: "border"; readonly style: "bold" | "missing" }
  /** One number for the whole puzzle, printed with its label or figure. With neither it is not printed. */
  | { readonly kind: "total"; readonly label?: string; readonly figure?: Figure }
  | { readonly kind: "digits" }
  | { readonly kind: "words" }
  /** Straight lines between corners: `x,y-x,y`. */
  | { readonly kind: "segments" };

/** What the solver's marks look like, and so how they are entered. */
export type MarkLook =
  /** On cells: `#` or `.`. */
  | { readonly kind: "shade" }
  /** On cells: a figure for each token but `.`. */
  | { readonly kind: "figure"; readonly figures: Figures }
  /** On cells: a number. Where the layer has them, `.` is an empty cell and `#` a shaded one with no number. */
  | { readonly kind: "number" }
  | { readonly kind: "letter" }
  /** On edges, `#` or `.`: a line from centre to centre. */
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

/** Printed help beside the grid that no layer implies. */
export type Aid =
  "domino-checklist" | "pentomino-chart" | "line-weights" | "column-letters" | "ring-examples" | "skyline-examples";

export interface GenreLook {
  /** The inner grid lines; solid unless said. */
  readonly lines?: "solid" | "dashed" | "none";
  /** Whether the grid has its heavy frame; it has unless said. */
  readonly frame?: boolean;
  readonly aids?: readonly Aid[];
}
