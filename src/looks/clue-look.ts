import type { Glyph, Mark as PenpaMark, Point as PenpaPoint, Stroke as PenpaStroke } from "../codecs/penpa-drawing.js";
import type { Box, Drawn, Paint, Point, Tiered } from "../drawing/shape.js";
import type { Panel } from "../drawing/tiles.js";
import type { ClueLayer } from "../puzzle/clue-layer.js";
import type { Direction, Grid, Side } from "../puzzle/grid.js";
import type { Motion, Turn } from "../puzzle/motion.js";
import type { Clue, Puzzle } from "../puzzle/puzzle.js";
import type { Tool } from "./editing.js";
import type { Figure } from "./figure.js";
import type { MarkSpot } from "./mark-look.js";
import type { Page } from "./page.js";

/** One clue that is to be drawn. Lengths are in cells. */
export interface ClueSpot {
  readonly page: Page;
  readonly clue: Clue<unknown>;
  readonly token: string;
  readonly box: Box;
  readonly centre: Point;
  readonly paint: Paint;
}

/** How a clue is typed in the editor. A key that gives no token of the layer is ignored. */
export interface Typing {
  /** The label of a tool of its own, for clues that share their sites with other typed ones. */
  readonly tool?: string;
  readonly help?: string;
  /** Signs for the on-screen pad, besides digits, capitals, `?` and `*`. */
  readonly keys?: string;
  /** Whether it has numbers of several digits. */
  readonly joinsDigits?: boolean;
  /** The largest of them, if the size of the grid has no bearing on that. */
  readonly largest?: number;
  /** A comma starts another part, or each key does. */
  readonly parts?: "comma" | "each-key";
  /** The token after a drag or a key in a direction. */
  aim?(held: string, way: Direction): string;
  /** The token for a text that is only its beginning, as `2` is of `2n`. */
  complete?(text: string, held: string): string;
}

/** What a Penpa+ drawing has at a clue's site. */
export interface PenpaSpot {
  readonly grid: Grid;
  readonly at: PenpaPoint;
  readonly glyphs: readonly Glyph[];
  /** The layer's token for a text, if it has one. Then the glyphs count as read. */
  take(text: string, ...glyphs: (Glyph | undefined)[]): string | undefined;
}

/** By default a clue is its token as text, and a clue of the whole puzzle is a caption. */
export interface PenpaClueForm {
  glyphs?(clue: Clue<unknown>, page: Page): Glyph[];
  read?(spot: PenpaSpot): string | undefined;
  /** For a list whose clues are lines. */
  readonly strokes?: {
    of(clue: Clue<unknown>): PenpaStroke[];
    read(stroke: PenpaStroke, grid: Grid): string | undefined;
  };
  /** For a list whose clues are marks in the grid, each on a point that it names itself. */
  readonly points?: {
    of(clue: Clue<unknown>): PenpaMark[];
    read(mark: PenpaMark, grid: Grid): string | undefined;
  };
  /** For a list whose clues are drawn beside the grid, as pieces are, and not written. */
  readonly pieces?: {
    /** The marks of a picture whose first cell has its centre at 1,1. */
    of(puzzle: Puzzle, layer: ClueLayer): PenpaMark[];
    /** Finds the clues among the marks outside the grid. */
    read(marks: readonly PenpaMark[]): { token: string; marks: readonly PenpaMark[] }[];
  };
  /** Whether a caption that names no field must be this layer's. */
  isCaption?(text: string): boolean;
  /** Setters outline these clues with bold lines, alone or in blocks. This is the token of a cell that has only that. */
  readonly outlined?: string;
  /** Setters write a bare `?` for a blocked cell. */
  readonly hiddenIsBlocked?: boolean;
  /** A sentence for the link's rules. */
  readonly note?: string;
}

/** All that depends on what a clue looks like. Each part may be left out: the empty look prints the token. */
export interface ClueLook {
  // Drawing.
  draw?(spot: ClueSpot): readonly Tiered[];
  /** For clues that are not drawn one to a site, such as paths. */
  drawLayer?(puzzle: Puzzle, layer: ClueLayer): readonly Tiered[];
  /** For a clue of the whole puzzle, what is printed under the grid. */
  panel?(puzzle: Puzzle, layer: ClueLayer): Panel;
  /** The figure of each token that has one. */
  readonly pictures?: ReadonlyMap<string, Figure>;
  /** The clues are part of the grid's lines: outlines of regions, bold edges or missing ones. */
  readonly outline?: "regions" | "bold" | "missing";
  /** For regions that a puzzle may leave out: the labels that hold then, if any. */
  usual?(grid: Grid): readonly string[] | undefined;
  /** What shows that its site is known to be empty, where that is for the solver to find. By default nothing does. */
  drawEmpty?(spot: MarkSpot): readonly Drawn[];
  /** The middle of its site stays free for marks. */
  readonly leavesRoom?: boolean;
  /** Outside the grid it takes only the room of its digits. */
  readonly isTight?: boolean;
  /** How far the clues reach over the frame on a side. */
  overhang?(puzzle: Puzzle, layer: ClueLayer, side: Side): number;

  // Turning.
  /** The token once the grid is turned or resized; undefined if the clue falls off it. `cells` are where it was. */
  moved?(token: string, motion: Motion, layer: ClueLayer, cells: readonly number[]): string | undefined;
  /** The turns that leave a puzzle the same puzzle, if not all. */
  readonly turns?: readonly Turn[];

  // Tokens.
  /** A token has parts with commas between. `stacked` ones are printed one beyond the other, outside the grid. */
  readonly parts?: "together" | "stacked";
  /** The clues worth trying at a site, small ones first. `marks` are a solution's tokens in the site's cells, if one is known. */
  candidates?(puzzle: Puzzle, layer: ClueLayer, marks: readonly string[]): readonly (string | number)[];
  /** The tokens that an untidy text may mean. */
  respell?(text: string): readonly string[];
  /** A field's tokens in a form that two equal puzzles share. */
  canonical?(tokens: readonly string[], grid: Grid): readonly string[];
  /** A value to show in a message that asks for the field. */
  readonly sample?: string;

  // Editing.
  readonly typing?: Typing;
  tools?(layer: ClueLayer): Tool[];
  /** The clues make the puzzle what it is, so they are not added or dropped one by one. */
  readonly isStructure?: boolean;
  /** A field of the whole puzzle that is not printed. */
  readonly isUnprinted?: boolean;

  readonly penpa?: PenpaClueForm;
}
